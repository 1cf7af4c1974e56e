### What several audiences share.

# Between the items of a list.
comma = { ", " }
# Between the numbers of a sum that is read aloud.
plus = { " plus " }
back = Back
cancel = Cancel
done = Done
try-again = Try again
# A label, and what it is about.
labelled = { $label }: { $value }
score = { $right } of { $asked }
skill = Skill
# This language's own name for itself.
language = English
