### A child's worksheet, and the answers to it.

dated = Number practice, { DAY($day, pattern: "d MMMM y") }
colour-in = All done? Colour them in!

## What to do. An adult may read it out, and the first one is always done already.

count = Count them. Write how many.
count-draw = Draw this many dots.
glance = Ring the parts that you can see at once. Write how many in all.
glance-find = Take a quick look. Ring the one that matches.
compare = Ring the one that is more.
compare-signs = Write the sign that fits: < or = or >
sequence = Write the number that comes next.
sequence-gap = Write the missing number.
add = Write how many there are altogether.
parity-pairs = Ring the pairs. Then ring even or odd.
parity = Ring even or odd.
double = Write the double.
double-spots = Draw the same spots on the other side. Write how many in all.
subtract = Write how many are left.
bond-draw = Draw the missing dots. Write how many you drew.
bond = Two parts make the top number. Write the missing part.
bond-sum = Write the missing number.
story = Read the story, or listen to it. Write the answer.
difference = How many more are there on top? Write it in the box.
difference-jump = How many more is the larger number? Write the jump.
number-line = Mark where the number lives on the line.
number-line-read = Write the number that the arrow points to.
place-value = Write the number that the blocks make.
place-value-split = Write how many tens and how many ones.
half = Share it fairly. Write how many each one gets.
half-colour = Colour half of them. Write how many you coloured.
balance = Make both sides the same. Write the missing number.
groups = Write how many there are in all.
groups-draw = Draw the same on every plate. Write how many in all.

## For the adult

answers = Answers for { $name }
answers-note = For the worksheets of { DAY($day, pattern: "d MMMM y") }. The first one in each part is an example, and has no number.
