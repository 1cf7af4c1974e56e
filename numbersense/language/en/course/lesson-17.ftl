### Taking away across ten, in two steps.

title = Back through ten
goal = Let's take away in two easy steps, with a rest at ten.

watch-1 = Thirteen is ten and three. So taking away three is easy.
watch-1-then = The loose ones go, and ten is left.
watch-2 = Thirteen take away five. The three loose ones are not enough.
watch-2-then = |Three go, to get to ten. |Then two more, from the ten. Eight are left.
watch-3 = Fourteen take away six. Get back to ten first.

other-title = Two jumps back
other-1 = For twelve take away five, I break up the five. Two of it will get me to ten.
other-1-then = Then there are still three to take away.
other-2 = I stand on twelve, and jump back.
other-2-then = |Two back to ten. |Three back to seven.
other-3 = Thirteen take away four. Stop at ten on the way.

try = Take enough to get to ten. Then take the rest.
play = Go back through ten.
talk-1 = Fifteen take away seven. How would you break up the seven? Why?
talk-2 = Here is another way to do thirteen take away nine. How does it work?
learned = You can take away by going back through ten.
