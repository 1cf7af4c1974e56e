### The grown-up's part of Today, and playing on paper.

did = What { $name } did
score = { $right } of { $asked } right first time.
lesson = Lesson “{ $lesson }”
teacher = The teacher’s work
ask = Ask
how = Then: “How did you know?” The answer is { $answer }.
game = Tonight, with a die and a pencil: { $game }

play = Play on paper
title = For the grown-up
now-and-then = Now and then, ask
another-question = Another question
another-game = Another game
played = We played on paper
counted = That counts as a day on the island.

## Questions to ask aloud, where the screen's own need a picture

ask-count = Can you draw exactly { $answer } dots?
ask-glance = Can you draw { $answer } dots so that I see how many without counting?
ask-number-line = Draw a line from 0 to { $b }. Where does { $a } live?
ask-place-value = What is { $written }?

## What to ask during a game, whatever the dice show

count-1 = How many dots? Can you tell without counting?
count-2 = What would one more be?
count-3 = Who has more left? How do you know?
compare-1 = Which is higher? How do you know?
compare-2 = What would you have to roll to win this one?
compare-3 = Is there a number between those two?
sequence-1 = Where will you land? Say it before you move.
sequence-2 = Which number comes just before yours?
sequence-3 = Who is ahead? Count from them to me.
add-1 = What will the total be? Say it before you count.
add-2 = Which number is easier to start from?
add-3 = What do you hope to roll next? Why?
subtract-1 = How many will be left? Say it before you count.
subtract-2 = How could adding check that?
subtract-3 = Could one roll finish it? Which?
bond-1 = How many more do you need?
bond-2 = Can you split that number another way?
bond-3 = If one part grows by one, what happens to the other?
double-1 = What is double that? Show me on two hands.
double-2 = Which roll do you still need?
double-3 = Why is there no 7 on the list?
difference-1 = Who has more? How many more?
difference-2 = How many would make them the same?
difference-3 = What if we both had one more?
parity-1 = Even or odd? Guess before you pair them.
parity-2 = What would one more make it?
parity-3 = What do two odd numbers make together?
balance-1 = Which side is more just now?
balance-2 = Can you tell what is missing without adding up?
balance-3 = Read the whole line to me. What does = mean?
groups-1 = How many groups? How many in each?
groups-2 = Can you count them a group at a time?
groups-3 = What if the two rolls changed places?
place-value-1 = How many tens, and how many ones?
place-value-2 = What would ten more be?
place-value-3 = Which digit matters more? Why?
