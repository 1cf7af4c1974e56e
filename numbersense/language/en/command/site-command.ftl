### What "numbersense site" prints.

wrote = Wrote the site to { $folder }. Put that folder on any web host; offline use needs one with HTTPS. To try it here, run "python3 -m http.server --bind 127.0.0.1" in it, and open http://127.0.0.1:8000
not-empty = { $folder } holds other files, and is not a site that numbersense wrote. Choose a new or empty folder.
no-npm = Pyodide is fetched with npm, which is not installed. Install Node.js, or unpack Pyodide { $version } into a folder and name it with --pyodide.
# $cause is npm's own words.
npm-failed = npm could not fetch Pyodide { $version } ({ $cause }). Check the connection, or name a folder that holds it with --pyodide.
wrong-hash = The Pyodide that npm fetched is not the { $version } that its makers released, so nothing was written. Check which registry npm uses, or use --pyodide.
not-pyodide = { $folder } does not hold Pyodide: it has no { $file }. Unpack Pyodide { $version } there, or leave out --pyodide.
other-pyodide = The Pyodide in { $folder } is of another series than the site needs. Use { $version }, or leave out --pyodide.
without-python-calamine = pip could not fetch { $wheel }, so this site will not open .xlsx, .xls or .ods files. Run this again with a connection to add it.
without-uharfbuzz = pip could not fetch { $wheel }, so this site will not print names in Arabic, Hebrew, Indian or South-East Asian letters. Run this again with a connection to add it.
# Heads the site's licences.txt.
licences = This site is Number Sense, with the software, fonts and voices below, which keep their own licences. The Python libraries are served as their unchanged source. Pyodide { $version } is under the Mozilla Public License 2.0, with its source at https://github.com/pyodide/pyodide, and holds Python, under the PSF License: https://docs.python.org/3/license.html
