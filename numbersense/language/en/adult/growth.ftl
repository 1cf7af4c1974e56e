### What a child can do, and how that has grown.

## Whole sentences about one child, with no name. $reach is the largest number in a question or its answer.

can-count =
    { $reach ->
        [one] Counts one thing.
       *[other] Counts up to { $reach } things.
    }
can-glance =
    { $reach ->
        [one] Sees one dot without counting.
       *[other] Sees up to { $reach } dots without counting.
    }
can-compare = Compares numbers to { $reach }.
can-sequence = Finds the next number up to { $reach }.
can-add = Adds to { $reach }.
can-parity = Tells even from odd up to { $reach }.
can-double = Knows doubles that make up to { $reach }.
can-subtract = Takes away from numbers to { $reach }.
can-bond = Finds the missing part of numbers to { $reach }.
can-story = Solves number stories to { $reach }.
can-difference = Finds how many more, with numbers to { $reach }.
can-number-line = Finds numbers on a line to { $reach }.
can-place-value = Reads tens and ones to { $reach }.
can-half = Halves numbers to { $reach }.
can-balance = Makes two sides equal, up to { $reach }.
can-groups = Counts equal groups to { $reach }.

# It follows one of those: "Adds to 20. In September: to 10." $ago says how exact the date must be.
then =
    { $ago ->
        [days] On { DAY($since, pattern: "d MMMM") }: to { $reach }.
        [years] In { DAY($since, pattern: "MMMM y") }: to { $reach }.
       *[months] In { DAY($since, pattern: "MMMM") }: to { $reach }.
    }
unknown = It takes a few more right answers in one skill to tell.
# $skills is a list of titles.
finds-hard = { $name } is finding this hard just now: { $skills }.
needs-help = Stuck lately: { $skills }.

## A rough first idea, from a few answers

rough-hard = Finding it hard so far
rough-about = Numbers to about { $numbers }
rough-at-least = To about { $numbers }, perhaps beyond

## The headline. $name is a given name.

grown =
    { $count ->
        [one]
            { $ago ->
                [days] { $name } has grown in one skill since { DAY($since, pattern: "d MMMM") }.
                [years] { $name } has grown in one skill since { DAY($since, pattern: "MMMM y") }.
               *[months] { $name } has grown in one skill since { DAY($since, pattern: "MMMM") }.
            }
       *[other]
            { $ago ->
                [days] { $name } has grown in { $count } skills since { DAY($since, pattern: "d MMMM") }.
                [years] { $name } has grown in { $count } skills since { DAY($since, pattern: "MMMM y") }.
               *[months] { $name } has grown in { $count } skills since { DAY($since, pattern: "MMMM") }.
            }
    }
mastered =
    { $count ->
        [one] { $name } has mastered “{ $skill }”.
       *[other] { $name } has mastered { $count } skills.
    }
not-clear = { $name } is practising. No clear growth shows yet.
too-soon = { $name } has made a start. Growth takes a few weeks to show.
no-answers = There are no answers from { $name } to show.
