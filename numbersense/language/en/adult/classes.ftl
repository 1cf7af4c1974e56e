### A teacher's front page.

title = Classroom
welcome = Add your class list to begin. It takes a minute, and only names are kept.
add = Add a class
demo = Look around a made-up class

## Above and below a class's week

demo-size =
    { $count ->
        [one] { $count } child, all made up, with simulated answers
       *[other] { NUMBER($count, useGrouping: 1) } children, all made up, with simulated answers
    }
play = Play
plan = Groups and work
pupils = Children’s Today
mark = Mark answers
# $count questions wait to be marked.
mark-waiting = Mark answers ({ $count })
to-mark = { $count } to mark
report = Report
children = Children
print = Print
