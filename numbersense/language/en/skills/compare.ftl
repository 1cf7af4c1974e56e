title = Higher or lower

ask = Is { $a } higher than { $b }, lower, or the same?
ask-totals = Who starts? Is { $a } higher than { $b }, lower, or the same?
ask-hearts = Who has more hearts? Is { $a } higher than { $b }, lower, or the same?
ask-hearts-gentle = Who has more balloons? Is { $a } higher than { $b }, lower, or the same?
ask-soldiers = Who has more soldiers? Is { $a } higher than { $b }, lower, or the same?
ask-soldiers-gentle = Who has more skittles? Is { $a } higher than { $b }, lower, or the same?
ask-dice = Look at the dice. Is { $a } higher than { $b }, lower, or the same?
hint = Match them up. Which row has more?
hint-tens = Look at the full tens first. Is { $a } higher than { $b }?
hint-ones = The tens match, so look at the ones.
worked-higher = { $a } has more than { $b }, so it is higher. Tap higher.
worked-lower = { $a } has fewer than { $b }, so it is lower. Tap lower.
worked-same = { $a } and { $b } match exactly. Tap the same.
right-higher = Yes! { $a } is higher than { $b }.
right-lower = Yes! { $a } is lower than { $b }.
right-same = Yes! { $a } and { $b } are the same.
idea-higher = { $a } has dots left over, so { $a } is higher than { $b }.
idea-lower = { $a } runs out first, so { $a } is lower than { $b }.
idea-same = Every dot has a partner, so they are the same.
slip-ones-digit = The tens matter most.
slip-opposite = We are asking about { $a }.
slip-tie-wins = Look for one with no partner.

treasure = Medal
treasure-gold = Golden medal
earned = { $name } earned the medal! Try it on.
earned-gold = { $name } earned the golden medal! Try it on.

## For adults

advice = Build two towers of bricks side by side, and ask which is higher before counting.
home-game = Quick Heart Battle. Each player draws three hearts and rolls a die to fill each one. Take turns to roll, then choose a heart that the roll is higher than, and cross it off.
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
