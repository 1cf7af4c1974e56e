title = Taking away

ask = What is { $a } take away { $b }?
ask-hearts = Cross off { $b } of the { $a }. How many are left?
ask-hearts-gentle = Pop { $b } of the { $a }. How many are left?
ask-soldiers = { $b } of the { $a } fell. How many still stand?
hint = Touch and count the ones that are not crossed out.
hint-path = Start at { $a }. Touch to hop back { $b }.
worked = { $a } take away { $b } leaves { $answer }. Tap { $answer }.
right = You took { $b } away and found { $answer }!
idea =
    { $answer ->
        [one] Take { $b } away from { $a }, and { $answer } is left.
       *[other] Take { $b } away from { $a }, and { $answer } are left.
    }
slip-one-over = Nearly! Take all { $b } away.
slip-one-under =
    { $b ->
        [one] Nearly! Only { $b } goes.
       *[other] Nearly! Only { $b } go.
    }
slip-adds = Taking away leaves fewer.
slip-smaller-from-larger = There are too few ones, so a ten must help.

treasure = Cape
treasure-gold = Golden cape
earned = { $name } earned the cape! Try it on.
earned-gold = { $name } earned the golden cape! Try it on.

## For adults

advice = Line up some toys, knock a few over, and ask how many still stand.
home-game = Paper ball. Stand up eight toys each and take turns to throw a ball of paper. After each throw, say how many fell and how many still stand.
habit-one-over = { $name } possibly counts back one short, by saying the starting number as the first count.
group-one-over = Taking away: possibly counts back one short, by saying the starting number as the first count
remedy-one-over = Take things away one at a time, and say how many are left after each.
habit-one-under = { $name } possibly counts back one too far.
group-one-under = Taking away: possibly counts back one too far
remedy-one-under = Put up a finger for each one taken away, and stop when the fingers match.
habit-adds = { $name } possibly adds instead of taking away.
group-adds = Taking away: possibly adds instead of taking away
remedy-adds = Act it out with snacks, and ask first: "Will there be more, or fewer?"
habit-smaller-from-larger = { $name } possibly takes the smaller ones digit from the larger, whichever comes first.
group-smaller-from-larger = Taking away: possibly takes the smaller ones digit from the larger, whichever comes first
remedy-smaller-from-larger = Make the first number from bundles of ten and loose ones. When the ones run out, undo a bundle.
