### Reading a class list: what is asked about it, and why it is refused. The screen and the command share these.

# Stands for a column that has no heading.
column = Column { $number }

## Questions

# $names has one name or a few.
is-spelt-right = Is each of these names spelt right? { $names }.
# $count is 2 or more.
which-sheet = Which of that workbook's { $count } sheets is this class?
which-columns =
    { $count ->
        [one] Does the { $count } column hold the children's names?
       *[other] Which of the { $count } columns holds the children's names?
    }
is-part-of-names = Is "{ $column }" part of the children's names?
one-on-each-line = Is there one child on each line? If there are two, put them on separate lines.
# $count is 2 or more.
which-class = That list seems to hold { $count } classes. Which is yours?
# $count is 2 or more. $column is a heading, such as "Year".
which-group = "{ $column }" splits that list into { $count } groups. Which is yours?
# $example is one child's whole name.
which-order = In "{ $example }", which is the first name? The whole list is read that way, and an exception can be renamed afterwards.
which-marks = Are all of these children in your class?
which-rows =
    { $count ->
        [one] Is this a child in the class?
       *[other] Are these children in the class?
    }

## Refusals

empty = There are no names there. Paste one child on each line, or choose a class list.
no-names = No children's names were found there. Check that it is the class list, or paste the names.
too-many = That list has over { NUMBER($most, useGrouping: 1) } children. Export one class at a time.
# $count is over 50.
one-name = { NUMBER($count, useGrouping: 1) } children there are called "{ $name }". Check which column holds the names.
empty-heading-row = Row { $row } is empty, so it cannot be the headings. Choose another.
