### The list of lessons.

title = Lessons
title-for = Lessons for { $name }
# Before the list of classes and children.
for = For
ages = Ages { $low } to { $high }
do-next = ★ Do this next
order = The lessons are in the order to teach them. A lesson’s number is only its name.

## How a child or a class stands with a lesson

tried = Tried
done = ✓ Done
known = ✓ Knows this already
likely = Probably too easy
taught = ✓ Taught
