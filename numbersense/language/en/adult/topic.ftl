### What a teacher picks for the projector or sets as work: a skill, a standard, or particular facts.

kind-skill = A skill
kind-standard = A standard
kind-facts = Particular facts
about-skill = Each child is asked at their own level.
about-standard = Each child is asked at their own level, and no further than the standard goes.
about-facts = Everybody is asked these very facts, in turn. Type them, tick them, or both.
# A curriculum and one of its years, such as "England: Year 2".
year = { $curriculum }: { $year }
other-years = Other years

## Titles

standard = { $words } ({ $code })
and-more = { $facts } and { $count } more
to-count = Count up to { $reach } things
to-glance = See up to { $reach } at a glance
to-compare = Compare numbers to { $reach }
to-sequence = Count on and back to { $reach }
to-add = Add within { $reach }
to-parity = Tell even from odd to { $reach }
to-double = Know doubles within { $reach }
to-subtract = Take away within { $reach }
to-bond = Find the missing part of numbers to { $reach }
to-story = Solve number stories within { $reach }
to-difference = Find how many more, within { $reach }
to-number-line = Place numbers on a line to { $reach }
to-place-value = Know place value to { $reach }
to-half = Halve even numbers to { $reach }
to-balance = Make two sides equal, within { $reach }
to-groups = Count equal groups to { $reach }

## Facts

type-facts = Facts, with commas between them
example = 8 + 7, 13 - 5, double 6
use-facts = Use these facts
chosen = Chosen now
doubles = Doubles
near-doubles = Near doubles
making-ten = Making ten
adding-across-ten = Adding across ten
back-across-ten = Taking away across ten

# What a teacher may type in place of a sign, with commas between.
typed-plus = plus, add
typed-minus = minus, take away, subtract
typed-times = x, times, groups of, lots of
typed-double = double, twice
typed-half = half of, half, halve

cannot-read = “{ $fact }” cannot be read as a fact.
too-large = “{ $fact }” is too large: { $skill } goes up to { $most }.
below-zero = The answer to “{ $fact }” is below zero.
cannot-ask = “{ $fact }” is not a question that the games can ask.
other-answer = Check “{ $fact }”: the answer is { $answer }.
how-to-write = Write facts like these, with commas between them: 8 + 7, 13 - 5, 7 + ? = 10, 3 x 5, double 6, half of 8.
no-facts = Type or tick at least one fact.
too-many = That is { $count } facts. Keep to { $most }, so that each comes round often enough.

## On the projector

one-at-a-time = Each child is called in turn, with the next of today’s facts.
