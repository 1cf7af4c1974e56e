title = Adding

ask = What is { $sum }?
ask-running = { $a } so far, and { $b } more. What is the total?
ask-hearts = Add up these hearts. What is the total?
ask-hearts-gentle = Add up these balloons. What is the total?
ask-final = These hearts go to the final. What is their total?
ask-final-gentle = These balloons go to the final. What is their total?
hint = Start at { $larger }, the bigger one, and hop on { $smaller }.
hint-few = Touch every dot and count them all.
hint-many = Start at { $a }. Touch to hop on by each number.
worked = { $sum } makes { $answer }. Tap { $answer }.
right = You added up to { $answer }!
idea = Adding puts them together: { $sum } makes { $answer }.
slip-one-short = Nearly! There is one more to count.
slip-teen-swapped = In a teen number, the 1 comes first.
slip-ten-lost = Remember the new ten!
slip-one-missed = One number got left out.

treasure = Crown
treasure-gold = Golden crown
earned = { $name } earned the crown! Try it on.
earned-gold = { $name } earned the golden crown! Try it on.

## For adults

advice = Roll two dice, cover the larger one and say its number, then count on along the other's dots.
home-game = Race to 20. Draw a path of squares from 1 to 20. Take turns to roll a die, say where you will land, and then count on to check.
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
