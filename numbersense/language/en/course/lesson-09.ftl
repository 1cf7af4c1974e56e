### A teen number is one ten and some ones.

title = Ten and some more
goal = Let's find the ten that hides in every teen number.

watch-1 = That is a lot to count! I will gather ten first.
watch-1-then = |Ten, and three more: |eleven, |twelve, |thirteen.
watch-2 = Ten stuck together make a rod. Here is one rod and three ones.
watch-2-then = Ten and three is thirteen. The 1 in 13 means one ten.
watch-3 = What number is this? Start with the ten.

other-title = The hidden ten
other-1 = A full frame is ten. No need to count it!
other-1-then = Two more go in the next frame. Ten and two is twelve.
other-2 = One row of beads is ten. I slide them all, and then two more.
other-2-then = |Ten, |and two. Ten is hiding inside twelve!
other-3 = Now you make fifteen, with a ten and a five.

try = The rod is ten. Count on from there.
play = Each roll is a ten and some ones.
talk-1 = The robot hears "fourteen" and writes 41. What would you tell it?
talk-2 = Ten and nine. What happens if one more comes?
learned = You can see a teen number as ten and some more.
