title = Tens and ones

ask = What number do the blocks make?
ask-build = Build { $answer }.
ask-jump-to = Jump to { $answer }.
hint = Count the biggest blocks first.
hint-trade = There are a lot of ones.
worked =
    { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    } make { $answer }. Tap { $answer }.
worked-hundreds =
    { $a } { $a ->
        [one] hundred
       *[other] hundreds
    }, { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    } make { $answer }. Tap { $answer }.
right =
    Yes! { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    } make { $answer }.
right-hundreds = Yes! That is { $answer }.
idea =
    Each rod is ten. { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    } make { $answer }.
idea-hundreds =
    { $a } { $a ->
        [one] hundred
       *[other] hundreds
    }, { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    } make { $answer }.
slip-swapped = Tens come before ones.
slip-counts-pieces = A rod is worth ten.
slip-counts-pieces-hundreds = A big square is worth a hundred.
slip-ten-lost = Look at all those ones!
slip-side-by-side = Look at all those ones!

treasure = Headphones
treasure-gold = Golden headphones
earned = { $name } earned the headphones! Try them on.
    .said = You earned the headphones! Try them on.
earned-gold = { $name } earned the golden headphones! Try them on.
    .said = You earned the golden headphones! Try them on.

## For adults

advice = Bundle straws in tens. Ask for a number in bundles and loose ones, then undo a bundle and ask if it is still the same.
habit-swapped = { $name } possibly swaps the tens and the ones.
group-swapped = Tens and ones: possibly swaps the tens and the ones
remedy-swapped = Build 24 and 42 side by side, and ask which has more bundles.
habit-counts-pieces = { $name } possibly counts a ten as one.
group-counts-pieces = Tens and ones: possibly counts a ten as one
remedy-counts-pieces = Undo a bundle and count it, then tie it again and count the bundles in tens.
habit-ten-lost = { $name } possibly loses the ten that ten ones make.
group-ten-lost = Tens and ones: possibly loses the ten that ten ones make
remedy-ten-lost = Whenever there are ten loose ones, bundle them and move the bundle to the tens.
habit-side-by-side = { $name } possibly writes 3 tens and 14 ones as 314.
group-side-by-side = Tens and ones: possibly writes 3 tens and 14 ones as 314
remedy-side-by-side = Build it, bundle ten of the ones, and only then write the number.
level-blocks = up to { $top }, with blocks
level-numerals = up to { $top }, with the places out of order
written =
    { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    }
written-hundreds =
    { $a } { $a ->
        [one] hundred
       *[other] hundreds
    }, { $middle } { $middle ->
        [one] ten
       *[other] tens
    } and { $b } { $b ->
        [one] one
       *[other] ones
    }
