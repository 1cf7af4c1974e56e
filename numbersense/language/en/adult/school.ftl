### A class's report: on screen, on paper and in a terminal. $year and $earlier are such as "Grade 1", and $code is a
### standard's, such as "1.OA.C.6". A reach is the largest number that a child gets right about four times in five.

year = School year
year-of = { $year } ({ $curriculum })
no-year = No year set
set-the-year = Set the class's year to see each child against its standards.
title-of-group = { $room }: { $group }
title-of-few = { $room }: { $count } of the { $all }

## The first screen

teach-group = Teach this group
# After a skill's title. $reach is the furthest that any of the group has got.
no-further = up to { $reach } at most
# Names follow.
also = Also:
# After some names, or some groups.
and-more = and { $count } more
middle-child = The middle child:

## While there are few answers

no-answers = There are no answers yet.
so-far = So far, { $right } of { $asked } right first time. Asked most: { $skill }.
first-idea = A rough first idea
only-rough = What follows rests on a few answers each, so it may well change.
idea-takes = A first idea takes { $count } answers from a child. Not there yet:
learn-more = The quickest way to learn more
by-routine = End each day's routine with its closing question: it adds an answer for everyone.
by-check = Or open a child's report and do the check: it takes five minutes.

## Who needs help

too-soon = It is too soon to tell. It takes { $count } answers from a child.
nobody-behind = Nobody is clearly behind.
# $known is the number of children who have answered enough.
most-are-short = Most of the class is behind: { $count } of { $known } are short of the standards for { $year }, so teach those to everyone.
more-are-short = { $count } of { $known } are short of the standards for { $year }.
furthest = These are furthest behind.
gap-from-standard =
    { $reach ->
        [0] { $skill }: not yet, where { $code } expects { $expected }.
       *[other] { $skill }: to { $reach }, where { $code } expects { $expected }.
    }
gap-from-class =
    { $reach ->
        [0] { $skill }: not yet, where the class's middle is { $expected }.
       *[other] { $skill }: to { $reach }, where the class's middle is { $expected }.
    }
gap-overall = Over all skills, like a child who adds to { $reach }, where the class's middle is { $expected }.
gap-in-answers = { $skill }: { $score } right.
# $name is a child's, or a heading. $why is whole sentences.
named = { $name } – { $why }
not-known = Too few answers to tell yet:
rule = The standards for { $year } are for the end of the year, so nobody is named just for lacking them. A child is named if they are short of those for { $earlier }, or far below the class and not yet at this year's.
rule-first-year = The standards for { $year } are for the end of the year, so nobody is named just for lacking them. A child is named if they are also well below the class.
rule-no-year = A child is named if their reach over all skills is well below the middle of the class, by more than luck explains.

## Who is ready for more

ready = Ready for more
not-yet = It is too soon to tell.
meeting =
    { $count ->
        [0] Nobody has met most of the standards for { $year } yet.
        [one] { $count } of { $known } has met most of the standards for { $year } already.
       *[other] { $count } of { $known } have met most of the standards for { $year } already.
    }
# Their names follow.
above-the-class = Well above the middle of the class:
nobody-ahead = Nobody is clearly ahead.

## Growth

growth = Who grew
between-skills = { " and " }
nobody-grown = No clear growth to show yet. It takes some weeks of answers.
# $skills is a list of titles. The children's names follow.
grown =
    { $count ->
        [one] { $count } of { $children } has clearly grown, most in { $skills }:
       *[other] { $count } of { $children } have clearly grown, most in { $skills }:
    }

## What to teach next

next = What to teach next
gap = The gap to watch
teach =
    { $count ->
        [one] { $skill }, to { $reach } ({ $code }): { $count } child has not shown it yet.
       *[other] { $skill }, to { $reach } ({ $code }): { $count } children have not shown it yet.
    }
teach-a-group =
    { $count ->
        [one] { $skill }: { $count } child is well below the class in it.
       *[other] { $skill }: { $count } children are well below the class in it.
    }
no-gap = No skill stands out. Set the class's year to see which standard comes next.
all-met = Every standard is met by all who have answered enough.

## Children by skills

grid = Reach in each skill
standard = Standard
expected = Expected by the year's end
expects = { $skill }, to { $reach } ({ $code })
middle = Middle of the class
meeting-it = Children who meet it
meets = meets the standard
below = below an earlier year's standard
below-the-class = well below the class
about-reach = Reach is the largest number that a child gets right about four times in five. 6+ is at least 6: their limit has not been found yet. 0 is still guessing, 2/3 is two right of three, which is too few to tell, and – is not asked.
tolerance = A reach within a fifth of a standard meets it, or within a tenth for numbers to 20. Where a standard names no number, the one shown is a judgement.

## On paper

sheet = Summary of the term
sheet-title = { $room }: the term
sheet-year = { $year }.
whole-class = The whole class
whose = Which class? Give its name.
