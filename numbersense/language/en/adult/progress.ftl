### The Progress screen, with a child's page or a class's.

title = Progress
nobody-yet = Nobody has played yet. The figures appear here after the first answer.
choose-above = Choose a class or a child above.
show = Show
choose = Choose…
from = From
to = To
apply-dates = Apply dates
dates =
    { $span ->
        [between] { DAY($first, pattern: "d MMM y") } to { DAY($last, pattern: "d MMM y") }
        [since] From { DAY($first, pattern: "d MMM y") }
        [until] Up to { DAY($last, pattern: "d MMM y") }
       *[always] All dates
    }
details = Rename, move or delete
print = Print
export = Export their answers
records = Records: export, import, backup
records-in-brief = Records and backups
tab-summary = Summary
tab-groups = Who and why
tab-skills = By skill
tab-scores = Scores
tab-facts = Facts to 20
tab-time = Over time

## Both pages

nothing-hard = Nothing is missed often.
missed-in-the-check =
    { $count ->
        [one] One answer was missed in the check, which looks for what is too hard. A few days of play will show more.
       *[other] { $count } answers were missed in the check, which looks for what is too hard. A few days of play will show more.
    }
missed-earlier = The misses were earlier on. Lately there have been few.
# It comes straight after a question in bold, such as "3 + 4".
missed = : missed { $missed } of { $asked }

## A child's page

going = How is it going?
can-do = What can they do now?
strongest = Strongest: { $skill }, { $score }.
hard = What is hard?
next = What next?
practise = Practise: { $skill }
pattern = A pattern in the misses
by-skill = By skill
overall = Right first time, in all: { $score }.
right-first-time = Right first time
level = Level
status = Status
reach = Reach
about-reach = Reach is the largest number, in a question or its answer, that they get right about four times in five. It needs four answers.
put-away = Put away for a few days
check = Do the check
got-right = Got right: { $questions }.
only-rough = This rests on a few answers, so it may well change.
by-check = The check takes five minutes, and finds where to start.
by-routine = Or let the daily routine's closing question add one answer a day.
by-today = A few days of Today will show as much.

## Levels. $about is such as "up to 10, with dots".

set-levels = Set levels
start-or-pin = Start: the tutor adjusts from there. Pin: the level stays put.
level-of = { $level } of { $levels }
level-pinned = { $level } of { $levels }, pinned
level-for = Level for { $skill }
unpin = Unpin
start-at = Start at { $level }: { $about }
pin-at = Pin at { $level }: { $about }

## A class's page

private = Names and scores: keep this page off the projector
# $count is a number of questions.
unmarked = Not counted yet: { $count } waiting in “Mark answers”.
who-needs-help = Who needs help
groups = Shared slips
# $remedy is a whole sentence.
try = Try: { $remedy }
hardest = The hardest facts
glance = At a glance
legend = Right first time. – not asked yet. ★ mastered. ! stuck lately: half or fewer of the last five to eight right; it clears after four right in a row.
# A screen reader's name for the grid.
grid = Children by skills
child = Child
together = All together
not-asked = Not asked yet: { $skills }.
