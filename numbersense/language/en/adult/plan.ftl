### A teacher's plan for a class.

title = Groups and work: { $name }
change = Change
nobody = Nobody
no-children = This class has no children yet. Add them under “Children”, and then you can make groups and set work.
class-gone = The class { $name } is no longer in the records.

## Set work

work = Work for their Today
about-work = Each child meets it in their own Today, the oldest piece first, and on their worksheets.
set-work = Set work
for = For
whole-class = The whole class
work-set = The work is set: { $title }.
nobody-to-set-for = That group or child is no longer in the class. Choose who the work is for.
# $whom is the whole class, a group or a child.
open = { $whom }, from { DAY($first, pattern: "d MMM") } until { DAY($last, pattern: "d MMM") }.
closed = { $whom }, from { DAY($first, pattern: "d MMM") }. It has ended.
earlier = Earlier work
who = See who
done-count = { $count } done
begun-count = { $count } begun
not-begun-count = { $count } not begun
done = Done ({ $count })
begun = Begun ({ $count })
not-begun = Not begun ({ $count })
about-done = It is done after { $count } questions in Today or Practice. A score is the number that were right first time.
take-back = Take this work back…
ask-take-back =
    Take back “{ $title }” ({ $whom })? { $count ->
        [0] Everybody has done it.
        [one] One child has not finished it.
       *[other] { $count } children have not finished it.
    } Their answers stay.
yes-take-back = Yes, take it back
taken-back = The work has been taken back. The children’s answers are kept.
work-gone = This work has been taken back.

## Groups

groups = Groups
no-groups = There are no groups yet. Some will be suggested here when the children’s answers show a difference.
make = Make a group
new-group = A new group
group-name = Name
tick-members = Tick the children who are in it.
group-saved = The group { $name } is saved.
group-exists = This class already has a group called { $name }. Choose another name.
group-empty = Tick at least one child.
group-gone = That group has been deleted.
delete-group = Delete this group
ask-delete-group = Delete the group { $name }, and take back its work? Its children and their answers stay.
group-deleted = The group { $name } has been deleted.
# Names for groups, with commas between. None should sound better, bigger or faster than another.
group-names = Otters, Puffins, Badgers, Robins, Seals, Pandas, Koalas, Herons, Llamas, Beavers
suggested = Suggested as { $name }. { $reason }.
behind = They need more help
in-the-middle = They are with most of the class
ahead = They are ready for more
accept =
    { $count ->
        [one] Make this group
       *[other] Make these { $count } groups
    }
