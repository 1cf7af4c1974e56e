title = Quick look

ask = Quick look! How many dots?
ask-job = Quick look! How many apples?
hint = Look for two parts. Touch the blue part.
hint-one = Take a long look. Touch the dot.
worked = { $first } and { $second } make { $answer }. Tap { $answer }.
worked-one = There is just 1. Tap 1.
right = Yes! That is { $answer }.
idea = No need to count: { $first } and { $second } make { $answer }.
idea-one = No need to count: there is just 1.
slip-one-part = That is one part.
slip-five-out = A full row is 5.

treasure = Rocket
treasure-gold = Golden rocket
earned = { $name } earned the rocket! Try it on.
    .said = You earned the rocket! Try it on.
earned-gold = { $name } earned the golden rocket! Try it on.
    .said = You earned the golden rocket! Try it on.

## For adults

advice = Show a few fingers or a domino for a second, hide it, and ask how many there were and how the child saw it.
habit-one-part = { $name } possibly sees only one part of a pattern of dots.
group-one-part = Quick look: possibly sees only one part of a pattern of dots
remedy-one-part = Flash a domino, and ask for each side before the total.
habit-five-out = { $name } possibly loses count of the fives in ten-frames.
group-five-out = Quick look: possibly loses count of the fives in ten-frames
remedy-five-out = Flash two egg boxes cut to ten holes, and ask first how many rows are full.
level = up to { $top } dots, seen for a moment
written =
    { $a ->
        [one] { $a } dot at a glance
       *[other] { $a } dots at a glance
    }
