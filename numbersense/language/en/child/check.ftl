goal = Let's find the puzzles that are just right for you!
about = For grown-ups: about five minutes. Please do not help. Some questions will be too hard, and that is fine.
start = Let's go!
skip = Skip the check
again = Check
how = If you do not know one, tap the question mark.
unsure = I don't know yet
thanks =
    { $turn ->
        [0] Thank you!
        [1] On we go!
        [2] Hop!
       *[other] One more step!
    }
done = { $name } reached the trophy!
    .said = You reached the trophy!
onward = Today
found = For grown-ups: where we will start
numbers = Numbers
up-to = up to { $top }
later = later
adjusts = This is a first guess. Each day's play adjusts it.
