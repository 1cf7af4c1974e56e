### The pairs that make ten.

title = Friends of ten
goal = Let's find the pairs of numbers that make ten.

watch-1 = This frame holds ten. Nine are in. Look at the empty box.
watch-1-then = One more fills it. Nine and one are friends of ten.
watch-2 = Now seven are in. I can see three empty boxes.
watch-2-then = Seven and three make ten.
watch-3 = What if the three come first?
watch-3-then = Then seven fill it. The same two friends!
watch-4 = Six are in. Say how many are missing, and then fill the frame.

other-title = As long as the ten train
other-1 = The top train is ten long. Mine is only eight.
other-1-then = I need two more to catch up. Eight and two make ten.
other-2 = Here are ten. They break into two parts, and one part is eight.
other-2-then = The other part is two. Fold down eight fingers, and see!
other-3 = This train has seven. Add more, to make it ten.

try = The empty boxes show the other part of ten.
play = Find each roll's friend of ten.
talk-1 = Show five fingers. How many must your partner show, to make ten together?
talk-2 = What is the same about these trains? What is different?
learned = You know the pairs that make ten.
