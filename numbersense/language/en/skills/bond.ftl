title = Number bonds

ask = { $a } splits into { $b } and how many?
ask-errand = The bridge needs { $a }, and it has { $b }. How many more?
ask-spent = Spend { $b } of the { $a }. What is left?
ask-make = Here are { $b }. Add more, to make { $a }.
ask-gap = How far is it from { $b } to { $a }?
ask-another = Make { $a } another way, with both colours.
hint = Fill the empty boxes, and count as you go.
worked = { $b } and { $answer } make { $a }. Tap { $answer }.
right = Yes! { $b } and { $answer } make { $a }.
idea = { $a } splits into two parts: { $b } and { $answer }.
slip-whole = { $a } is all of it. We want a part.
slip-adds = A part is smaller than { $a }.
slip-ten-over = That part is too big.

## Strategies

hint-none = { $b } is all of it. Is anything left?
worked-none = { $b } is all of it, so the other part is { $answer }. Tap { $answer }.
idea-none = { $b } is all of it, so the other part is { $answer }.

hint-fill = Fill the empty boxes. How many does it take?
worked-fill = It takes { $answer } to fill the boxes. { $b } and { $answer } make { $a }. Tap { $answer }.
idea-fill = It takes { $answer } to fill the boxes. { $b } and { $answer } make { $a }.

hint-fill-up = Fill up to { $stop } first.
worked-fill-up = From { $start } to { $stop } is { $first }. Then it is { $rest } more to { $larger }. That makes { $answer }. Tap { $answer }.
idea-fill-up = From { $start } to { $stop } is { $first }. Then it is { $rest } more to { $larger }. That makes { $answer }.

hint-count-on = Count on from { $b } to { $a }. How many hops?
worked-count-on = Count on from { $b } to { $a }. #That is { $answer } hops. Tap { $answer }.
idea-count-on = Count on from { $b } to { $a }. #That is { $answer } hops.

hint-double = It is a double! Make the other row the same.
worked-double = It is a double. { $b } and { $answer } make { $a }. Tap { $answer }.
idea-double = It is a double. { $b } and { $answer } make { $a }.

hint-count-up = Count up from { $b } to { $a }. Add up the jumps.
worked-count-up = Count up from { $start } to { $larger }. Add up the jumps: { $jumps } makes { $answer }. Tap { $answer }.
idea-count-up = Count up from { $start } to { $larger }. Add up the jumps: { $jumps } makes { $answer }.

hint-count-along = Count up from { $b } to { $a }. How far is it?
worked-count-along = Count up from { $start } to { $larger }. #The jumps make { $answer }. Tap { $answer }.
idea-count-along = Count up from { $start } to { $larger }. #The jumps make { $answer }.

## The treasure

treasure = Magic wand
treasure-gold = Golden magic wand
earned = { $name } earned the magic wand! Try it on.
    .said = You earned the magic wand! Try it on.
earned-gold = { $name } earned the golden magic wand! Try it on.
    .said = You earned the golden magic wand! Try it on.

## For adults

advice = Show five buttons, hide some under a cup, and ask how many are hiding.
habit-whole = { $name } possibly gives the whole instead of the missing part.
group-whole = Number bonds: possibly gives the whole instead of the missing part
remedy-whole = Hide part of a small pile under a cup, and lift it to check each guess.
habit-adds = { $name } possibly adds the part to the whole.
group-adds = Number bonds: possibly adds the part to the whole
remedy-adds = Break a tower of bricks in two, and show that the pieces make the same tower again.
habit-ten-over = { $name } possibly forgets that the ones of the two parts make a ten.
group-ten-over = Number bonds: possibly forgets that the ones of the two parts make a ten
remedy-ten-over = Count up as a shopkeeper gives change: ones to the next ten first, and then tens.
