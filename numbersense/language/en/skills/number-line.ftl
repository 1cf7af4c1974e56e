title = Number line

ask = Which line shows the ball on { $a }?
ask-line = Where does { $a } live?
ask-jump-to = Jump to { $a }.
ask-throw = A miss! Which line shows the ball on { $a }?
hint = Start at 0, and hop along to { $a }.
worked = Here is { $a }. Tap its line.
right = Yes! That is where { $a } lives.
idea =
    { $a ->
        [one] { $a } lives { $a } hop along from 0.
       *[other] { $a } lives { $a } hops along from 0.
    }
slip-too-far-right = That is too far along.

## Strategies


hint-zero = It is at the very start of the line.
worked-zero = { $a } is where the line starts. Tap its line.
idea-zero = { $a } is where the line starts.

hint-end = It is at the very end of the line.
worked-end = { $a } is where the line ends. Tap its line.
idea-end = { $a } is where the line ends.

hint-middle = Is { $a } before the middle?
worked-middle = Find the middle. { $a } lies between { $low } and { $high }. Tap its line.
idea-middle = Find the middle. { $a } lies between { $low } and { $high }.

hint-landmark = Is { $a } before { $halfway }?
worked-landmark = { $a } lies between { $low } and { $high }. Tap its line.
idea-landmark = { $a } lies between { $low } and { $high }.

hint-at-middle = What number is at the middle?
worked-at-middle = { $a } is at the middle of the line. Tap its line.
idea-at-middle = { $a } is at the middle of the line.

hint-quarter = Halve the line, and halve it again.
worked-quarter = The middle is { $halfway }. Halve again: { $a } is between { $low } and { $high }. Tap its line.
idea-quarter = The middle is { $halfway }. Halve again: { $a } lies between { $low } and { $high }.

hint-at-quarter = Halve the line, and halve it again.
worked-at-quarter = The middle is { $halfway }. Halve again, and there is { $a }. Tap its line.
idea-at-quarter = The middle is { $halfway }. Halve again, and there is { $a }.

## The treasure

treasure = Skateboard
treasure-gold = Golden skateboard
earned = { $name } earned the skateboard! Try it on.
    .said = You earned the skateboard! Try it on.
earned-gold = { $name } earned the golden skateboard! Try it on.
    .said = You earned the golden skateboard! Try it on.

## For adults

advice = Peg 0 and 10 on a string, find the middle together, then take turns to peg the other numbers.
habit-too-far-right = { $name } possibly puts small numbers too far along the line.
group-too-far-right = Number line: possibly puts small numbers too far along the line
remedy-too-far-right = Fold a strip of paper to find the middle first, and ask which half the number is in.
written = { $a } on a line to { $b }
level-dots = 0 to { $top }, with every step marked
level-both = 0 to { $top }, with the middle marked
level-numerals = 0 to { $top }, with only the ends marked
