title = Taking away

ask = What is { $a } take away { $b }?
ask-errand = You have { $a }, and you pay { $b }. How many coins are left?
ask-minus = What is { $a } minus { $b }?
ask-minus-errand = You have { $a }, and you pay { $b }. How many coins are left?
ask-puddle = A puddle! What is { $b } less than { $a }?
ask-bricks = Knock out { $b } of the { $a }. How many are left?
ask-hearts = Cross off { $b } of the { $a }. How many are left?
ask-hearts-gentle = Pop { $b } of the { $a }. How many are left?
ask-falling = { $b } of the { $a } will fall. How many will be left?
ask-soldiers = { $b } of the { $a } fell. How many still stand?
hint = Let's take them away.
worked = { $a } take away { $b } leaves { $answer }. Tap { $answer }.
right = Yes! { $a } take away { $b } leaves { $answer }.
right-minus = Yes! { $a } minus { $b } is { $answer }.
idea =
    { $answer ->
        [one] Take { $b } away from { $a }, and { $answer } is left.
       *[other] Take { $b } away from { $a }, and { $answer } are left.
    }
slip-one-over = Nearly!
slip-one-over-count-back = Nearly! Count only the hops.
slip-one-under = Nearly!
slip-one-under-count-back = Nearly! Count only the hops.
slip-adds = Taking away leaves fewer.
slip-smaller-from-larger = That leaves too many.

## Strategies

hint-zero = Nothing is taken away. What is still there?
worked-zero = Taking away zero changes nothing, so it is still { $answer }. Tap { $answer }.
idea-zero = Taking away zero changes nothing, so it is still { $answer }.

hint-all = All of them go. What is left?
worked-all = Take them all away, and that leaves { $answer }. Tap { $answer }.
idea-all = Take them all away, and that leaves { $answer }.

hint-count-back = Start at { $a }, and hop back { $b }.
worked-count-back = Start at { $a } and count back { $b }. #You land on { $answer }. Tap { $answer }.
idea-count-back = Start at { $a } and count back { $b }. #You land on { $answer }.

hint-fill = Find the other part. Fill the boxes, and count what it takes.
worked-fill = { $b } and { $answer } make { $a }, so { $a } take away { $b } is { $answer }. Tap { $answer }.
idea-fill = { $b } and { $answer } make { $a }, so { $a } take away { $b } is { $answer }.

hint-fill-up = Find the other part. Fill up to { $stop }, and then to { $a }.
worked-fill-up = From { $start } to { $stop } is { $first }. Then it is { $rest } more to { $larger }. That makes { $answer }. Tap { $answer }.
idea-fill-up = From { $start } to { $stop } is { $first }. Then it is { $rest } more to { $larger }. That makes { $answer }.

ask-family = What is { $a } minus { $b }?
hint-family = Think of adding. { $b } plus what makes { $a }? Fill the boxes.
worked-family = { $b } plus { $answer } makes { $a }. So { $a } minus { $b } is { $answer }. Tap { $answer }.
right-family = Yes! { $b } plus { $answer } makes { $a }. So { $a } minus { $b } is { $answer }.

ask-ten-more = What is 10 less than { $a }?
hint-ten-more = Only the tens change.
worked-ten-more = Only the tens change. 10 less than { $a } is { $answer }. Tap { $answer }.
right-ten-more = Yes! 10 less than { $a } is { $answer }.

hint-count-on = Find the other part. Count on from { $b } to { $a }. How many hops?
worked-count-on = Count on from { $b } to { $a }. #That is { $answer } hops. Tap { $answer }.
idea-count-on = Count on from { $b } to { $a }. #That is { $answer } hops.

hint-double = Find the other part. It is a double! Make the other row the same.
worked-double = { $b } and { $answer } make { $a }, so { $a } take away { $b } is { $answer }. Tap { $answer }.
idea-double = { $b } and { $answer } make { $a }, so { $a } take away { $b } is { $answer }.

hint-ones = Leave the full ten alone.
worked-ones = One ten stays, and { $b } of the rest go. That leaves { $answer }. Tap { $answer }.
idea-ones = One ten stays, and { $b } of the rest go. That leaves { $answer }.

hint-ten = Take away the full frame.
worked-ten = The full ten goes, and that leaves { $answer }. Tap { $answer }.
idea-ten = The full ten goes, and that leaves { $answer }.

hint-ten-first = Take away the full ten first.
worked-ten-first = { $a } take away { $first } is { $stop }. Take away { $rest } more, and that leaves { $answer }. Tap { $answer }.
idea-ten-first = { $a } take away { $first } is { $stop }. Take away { $rest } more, and that leaves { $answer }.

hint-back-to-ten = Go back to a ten first.
worked-back-to-ten = { $a } take away { $first } is { $stop }. Take away { $rest } more, and that leaves { $answer }. Tap { $answer }.
idea-back-to-ten = { $a } take away { $first } is { $stop }. Take away { $rest } more, and that leaves { $answer }.

hint-count-up = They are close! Count up from { $b } to { $a }.
worked-count-up = Count up from { $start } to { $larger }. Add up the jumps: { $jumps } makes { $answer }. Tap { $answer }.
idea-count-up = Count up from { $start } to { $larger }. Add up the jumps: { $jumps } makes { $answer }.

hint-count-along = They are close! Count up from { $b } to { $a }.
worked-count-along = Count up from { $start } to { $larger }. #The jumps make { $answer }. Tap { $answer }.
idea-count-along = Count up from { $start } to { $larger }. #The jumps make { $answer }.

hint-round = { $b } is nearly { $first }. Take away { $first }, then give one back.
worked-round = { $a } take away { $first } is { $stop }. Give one back, and it is { $answer }. Tap { $answer }.
idea-round = { $a } take away { $first } is { $stop }. Give one back, and it is { $answer }.

hint-jumps = Start at { $a }. Take away { $b } in easy jumps.
worked-jumps = Start at { $a }. Take away { $b } in easy jumps. #You land on { $answer }. Tap { $answer }.
idea-jumps = Start at { $a }. Take away { $b } in easy jumps. #You land on { $answer }.

hint-one-place = Start at { $a }, and jump back { $b }.
worked-one-place = Start at { $a }, and jump back { $b }. #You land on { $answer }. Tap { $answer }.
idea-one-place = Start at { $a }, and jump back { $b }. #You land on { $answer }.

## The treasure

treasure = Cape
treasure-gold = Golden cape
earned = { $name } earned the cape! Try it on.
    .said = You earned the cape! Try it on.
earned-gold = { $name } earned the golden cape! Try it on.
    .said = You earned the golden cape! Try it on.

## For adults

advice = Line up some toys, knock a few over, and ask how many still stand.
habit-one-over = { $name } possibly counts back one short, by saying the starting number as the first count.
group-one-over = Taking away: possibly counts back one short, by saying the starting number as the first count
remedy-one-over = Take things away one at a time, and say how many are left after each.
habit-one-under = { $name } possibly counts back one too far.
group-one-under = Taking away: possibly counts back one too far
remedy-one-under = Put up a finger for each one taken away, and stop when the fingers match.
habit-adds = { $name } possibly adds instead of taking away.
group-adds = Taking away: possibly adds instead of taking away
remedy-adds = Act it out with snacks, and ask first: "Will there be more, or fewer?"
habit-smaller-from-larger = { $name } possibly takes the smaller ones digit from the larger, whichever comes first.
group-smaller-from-larger = Taking away: possibly takes the smaller ones digit from the larger, whichever comes first
remedy-smaller-from-larger = Make the first number from bundles of ten and loose ones. When the ones run out, undo a bundle.
