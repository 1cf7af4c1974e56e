title = Equal groups

ask =
    { $a } { $a ->
        [one] group
       *[other] groups
    } of { $b }. How many in all?
ask-rows = { $a } rows of { $b }. How many in all?
ask-lay = { $a } plates of { $b }. How many in all?
ask-lay-job = { $a } beds of { $b }. How many in all?
ask-jump = { $a } jumps of { $b }. Where do you land?
hint = Touch each group and count in { $b }s.
    .said = Touch each group and count in steps of { $b }.
hint-rows = Touch each row and count in { $b }s.
    .said = Touch each row and count in steps of { $b }.
hint-jumps = Make one jump for each group.
worked =
    { $a } { $a ->
        [one] group
       *[other] groups
    } of { $b }: that is { $answer }. Tap { $answer }.
worked-rows = { $a } rows of { $b } make { $answer }. Tap { $answer }.
right =
    Yes! { $a } { $a ->
        [one] group of { $b } makes
       *[other] groups of { $b } make
    } { $answer }.
right-rows = Yes! { $a } rows of { $b } make { $answer }.
idea = Every group has { $b }, so count in { $b }s. That makes { $answer }.
    .said = Every group has { $b }, so count in steps of { $b }. That makes { $answer }.
idea-rows = Every row has { $b }, so count in { $b }s. That makes { $answer }.
    .said = Every row has { $b }, so count in steps of { $b }. That makes { $answer }.
slip-adds = Every group counts.
slip-adds-rows = Every row counts.
slip-group-out = Count each group once.
slip-group-out-rows = Count each row once.

treasure = Lightning shoes
treasure-gold = Golden lightning shoes
earned = { $name } earned the lightning shoes! Try them on.
    .said = You earned the lightning shoes! Try them on.
earned-gold = { $name } earned the golden lightning shoes! Try them on.
    .said = You earned the golden lightning shoes! Try them on.

## For adults

advice = Look for things that come in equal groups, such as shoes, wheels and eggs, and count them a group at a time.
habit-adds = { $name } possibly adds the number of groups to their size.
group-adds = Equal groups: possibly adds the number of groups to their size
remedy-adds = Lay out the groups on plates, and say “3 plates with 4 on each” before counting.
habit-group-out = { $name } possibly counts one group too many or too few.
group-group-out = Equal groups: possibly counts one group too many or too few
remedy-group-out = Put up a finger for each group while counting in steps.
written =
    { $a } { $a ->
        [one] group
       *[other] groups
    } of { $b }
