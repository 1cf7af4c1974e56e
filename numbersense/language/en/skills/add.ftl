title = Adding

ask = What is { $sum }?
ask-errand = One hen laid { $a }, and the other laid { $b }. How many eggs?
ask-running = { $a } so far, and { $b } more. What is the total?
ask-hop = From { $a }, hop { $b }. Where do you land?
ask-spring = A spring! What is { $b } more than { $a }?
ask-attack = First, the die and the heart together. What is { $sum }?
ask-attack-gentle = First, the die and the balloon together. What is { $sum }?
ask-both-sides = All the hearts together. What is { $sum }?
ask-both-sides-gentle = All the balloons together. What is { $sum }?
ask-hearts = Add up these hearts. What is the total?
ask-hearts-gentle = Add up these balloons. What is the total?
ask-final = These hearts go to the final. What is their total?
ask-final-gentle = These balloons go to the final. What is their total?
hint = Start at { $larger }, and hop on { $smaller }.
worked = { $sum } makes { $answer }. Tap { $answer }.
right = Yes! { $sum } makes { $answer }.
right-many = Yes! The total is { $answer }.
idea = Adding puts them together: { $sum } makes { $answer }.
slip-one-short = Nearly!
slip-one-short-count-all = Nearly! There is one more to count.
slip-one-short-count-on = Nearly! Count only the hops.
slip-teen-swapped = In a teen number, the 1 comes first.
slip-ten-lost = A ten went missing.
slip-ten-lost-tens-ones = Remember the new ten!
slip-one-missed = One number got left out.

## Strategies

hint-count-all = Touch every dot and count them all.

hint-many = Start at { $a }, and add the rest.

hint-zero = Adding zero adds nothing. What is still there?
worked-zero = Adding zero changes nothing, so it is still { $answer }. Tap { $answer }.
idea-zero = Adding zero changes nothing, so it is still { $answer }.

hint-twos = It is a double! Count in twos.
worked-twos = It is a double. Count in twos: double { $a } is { $answer }. Tap { $answer }.
idea-twos = It is a double. Count in twos: double { $a } is { $answer }.

hint-double-five = It is a double! Start with the two fives.
worked-double-five = Double 5 is 10, and double { $rest } is { $twice }. Together they make { $answer }. Tap { $answer }.
idea-double-five = Double 5 is 10, and double { $rest } is { $twice }. Together they make { $answer }.

hint-near-double = It is nearly a double.
worked-near-double = Double { $smaller } is { $twice }, and one more makes { $answer }. Tap { $answer }.
idea-near-double = Double { $smaller } is { $twice }, and one more makes { $answer }.

hint-make-ten = Make a ten! Move some to fill the frame that has { $larger }.
worked-make-ten = { $larger } and { $need } make 10. Then { $rest } more makes { $answer }. Tap { $answer }.
idea-make-ten = { $larger } and { $need } make 10. Then { $rest } more makes { $answer }.

hint-ten-pair = Move them to the frame that has { $larger }. Do they fill it?
worked-ten-pair = { $a } and { $b } fill the frame, so they make { $answer }. Tap { $answer }.
idea-ten-pair = { $a } and { $b } fill the frame, so they make { $answer }.

hint-ones = Keep the tens, and put the ones together.
worked-ones = The ones make { $ones }. With the { $tens }, that is { $answer }. Tap { $answer }.
idea-ones = The ones make { $ones }. With the { $tens }, that is { $answer }.

hint-only-tens = Put the rods together. What do the tens make?
worked-only-tens = The tens go together. { $sum } makes { $answer }. Tap { $answer }.
idea-only-tens = The tens go together. { $sum } makes { $answer }.

hint-tens = Keep the ones, and put the tens together.
worked-tens = The tens make { $tens }. With the { $ones }, that is { $answer }. Tap { $answer }.
idea-tens = The tens make { $tens }. With the { $ones }, that is { $answer }.

ask-ten-more = What is 10 more than { $a }?
hint-ten-more = Only the tens change.
worked-ten-more = Only the tens change. 10 more than { $a } is { $answer }. Tap { $answer }.
right-ten-more = Yes! 10 more than { $a } is { $answer }.

hint-tens-ones = Put the tens together first.
worked-tens-ones = The tens make { $tens }, and the ones make { $ones }. Together they make { $answer }. Tap { $answer }.
idea-tens-ones = The tens make { $tens }, and the ones make { $ones }. Together they make { $answer }.

hint-next-ten = Start at { $larger }. Go to the next ten first.
worked-next-ten = { $start } and { $first } make { $stop }. Then { $rest } more makes { $answer }. Tap { $answer }.
idea-next-ten = { $start } and { $first } make { $stop }. Then { $rest } more makes { $answer }.

hint-round = { $near } is nearly { $first }. Add { $first }, then go back one.
worked-round = { $start } and { $first } make { $stop }. That is one too many, so it is { $answer }. Tap { $answer }.
idea-round = { $start } and { $first } make { $stop }. That is one too many, so it is { $answer }.

hint-jumps = Start at { $larger }. Add { $smaller } in easy jumps.
worked-jumps = Start at { $larger }. Add { $smaller } in easy jumps. #You land on { $answer }. Tap { $answer }.
idea-jumps = Start at { $larger }. Add { $smaller } in easy jumps. #You land on { $answer }.

hint-one-place = Start at { $larger }, and jump on { $smaller }.
worked-one-place = Start at { $larger }, and jump on { $smaller }. #You land on { $answer }. Tap { $answer }.
idea-one-place = Start at { $larger }, and jump on { $smaller }. #You land on { $answer }.

worked-count-on = Start at { $larger } and count on { $smaller }. #That makes { $answer }. Tap { $answer }.

## The treasure

treasure = Crown
treasure-gold = Golden crown
earned = { $name } earned the crown! Try it on.
    .said = You earned the crown! Try it on.
earned-gold = { $name } earned the golden crown! Try it on.
    .said = You earned the golden crown! Try it on.

## For adults

advice = Roll two dice, cover the larger one and say its number, then count on along the other's dots.
habit-one-short = { $name } possibly counts on one short, by saying the starting number as the first count.
group-one-short = Adding: possibly counts on one short, by saying the starting number as the first count
remedy-one-short = Move a counter along a numbered path, and count only as it lands on each new square.
habit-teen-swapped = { $name } possibly swaps the digits of a teen number.
group-teen-swapped = Adding: possibly swaps the digits of a teen number
remedy-teen-swapped = Make the number from a bundle of ten and loose ones, and write the ten first.
habit-ten-lost = { $name } possibly loses a ten when a sum crosses ten.
group-ten-lost = Adding: possibly loses a ten when a sum crosses ten
remedy-ten-lost = Add with an egg box cut to ten holes: fill it first, then count what is left over.
habit-one-missed = { $name } possibly leaves out one of the numbers in a long sum.
group-one-missed = Adding: possibly leaves out one of the numbers in a long sum
remedy-one-missed = Tick off each heart with a pencil as it is added.
