### The static site, where a browser keeps the records.

## While it starts

loading = Getting the games ready…
first-time = The first time, this fetches about 8 MB.
not-fetched = Grown-up: Number Sense could not be fetched. Check the internet connection, and try again.
stopped = Grown-up: Number Sense has stopped. What was saved is safe. Try again, and if it stops again, update this browser.
not-served = This page needs a web server, and cannot be opened as a file. In its folder, run "python3 -m http.server", and open the address that it gives.
slow = This is taking a while. If nothing happens, reload the page: what was saved is safe.

## Keeping the records

kept-here = Grown-up: records stay in this browser, which can clear them.
overdue = Grown-up: browsers can clear their records, and some here are in no backup.
back-up = Back up
have-a-backup = Restore a backup
kept-title = Kept in this browser
about-keeping = The records are sent nowhere, so this is the only copy. They go if you clear the browser’s data, or close a private window. Save a backup every week.
promised = This browser has agreed not to clear them by itself.
not-promised = This browser may also clear them by itself when it is short of room. Installing Number Sense, on the home screen or as an app, makes that less likely.
no-backup = No backup has been saved from here yet.
last-backup = The last backup was on { DAY($day, pattern: "d MMM y") }.
ask-restore = Replace all the records here with it? You can save the present ones from this page afterwards: the last { $most } that were replaced are kept.
set-aside = The records replaced on { DAY($day, pattern: "d MMM y") } at { $time }

## Installing it from Safari. $device is iphone, ipad or mac.

safari-clears = Grown-up: Safari deletes the records after a week with no visit.
keep-them = Keep them
app-is-empty = Grown-up: if you played in Safari, bring its records here.
install-title = { $device ->
    [mac] Add Number Sense to the Dock
   *[other] Add Number Sense to the Home Screen
  }
install-why = Safari deletes a child’s progress after a week with no visit. Opened from its own icon, Number Sense keeps it.
install-back-up = The icon starts with no records, so first save a backup of the ones here.
install-share = { $device ->
    [mac] In Safari’s toolbar, click Share.
   *[other] Tap Share. If you cannot see it, tap ••• first.
  }
install-add = { $device ->
    [mac] Choose “Add to Dock”, then “Add”. It needs macOS 14; on an older Mac, use another browser.
   *[other] Scroll down to “Add to Home Screen”, tap it, then tap “Add”.
  }
install-open = Open Number Sense from its new icon, now and every time.
install-restore = There, press “Restore a backup”, and choose the file that you saved.
install-later = Play in Safari for now

## When they cannot be kept

full = Grown-up: this browser’s storage is full, so new answers are not saved. Keep this page open, and make room or save a backup (Progress, then Records).
refused = Grown-up: this browser will not store records, so new answers are not saved. Allow this site’s data, or save a backup before you leave (Progress, then Records).
parted = Grown-up: this tab could not save, and another has saved since. Export this tab’s answers (Progress, then Records, with Everyone under Whose), reload, and import them.
damaged = The records in this browser are damaged ({ $cause }). They have been kept as they are. To restore a backup, open Progress, then Records.
# $file is a file's name, or "That backup".
newer = { $file } was written by a newer Number Sense than this site has, and has been left untouched. Ask whoever runs the site to update it.

## What differs from an installed copy

needs-connection = This needs the internet the first time that it is used. Connect, and try again.
no-workbook-reader = This site cannot open .xlsx, .xls or .ods files. Save it as .csv, and choose that.
photo-unreadable = This browser cannot open that picture. Save it as a JPEG or a PNG, and choose that.
backup-too-large = That file is over 1 GB, which is more than a browser can hold. Restore it in an installed copy of Number Sense.
making-the-demo = Making up a class…
about-your-language = For your pages and reports, and for the projector.
