### The list of lessons. The lessons themselves are notebooks, in this language's "lessons" folder.

next = Next: { $lesson }
next-for = Next for { $name }: { $lesson }
# Before the list of children.
for = For
do-next = ★ Do this next

## How a child stands with a lesson

not-met = Not met yet
learning = Still learning
going-well = Going well
mastered = Mastered

## The buttons in a lesson

explore = Open the picture
play = Play
practice = Practise
report = See how it went
