### A teacher's own list of questions.

## On screen

goal =
    { $count ->
        [one] One puzzle takes you to the trophy!
       *[other] { $count } puzzles take you to the trophy!
    }
about-one = Each child is called in turn, for the next question.

## When the list cannot be asked. What is in brackets is Python, and stays as it is.

not-a-list = The questions must be a list such as [("add", 7, 8), ("parity", 9)], not { $given }.
empty = The quiz has no questions. Give it a list such as [("add", 7, 8), ("parity", 9)].
too-long = A quiz can have { $most } questions at the most. Split this one into several.
which = Question { $place }, { $given }, cannot be asked.
not-a-question = Each question is a skill and its numbers, in brackets of its own, as in [("add", 7, 8), ("parity", 9)].
not-whole = { $given } is not a whole number of 0 or more.
how-many =
    { $count ->
        [one] It has { $count } number.
       *[other] It has { $count } numbers.
    }
too-large = Its numbers are too large.

takes-count = Give one number from 1 to 999, as in ("count", 7).
takes-glance = Give one number from 1 to 20, as in ("glance", 5).
takes-compare = Give two numbers up to 999, as in ("compare", 8, 5).
takes-sequence = Give three numbers that go up or down in equal steps, and that with the next one stay from 0 to 999, as in ("sequence", 14, 16, 18).
takes-add = Give two to six numbers with a total from 1 to 999, as in ("add", 7, 8).
takes-parity = Give one number up to 999, or up to six to add first, as in ("parity", 9).
takes-double = Give one number from 1 to 499, as in ("double", 6).
takes-subtract = Give a number up to 999, and then one that is no larger to take away, as in ("subtract", 9, 4).
takes-bond = Give a whole up to 999, and then a part that is no larger, as in ("bond", 10, 7).
takes-story = Give two numbers of 1 or more, with the larger first for a difference or last for a sum up to 999, as in ("story", 3, 5).
takes-difference = Give two numbers up to 999, as in ("difference", 9, 6).
takes-number-line = Give a number, and then the end of the line, which is no smaller and is from 3 to 1000, as in ("number-line", 7, 10).
takes-place-value = Give the hundreds, up to 19 tens and up to 29 ones, which together make 1 to 999, as in ("place-value", 0, 3, 14).
takes-half = Give one even number from 2 to 200, as in ("half", 12).
takes-balance = Give a, b and c for a + b = c + ?, where a + b is from 1 to 100 and c is no larger, as in ("balance", 3, 4, 5).
takes-groups = Give 1 to 10 groups, and then how many are in each, to make 1 to 150 in all, as in ("groups", 3, 5).
