title = Even or odd

ask = Is { $a } even or odd?
ask-errand = Can the buns all pair up? Is { $a } even or odd?
ask-sum = Put { $a } and { $b } together. Is that even or odd?
hint = Move them into pairs. Is one left over?
right-even = Yes! { $total } is even.
right-odd = Yes! { $total } is odd.
slip-tens-digit = Never mind the tens digit.
slip-tens-digit-pairs = Look at the dots, not the digits.
slip-counts-pairs = Even or odd is about leftovers.

## Strategies

worked =
    { $answer ->
        [even] Every dot has a partner, so { $total } is even. Tap even.
       *[odd] One dot is left over, so { $total } is odd. Tap odd.
    }
idea =
    { $answer ->
        [even] { $total } is even: every dot has a partner.
       *[odd] { $total } is odd: one is left over.
    }

hint-ones-digit = Tens always pair up, so look at the ones. Is one left over?
worked-ones-digit =
    { $answer ->
        [even] Only the ones decide. { $ones } is even, so { $total } is even. Tap even.
       *[odd] Only the ones decide. { $ones } is odd, so { $total } is odd. Tap odd.
    }
idea-ones-digit =
    { $answer ->
        [even] Only the ones decide. { $ones } is even, so { $total } is even.
       *[odd] Only the ones decide. { $ones } is odd, so { $total } is odd.
    }

hint-no-ones = Tens always pair up, so look at the ones. Is one left over?
worked-no-ones = There are no ones to be left over, so { $total } is even. Tap even.
idea-no-ones = There are no ones to be left over, so { $total } is even.

hint-zero = There are no dots. Is one left over?
worked-zero = None is left over, so { $total } is even. Tap even.
idea-zero = None is left over, so { $total } is even.

## The treasure

treasure = Bow tie
treasure-gold = Golden bow tie
earned = { $name } earned the bow tie! Try it on.
    .said = You earned the bow tie! Try it on.
earned-gold = { $name } earned the golden bow tie! Try it on.
    .said = You earned the golden bow tie! Try it on.

## For adults

advice = Pair up a handful of socks or spoons, and look for one with no partner.
habit-tens-digit = { $name } possibly judges even or odd by the tens digit.
group-tens-digit = Even or odd: possibly judges even or odd by the tens digit
remedy-tens-digit = Pair up ten coins to show that a ten always pairs off, so only the ones matter.
habit-counts-pairs = { $name } possibly judges even or odd by the number of pairs.
group-counts-pairs = Even or odd: possibly judges even or odd by the number of pairs
remedy-counts-pairs = Pair things up and ask only: "Is one left over?"
written = { $sum } even or odd
