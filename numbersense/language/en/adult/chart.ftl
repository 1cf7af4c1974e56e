### The chart of scores over time.

each-day = Right first time, each day
each-week =
    { $weeks ->
        [one] Right first time, each week
       *[other] Right first time, each { $weeks } weeks
    }
note = Questions get harder as a child improves, aiming at four in five right, so growth shows in the levels. Pale bars rest on fewer than ten answers.
percent = { $percent }%
# Under a bar, where there is little room.
day = { DAY($day, pattern: "d MMM") }
# Between one bar's figures and the next, for a screen reader.
between-bars = { "; " }
