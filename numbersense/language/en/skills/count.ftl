title = Counting dots

ask = How many dots?
ask-job = How many apples?
ask-errand = I want this many apples. How many is that?
ask-build = Give me { $a }.
ask-beads = Slide { $a } across.
ask-hearts = How many hearts are left?
ask-hearts-gentle = How many balloons are left?
ask-soldiers = Each dot is a soldier. How many are standing?
ask-soldiers-gentle = Each dot is a skittle. How many are standing?
hint = Touch each dot and count with me.
worked = Count with me. #That makes { $answer }. Tap { $answer }.
right = Yes! That is { $answer }.
idea = One number for each dot. #The last number, { $answer }, says how many.
slip-one-few = Nearly!
slip-one-few-each = Nearly! One dot got missed.
slip-one-many = Nearly!
slip-one-many-each = Nearly! Count each dot just once.
slip-digits-swapped = The tens come first.

## Strategies

hint-zero = Look in the boxes. Are there any dots?
worked-zero = There are no dots at all. That is { $answer }. Tap { $answer }.
idea-zero = There are no dots at all. That is { $answer }.

hint-gather = Move ten into the frame.
worked-gather = A full frame is 10. Count on from 10 to { $answer }. Tap { $answer }.
idea-gather = A full frame is 10. Count on from 10 to { $answer }.

hint-tens = Count the tens first.
worked-tens = Count the tens first, and then the ones. #That makes { $answer }. Tap { $answer }.
idea-tens = Count the tens first, and then the ones. #That makes { $answer }.

hint-only-tens = Count in tens.
worked-only-tens = Count in tens, all the way to { $answer }. Tap { $answer }.
idea-only-tens = Count in tens, all the way to { $answer }.

hint-hundreds = Count the biggest blocks first.
worked-hundreds = Count the biggest blocks first. #That makes { $answer }. Tap { $answer }.
idea-hundreds = Count the biggest blocks first. #That makes { $answer }.

ask-hundred = The big square is a hundred. How many altogether?
ask-blocks = Each rod is ten. How many altogether?
# For a screen reader, which names each block in turn.
hundred = square of a hundred
ten = rod of ten

## The treasure

treasure = Star glasses
treasure-gold = Golden star glasses
earned = { $name } earned the star glasses! Try them on.
    .said = You earned the star glasses! Try them on.
earned-gold = { $name } earned the golden star glasses! Try them on.
    .said = You earned the golden star glasses! Try them on.

## For adults

advice = Count raisins or buttons together, and move each one aside as you say its number.
habit-one-few = { $name } possibly skips a dot when counting.
group-one-few = Counting dots: possibly skips a dot when counting
remedy-one-few = Count things that can be moved, and slide each one aside as it is counted.
habit-one-many = { $name } possibly counts a dot twice.
group-one-many = Counting dots: possibly counts a dot twice
remedy-one-many = Put the things in a line, and touch each once while saying one number.
habit-digits-swapped = { $name } possibly writes the ones before the tens.
group-digits-swapped = Counting dots: possibly writes the ones before the tens
remedy-digits-swapped = Count out bundles of ten straws and loose ones. Lay the bundles on the left, and write each digit under its pile.
written =
    { $a ->
        [one] { $a } dot
       *[other] { $a } dots
    }
