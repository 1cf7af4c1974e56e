title = Halves

ask = What is half of { $a }?
ask-share = Share { $a } fairly with Owl.
hint = Share them: one each, and again.
hint-ten = Give five each first.
hint-tens = Share the tens first.
worked = { $answer } and { $answer } make { $a }. Tap { $answer }.
right = Yes! Half of { $a } is { $answer }.
idea = Half is two fair shares. Half of { $a } is { $answer }.
slip-doubles = Half is smaller.
slip-whole = That is all of it.
slip-odd-ten = Share every ten.

treasure = Ice cream
treasure-gold = Golden ice cream
earned = { $name } earned the ice cream! Try it on.
    .said = You earned the ice cream! Try it on.
earned-gold = { $name } earned the golden ice cream! Try it on.
    .said = You earned the golden ice cream! Try it on.

## For adults

advice = Share a snack between two, one each at a time. Ask first how many each will get, and check by doubling.
habit-doubles = { $name } possibly doubles instead of halving.
group-doubles = Halves: possibly doubles instead of halving
remedy-doubles = Fold a strip of dots in two and open it again, saying “half” and “double”.
habit-whole = { $name } possibly gives the whole instead of half.
group-whole = Halves: possibly gives the whole instead of half
remedy-whole = Share between two plates, and ask how many are on just one.
habit-odd-ten = { $name } possibly drops the odd ten when halving a number such as 34.
group-odd-ten = Halves: possibly drops the odd ten when halving a number such as 34
remedy-odd-ten = Share bundles of ten, and undo the last bundle to give five each.
written = half of { $a }
