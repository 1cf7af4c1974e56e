### The charts over time.

## Reach

reach = Reach over time
about-reach = Each line is the largest number that they get right about four times in five. It also moves with luck, and while the tutor is finding their level, so it is only called growth when the answers leave little doubt.
grown = Has grown
not-sure = Not certain yet
not-clear = No clear growth

## Scores

each-day = Right first time, each day
each-week =
    { $weeks ->
        [one] Right first time, each week
       *[other] Right first time, each { $weeks } weeks
    }
note = Questions get harder as a child improves, aiming at four in five right, so growth shows in reach, not here. Pale bars rest on fewer than ten answers.
percent = { $percent }%
# Under a bar, where there is little room.
day = { DAY($day, pattern: "d MMM") }
# Between one bar's figures and the next, for a screen reader.
between-bars = { "; " }
