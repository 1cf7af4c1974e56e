### A letter to a child's family. It has at most 220 words in all, and none of a teacher's terms. $name is a first name.

# $span says which ends the chosen dates have.
dates =
    { $span ->
        [between] Number sense, from { DAY($first, pattern: "d MMMM y") } to { DAY($last, pattern: "d MMMM y") }.
        [since] Number sense, from { DAY($first, pattern: "d MMMM y") }.
        [until] Number sense, up to { DAY($last, pattern: "d MMMM y") }.
       *[always] Number sense, all dates.
    }
printed = Printed { DAY($day, pattern: "d MMMM y") }.
dated = News about numbers, { DAY($day, pattern: "d MMMM y") }
dear = Dear family,

## The opening. The first two are followed by lines such as "Adds to 20." $ago says how exact a date must be.

grown =
    { $ago ->
        [days] { $name } has made real progress with numbers in the last few weeks. Here is what is going well:
        [years] { $name } has made real progress with numbers since { DAY($since, pattern: "MMMM y") }. Here is what is going well:
       *[months] { $name } has made real progress with numbers since { DAY($since, pattern: "MMMM") }. Here is what is going well:
    }
can-do = { $name } has been working with numbers, and here is what is going well:
begun = { $name } has made a start with our number games. It is early days, and we will have more to tell you in a few weeks.
trying = { $name } has kept trying at our number games, even when they were hard. That is how learning starts.
no-answers = We are looking forward to playing number games with { $name }, and to showing you some of that work.
before =
    { $ago ->
        [days] On { DAY($since, pattern: "d MMMM") }, it was { $then }.
        [years] In { DAY($since, pattern: "MMMM y") }, it was { $then }.
       *[months] In { DAY($since, pattern: "MMMM") }, it was { $then }.
    }

## The pictures

work =
    { $count ->
        [one] Here is a question that { $name } got right at the first try.
       *[other] Here are some questions that { $name } got right at the first try.
    }
on = { DAY($day, pattern: "d MMMM") }
then = Then: { DAY($day, pattern: "d MMMM") }
now = Now: { DAY($day, pattern: "d MMMM") }
by-count-all = By counting them all
by-count-on = By counting on
by-make-ten = By making a ten
by-tens-first = By adding the tens first

## What comes next. $topic is one of the "on-…".

next = A good next step for { $name } is { $topic }.
needs-time = Lately, { $topic } has been tricky, so we will give it more time.
on-count = counting things
on-glance = seeing how many without counting
on-compare = telling which number is greater
on-sequence = counting on and back
on-add = adding
on-parity = telling even from odd
on-double = doubling
on-subtract = taking away
on-bond = splitting a number into parts
on-story = solving number stories
on-difference = finding how many more
on-number-line = placing numbers on a line
on-place-value = seeing tens and ones in a number
on-half = halving
on-balance = making two sides equal
on-groups = counting equal groups

## The end

invite = You can help with five minutes of this game, a die and a pencil. Now and then, ask “How did you know?”
thanks = Thank you!
game = A game for home: { $game }
