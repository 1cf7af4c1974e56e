### A teen number is one ten and some ones.

title = Ten and some more
goal = Let's find the ten that hides in every teen number.

watch-1 = That is a lot to count! I will gather ten first.
watch-1-then = |Ten, and three more: |eleven, |twelve, |thirteen.
watch-2 = Ten stuck together make a rod. Here is one rod and three ones.
watch-2-then = Ten and three is thirteen. The 1 in 13 means one ten.
watch-3 = Touch the ten first, and then the ones. What number is it?

other-title = The hidden zero
other-1 = A full frame is ten. No need to count it!
other-1-then = Two more go in the next frame. Ten and two is twelve.
other-2 = Here is a card for ten, and a card for two. Watch the zero.
other-2-then = The two covers the zero. Ten is still hiding inside twelve!
other-3 = Ten and five. Touch to slide the cards together.

try = The rod is ten. Count on from there.
play = Each roll is a ten and some ones.
talk-1 = The robot hears "fourteen" and writes 41. What would you tell it?
talk-2 = Ten and nine. What happens if one more comes?
learned = You can see a teen number as ten and some more.
