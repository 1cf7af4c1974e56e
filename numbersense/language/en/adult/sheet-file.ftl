### A spreadsheet or a text file cannot be read.

too-large = That file is over { $megabytes } MB. Export one class at a time.
too-many-rows = That file has over { NUMBER($most, useGrouping: 1) } rows. Export one class at a time.
swells = That workbook unpacks to { NUMBER($megabytes, useGrouping: 1) } MB, which is too much. Save only the sheet that you need, as .csv.
unreadable-workbook = That file cannot be opened as a workbook: it is damaged, too large, or has a password. Save it again as .xlsx or .csv, with no password.
other-format = That file is not a table or a list. Use a .csv, .tsv, .txt, .xlsx, .xls or .ods file.
a-backup = That file looks like a backup, which can only replace all the records here. To add its answers, ask for an export instead: Progress, then Records, then Excel or CSV.
long-line = That file has a line too long for a table. Save it again as .csv or .xlsx.
# $cause is Python's own words, in English.
unreadable-text = That file cannot be read as a table ({ $cause }). Save it again as .csv or .xlsx.

## The encodings that a text file may be in, for a drop-down list

western = Western European
central = Central European
turkish = Turkish
baltic = Baltic
cyrillic = Cyrillic
greek = Greek
hebrew = Hebrew
arabic = Arabic
thai = Thai
simplified-chinese = Simplified Chinese
traditional-chinese = Traditional Chinese
japanese = Japanese
korean = Korean
western-mac = Western European, Mac
western-dos = Western European, DOS
central-iso = Central European, ISO
central-dos = Central European, DOS
cyrillic-koi8 = Cyrillic, KOI8
cyrillic-dos = Cyrillic, DOS
unicode = Unicode
