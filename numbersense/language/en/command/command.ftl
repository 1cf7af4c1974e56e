### What the numbersense command prints. Commands and flags, such as --name, are not translated.

wrote = Wrote { $path }

## report

quoted = "{ $name }"
# $others is a list of "quoted" names.
namesakes = This is { $child }. For another of that name, ask for { $others }.
class-heading = { $room }, right first time:
needs-help = Stuck lately: { $skills }
child-heading = { $child }, right first time: { $score }
level = level { $level }
# $step is two or three whole sentences.
next = Next: { $step }

## import

would-add =
    { $count ->
        [one]
            { $there ->
                [one] Would add { $count } answer; { $there } is already there.
               *[other] Would add { $count } answer; { $there } are already there.
            }
       *[other]
            { $there ->
                [one] Would add { $count } answers; { $there } is already there.
               *[other] Would add { $count } answers; { $there } are already there.
            }
    }
change-a-line = Change a line with --who.
# $names has one name or a few.
confirm-spelling = Nothing was imported, because that file was not saved as Unicode and these names may be misread: { $names }. If they are spelt right, add --encoding cp1252. If not, save the file as "CSV UTF-8", or name its encoding, as in --encoding cp1250.

## Refusals

# $problem is in Python's own words.
misused = { $problem }. See "{ $command } --help".
# $cause is in the system's own words.
file-unusable = { $file } cannot be used: { $cause }. Check the path, and that the disk has room.
some-file-unusable = A file cannot be used: { $cause }. Check the path, and that the disk has room.
not-a-spreadsheet = "{ $file }" must end in .csv or .xlsx.
not-a-pdf = "{ $file }" must end in .pdf. To say whose sheet it is, use --name.
is-the-records = That is the records file itself. Choose another name.
no-folder = There is no folder { $folder }. Make it, or choose another.
