### Choosing a group, or a few children, in place of the whole class.

title = Who is it for?
change = Choose a group, or a few children
group = Group
few = Or tick any children
these = These children
# $name is their class's.
some =
    { $count ->
        [one] { $count } child of { $name }
       *[other] { $count } children of { $name }
    }

## What is wrong with a notebook's `only`

no-group = { $room } has no group called "{ $name }".
no-child = { $room } has no child called "{ $name }".
empty-group = The group { $name } has no children.
how = Make it under “Groups and work”, or give a list of children’s names.
not-names = only= takes a group’s name or a list of children’s names, not { $given }.
needs-a-class = only= picks children from a class, so name the class too.
