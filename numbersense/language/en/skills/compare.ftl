title = Higher or lower

ask = Is { $a } higher than { $b }, lower, or the same?
# Once the child is sure, and has heard it in full.
ask-quick = { $a } against { $b }?
ask-totals = Who starts? Is { $a } higher than { $b }, lower, or the same?
ask-hearts = Look at the hearts. Is { $a } higher than { $b }, lower, or the same?
ask-hearts-gentle = Look at the balloons. Is { $a } higher than { $b }, lower, or the same?
ask-soldiers = Look at the soldiers. Is { $a } higher than { $b }, lower, or the same?
ask-soldiers-gentle = Look at the skittles. Is { $a } higher than { $b }, lower, or the same?
ask-dice = Look at the dice. Is { $a } higher than { $b }, lower, or the same?
ask-make-higher = Make any number that is higher than { $b }.
ask-make-lower = Make any number that is lower than { $b }.
ask-make-same = Make the same number as { $b }.
hint = Move each red one under a blue one. Are any left over?
right-higher = Yes! { $a } is higher than { $b }.
right-lower = Yes! { $a } is lower than { $b }.
right-same = Yes! { $a } and { $b } are the same.
slip-ones-digit = The ones matter least.
slip-opposite = We are asking about { $a }.
slip-tie-wins = Look again.

## Strategies

worked =
    { $answer ->
        [higher] The row of { $a } has more. So { $a } is the higher number. Tap higher.
        [lower] The row of { $a } has fewer. So { $a } is the lower number. Tap lower.
       *[same] { $a } and { $b } match exactly. Tap the same.
    }
idea =
    { $answer ->
        [higher] The row of { $a } has more, with dots left over. So { $a } is the higher number.
        [lower] The row of { $a } has fewer, and runs out first. So { $a } is the lower number.
       *[same] Every dot has a partner, so they are the same.
    }

hint-places =
    { $highest ->
        [1] Look at the tens first. If they match, look at the ones.
        [2] Look at the hundreds first. If they match, look at the tens.
       *[other] Look at the thousands first. If they match, look at the hundreds.
    }
worked-places =
    { $answer ->
        [higher]
            { $place ->
                [0] The ones decide. { $a } has more ones, so it is higher. Tap higher.
                [1] The tens decide. { $a } has more tens, so it is higher. Tap higher.
                [2] The hundreds decide. { $a } has more hundreds, so it is higher. Tap higher.
               *[other] The thousands decide. { $a } has more thousands, so it is higher. Tap higher.
            }
       *[lower]
            { $place ->
                [0] The ones decide. { $a } has fewer ones, so it is lower. Tap lower.
                [1] The tens decide. { $a } has fewer tens, so it is lower. Tap lower.
                [2] The hundreds decide. { $a } has fewer hundreds, so it is lower. Tap lower.
               *[other] The thousands decide. { $a } has fewer thousands, so it is lower. Tap lower.
            }
    }
idea-places =
    { $answer ->
        [higher]
            { $place ->
                [0] The ones decide. { $a } has more ones, so it is higher.
                [1] The tens decide. { $a } has more tens, so it is higher.
                [2] The hundreds decide. { $a } has more hundreds, so it is higher.
               *[other] The thousands decide. { $a } has more thousands, so it is higher.
            }
       *[lower]
            { $place ->
                [0] The ones decide. { $a } has fewer ones, so it is lower.
                [1] The tens decide. { $a } has fewer tens, so it is lower.
                [2] The hundreds decide. { $a } has fewer hundreds, so it is lower.
               *[other] The thousands decide. { $a } has fewer thousands, so it is lower.
            }
    }

hint-places-match =
    { $highest ->
        [1] Look at the tens first. If they match, look at the ones.
        [2] Look at the hundreds first. If they match, look at the tens.
       *[other] Look at the thousands first. If they match, look at the hundreds.
    }
worked-places-match = Every digit matches, so they are the same. Tap the same.
idea-places-match = Every digit matches, so they are the same.
slip-tie-wins-places-match = Check every digit.

ask-signs = Is { $a } greater than, equal to, or less than { $b }?
right-signs =
    { $answer ->
        [higher] Yes! { $a } is greater than { $b }.
        [lower] Yes! { $a } is less than { $b }.
       *[same] Yes! { $a } is equal to { $b }.
    }
worked-signs =
    { $answer ->
        [higher] { $a } is greater than { $b }. The sign opens to the greater number. Tap greater than.
        [lower] { $a } is less than { $b }. The sign opens to the greater number. Tap less than.
       *[same] { $a } is equal to { $b }. Tap equal to.
    }
slip-opposite-signs = The sign opens to the greater number.

## The treasure

treasure = Medal
treasure-gold = Golden medal
earned = { $name } earned the medal! Try it on.
    .said = You earned the medal! Try it on.
earned-gold = { $name } earned the golden medal! Try it on.
    .said = You earned the golden medal! Try it on.

## For adults

advice = Build two towers of bricks side by side, and ask which is higher before counting.
habit-ones-digit = { $name } possibly lets the ones digit decide which number is higher.
group-ones-digit = Higher or lower: possibly lets the ones digit decide which number is higher
remedy-ones-digit = Make both numbers from bundles of ten straws and loose ones, and compare the bundles first.
habit-opposite = { $name } possibly mixes up higher and lower.
group-opposite = Higher or lower: possibly mixes up higher and lower
remedy-opposite = Build both numbers as towers, and say the whole sentence: "5 is higher than 3".
habit-tie-wins = { $name } possibly takes equal numbers as a win.
group-tie-wins = Higher or lower: possibly takes equal numbers as a win
remedy-tie-wins = Lay out two equal rows of coins and pair them up: none is left over.
written = { $a } compared with { $b }
