title = How many more

ask = How many more is { $larger } than { $smaller }?
ask-errand = The bridge needs { $larger }, and it has { $smaller }. How many more?
ask-beats = { $a } beats { $b }. By how much?
ask-short = { $a } falls short of { $b }. By how much?
hint = How many have no partner? Touch and count them.
worked = { $larger } is { $answer } more than { $smaller }. Tap { $answer }.
right = Yes! { $larger } is { $answer } more than { $smaller }.
idea =
    { $answer ->
        [one] { $answer } has no partner, so { $larger } is { $answer } more than { $smaller }.
       *[other] { $answer } have no partner, so { $larger } is { $answer } more than { $smaller }.
    }
slip-larger = That is all of it. We want only the extra.
slip-adds = That is more than either number.

## Strategies

hint-none = Look at both numbers. Does one have any extra?
worked-none = They are the same, so the difference is { $answer }. Tap { $answer }.
idea-none = They are the same, so the difference is { $answer }.
right-none = Yes! They are the same.

hint-count-up = Count up from { $smaller } to { $larger }. Add up the jumps.
worked-count-up = Count up from { $start } to { $larger }. Add up the jumps: { $jumps } makes { $answer }. Tap { $answer }.
idea-count-up = Count up from { $start } to { $larger }. Add up the jumps: { $jumps } makes { $answer }.

hint-take-away = It is quicker to take { $smaller } away from { $larger }.
worked-take-away = { $larger } take away { $smaller } leaves { $answer }. Tap { $answer }.
idea-take-away = { $larger } take away { $smaller } leaves { $answer }, so it is { $answer } more.

hint-count-along = Count up from { $smaller } to { $larger }. How far is it?
worked-count-along = Count up from { $start } to { $larger }. #The jumps make { $answer }. Tap { $answer }.
idea-count-along = Count up from { $start } to { $larger }. #The jumps make { $answer }.

## The treasure

treasure = Rainbow
treasure-gold = Golden rainbow
earned = { $name } earned the rainbow! Try it on.
    .said = You earned the rainbow! Try it on.
earned-gold = { $name } earned the golden rainbow! Try it on.
    .said = You earned the golden rainbow! Try it on.

## For adults

advice = Lay out forks and spoons in two rows, and ask: "How many have no partner?"
habit-larger = { $name } possibly gives the larger number when asked "how many more".
group-larger = How many more: possibly gives the larger number when asked "how many more"
remedy-larger = Pair up two rows of things, and ask "How many have no partner?" instead.
habit-adds = { $name } possibly adds the numbers when asked "how many more".
group-adds = How many more: possibly adds the numbers when asked "how many more"
remedy-adds = Build two towers, and snap off the part of the taller one that sticks up.
written = from { $smaller } to { $larger }
