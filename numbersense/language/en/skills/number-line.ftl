title = Number line

ask = Which line shows the ball on { $a }?
ask-throw = A throw to { $a }! Which line shows the ball on { $a }?
hint = Start at 0. Touch to hop along to { $a }.
hint-zero = It is at the very start of the line.
worked = Here is { $a }. Tap the line that matches.
right = You found where { $a } lives!
idea =
    { $a ->
        [one] { $a } lives { $a } hop along from 0.
       *[other] { $a } lives { $a } hops along from 0.
    }
slip-too-far-right = { $a } comes before the middle.

treasure = Skateboard
treasure-gold = Golden skateboard
earned = { $name } earned the skateboard! Try it on.
earned-gold = { $name } earned the golden skateboard! Try it on.

## For adults

advice = Peg 0 and 10 on a string, find the middle together, then take turns to peg the other numbers.
home-game = Where is it? Draw a long line from 0 to 10 with only its ends marked. Take turns to name a number and stand a toy where it belongs.
habit-too-far-right = { $name } possibly puts small numbers too far along the line.
group-too-far-right = Number line: possibly puts small numbers too far along the line
remedy-too-far-right = Fold a strip of paper to find the middle first, and ask which half the number is in.
written = { $a } on a line to { $b }
level-dots = 0 to { $top }, with every step marked
level-both = 0 to { $top }, with the middle marked
level-numerals = 0 to { $top }, with only the ends marked
