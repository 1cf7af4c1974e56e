### What a report says, on screen, on paper and from the command.

## Scores. Elsewhere, $score is "not-asked", "common.score" or "score-with-share".

not-asked = Not asked yet
score-with-share = { $right } of { $asked } ({ $percent }%)

## How a skill stands

mastered = Mastered
too-few = Too few to say
needs-help = Stuck lately
learning = Learning

## In place of a strength

no-strength-yet =
    { $count ->
        [one] No skill stands out yet, but { $name } has kept going through { $count } question.
       *[other] No skill stands out yet, but { $name } has kept going through { $count } questions.
    }
spread-thin =
    { $count ->
        [one] There is { $count } answer so far. It takes five in one skill to tell.
       *[other] The { $count } answers so far are spread over several skills. It takes five in one skill to tell.
    }
too-few-answers = There are too few answers to say yet.

## After a skill's "habit-…"

# $question is short, such as "3 + 4" or "double 6". $given and $expected are numerals, or words such as "even".
habit-example =
    { $count ->
        [one] It has happened once lately: for “{ $question }”, the answer given was { $given }, not { $expected }.
       *[other] It has happened { $count } times lately: for “{ $question }”, the answer given was { $given }, not { $expected }.
    }
# $remedy is a whole sentence.
try-this = Try this: { $remedy }

## Dates that cannot be used. They are always typed year first.

dates-swapped = The first day, { DAY($first, pattern: "y-MM-dd") }, is after the last, { DAY($last, pattern: "y-MM-dd") }. Swap them.
bad-date = Write dates like 2026-03-25, not { $given }.
bad-dates = Write dates like 2026-03-25, not { $first } and { $last }.

## How a child adds, as their moves with the pieces have shown

way = To add, { $name } { $usual }.
way-begun = To add, { $name } { $usual }; has begun to { $begun }.
way-next = The tutor is teaching them to { $next }.
adds-count-all = counts everything from one
adds-count-on = counts on
adds-make-ten = makes tens
adds-tens-first = takes the tens first
to-count-on = count on
to-make-ten = make tens
to-tens-first = take the tens first
