title = Next number

ask = { $a }, { $middle }, { $b }. What comes next?
hint = Hop along, and count on with me.
hint-back = Hop along, and count back with me.
hint-hops-on = Each is { $step } more. Make the jumps.
hint-hops-back = Each is { $step } less. Make the jumps.
worked = { $a }, { $middle }, { $b }, { $answer }. Tap { $answer }.
right = Yes! { $answer } comes next.
idea = Each number is { $step } more: { $a }, { $middle }, { $b }, { $answer }.
idea-back = Each number is { $step } less: { $a }, { $middle }, { $b }, { $answer }.
idea-hops-back = Each number is { $step } less: { $a }, { $middle }, { $b }, { $answer }.
slip-by-one = These steps are bigger.
slip-turns-round = These go down.
slip-wrong-ten = Look at the tens.

treasure = Kite
treasure-gold = Golden kite
earned = { $name } earned the kite! Try it on.
    .said = You earned the kite! Try it on.
earned-gold = { $name } earned the golden kite! Try it on.
    .said = You earned the golden kite! Try it on.

## For adults

advice = Count together from any number, forwards and back, and stop just before a new ten for the child to go on.
habit-by-one = { $name } possibly goes back to ones when counting in 2s, 5s or 10s.
group-by-one = Next number: possibly goes back to ones when counting in 2s, 5s or 10s
remedy-by-one = Count pairs of socks or hands of fingers, and touch a whole group for each number.
habit-turns-round = { $name } possibly turns round when counting back.
group-turns-round = Next number: possibly turns round when counting back
remedy-turns-round = Count down the stairs, or to a rocket's launch, from a different number each time.
habit-wrong-ten = { $name } possibly goes to the wrong ten when counting across a ten.
group-wrong-ten = Next number: possibly goes to the wrong ten when counting across a ten
remedy-wrong-ten = On a hundred square, follow the end of one row to the start of the next with a finger.
