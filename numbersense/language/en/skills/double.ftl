title = Doubles

ask = What is double { $a }?
ask-errand = Both beds are the same. What is double { $a }?
ask-rolled = A double! What is double { $a }?
hint = The same again! Touch and count both rows.
worked = { $a } and { $a } make { $answer }. Tap { $answer }.
right = Yes! Double { $a } is { $answer }.
idea = Double means the same again: { $a } and { $a } make { $answer }.
slip-repeats = That is one lot. Double is two lots.
slip-one-under = Nearly! A double is always even.
slip-one-over = Nearly! A double is always even.
slip-ten-lost = A ten went missing.
slip-ten-lost-split = Remember the new ten!

## Strategies

hint-zero = There is nothing here to double. How many is that?
worked-zero = Nothing and nothing is still { $answer }. Tap { $answer }.
idea-zero = Nothing and nothing is still { $answer }.

hint-twos = The same again! Count in twos.
worked-twos = Count the pairs in twos: double { $a } is { $answer }. Tap { $answer }.
idea-twos = Count the pairs in twos: double { $a } is { $answer }.

hint-double-five = Double the five first.
worked-double-five = Double 5 is 10, and double { $rest } is { $twice }. Together they make { $answer }. Tap { $answer }.
idea-double-five = Double 5 is 10, and double { $rest } is { $twice }. Together they make { $answer }.

hint-split = Double the tens first. Put them together.
worked-split = The tens double to { $tens }, and the ones double to { $ones }. Together they make { $answer }. Tap { $answer }.
idea-split = The tens double to { $tens }, and the ones double to { $ones }. Together they make { $answer }.

hint-only-tens = There are only tens. Put them together.
worked-only-tens = Twice as many tens: { $a } and { $a } make { $answer }. Tap { $answer }.
idea-only-tens = Twice as many tens: { $a } and { $a } make { $answer }.

hint-jumps = Start at { $a }. Add { $a } again, in easy jumps.
worked-jumps = Start at { $a }. Add { $a } again, in easy jumps. #You land on { $answer }. Tap { $answer }.
idea-jumps = Start at { $a }. Add { $a } again, in easy jumps. #You land on { $answer }.

## The treasure

treasure = Little pet
treasure-gold = Golden little pet
earned = { $name } earned the little pet! Try it on.
    .said = You earned the little pet! Try it on.
earned-gold = { $name } earned the golden little pet! Try it on.
    .said = You earned the golden little pet! Try it on.

## For adults

advice = Hold up the same number of fingers on each hand, or put coins in front of a mirror.
habit-repeats = { $name } possibly repeats the number instead of doubling it.
group-repeats = Doubles: possibly repeats the number instead of doubling it
remedy-repeats = Lay out the number, then lay it out again beside it, and count both lots.
habit-one-under = { $name } possibly lands one under the double.
group-one-under = Doubles: possibly lands one under the double
remedy-one-under = Lay the two lots out as pairs and count in twos: a double is always even.
habit-one-over = { $name } possibly lands one over the double.
group-one-over = Doubles: possibly lands one over the double
remedy-one-over = Lay the two lots out as pairs and count in twos: a double is always even.
habit-ten-lost = { $name } possibly loses the new ten when doubling the ones.
group-ten-lost = Doubles: possibly loses the new ten when doubling the ones
remedy-ten-lost = Make the number twice from bundles of ten and loose ones, and bundle ten of the loose ones.
written = double { $a }
