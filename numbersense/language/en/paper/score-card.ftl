### What each face of a die fells in Double Trouble.

title = Double Trouble score card
note = Split a die if you like, but never add two. A double rolls again; the same double twice running hits your own army.
# Beside the 1, in place of the kinds of soldier that it fells.
nobody = Nobody
# $ways is a list of the two below.
split = Or split it: { $ways }
in-two = { $a } and { $b }
in-three = { $a }, { $b } and { $c }
between-ways = { "; " }
cross-off = No toy soldiers? Cross these off.   Name: ______________________
