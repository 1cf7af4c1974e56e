### Importing the answers in an export.

## The preview

# A heading, which the file's name follows.
title = Import
check = Nothing has been added yet. Check who gets what.
nothing-new = There is nothing new in it.
here-already =
    { $count ->
        [one] Here already: { $count } answer.
       *[other] Here already: { NUMBER($count, useGrouping: 1) } answers.
    }
undone =
    { $count ->
        [one] Undone here, and left out: { $count } answer.
       *[other] Undone here, and left out: { NUMBER($count, useGrouping: 1) } answers.
    }
confirm =
    { $count ->
        [one] Import { $count } answer
       *[other] Import { NUMBER($count, useGrouping: 1) } answers
    }
who-gets-what = Who gets what
# Beside a child's name.
new-answers =
    { $count ->
        [one] { $count } new answer
       *[other] { NUMBER($count, useGrouping: 1) } new answers
    }
adding = Adding the answers…
overtaken = The records have changed since this was counted, so nothing was added. Check it again.
# $column is as the file has it, such as "seconds".
left-empty =
    { $count ->
        [one] A cell under { $column } cannot be read and is left empty: "{ $cell }" in row { $row }.
       *[other] { NUMBER($count, useGrouping: 1) } cells under { $column } cannot be read and are left empty, such as "{ $cell }" in row { $row }.
    } A spreadsheet may have altered the file.
# $names has one name or a few.
check-spelling = That file was not saved as Unicode, so check these names: { $names }. If one is misspelt, save the file as "CSV UTF-8" and import that instead (or use --encoding on the command line).

## Afterwards

added =
    { $added ->
        [one] Added { $added } answer;
       *[other] Added { $added } answers;
    } { $known ->
        [one] { $known } was already there.
       *[other] { $known } were already there.
    }
left-out =
    { $count ->
        [one] Left out { $count } answer that had been undone here.
       *[other] Left out { NUMBER($count, useGrouping: 1) } answers that had been undone here.
    }
new-children = New children: { $names }.
# When there are too many to name them all.
new-children-and-more = New children: { $names }….
merge-advice = If one is already here under another name, merge the two.

## Refusals. The columns' names, such as "seconds" and "id", are the same in every language.

not-an-export = That is not a numbersense export: it has no column for { $columns }. Nothing was imported. A class list goes in under Add a class.
# $problem is one or more whole sentences, such as those below.
in-row = Nothing was imported. Row { $row }: { $problem }
column-twice = two columns are called "{ $column }". Remove one.
too-many-children = the file has over { NUMBER($most, useGrouping: 1) } children. Export one class at a time.
altered = a spreadsheet has turned { $column } into a date or a rounded number, "{ $cell }". Import the original file, or type that cell again as text.
id-taken = the id "{ $id }" already belongs to another answer. Empty that cell.
# $skill is as the file has it, such as "add".
wrong-numbers = "{ $numbers }" are not the numbers of a { $skill } question. Format that column as text.
cannot-be-asked = "{ $numbers }" is not a { $skill } question that can be asked. Correct it, or remove the row.
wrong-expected = the answer to "{ $numbers }" is { $expected }, not "{ $stated }". Correct one of them.
wrong-mark = "{ $given }" is marked right, but the answer is { $expected }. Correct one of them.
# $ways is a list of the words that the file can have, which are not translated.
not-a-way = way is "{ $cell }". Leave it empty, or write one of these: { $ways }.
not-a-label = { $column } is not a name of up to { $most } letters. Shorten it, or leave it empty.
not-whole = { $column } has "{ $cell }", which is not a whole number from 0 to 9999. Correct it.
not-yes-or-no = { $column } is "{ $cell }". Write 1 or 0.
day-or-month = "{ $cell }" could be day/month or month/day. Say which comes first (--dates on the command line).
unclear-zone = "{ $cell }" has a time zone that could mean several. Write it like +01:00.
not-a-time = "{ $cell }" is not a date and time. Write it like 2026-03-25 09:30.
