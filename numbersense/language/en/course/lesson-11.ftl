### Stories in which the change is unknown.

title = What happened?
goal = Let's be detectives, and find the missing part of a story.

watch-1 = You had seven stars. Some more came, and now you have nine. The mystery is in the sack!
watch-2 = I act it out. I start with seven, and bring more until there are nine.
watch-2-then = Two had to come. The answer is what came, not what there is now.
watch-3 = You had nine apples. Some were eaten, and two are left.
watch-3-then = Seven had to go, to leave just two.
watch-4 = Six stars, and then ten. Bring more until there are ten. How many came?

other-title = Find the missing part
other-1 = I had five, and now I have eight. Eight is the whole, and five is one part.
other-1-then = The part that came is three. Five and three make eight.
other-2 = The top train is before: nine. The bottom train is after: six.
other-2-then = The gap shows what went away. Three!
other-3 = I had eight, and I kept six. Move six to the plate. Which part went?

try = Think: what was there first, and what is there now?
play = You are the referee.
talk-1 = Make up a story for this picture, in which some go away.
talk-2 = This story has the word "more", so the robot adds seven and nine. Can that be right?
learned = You can work out how many came, or how many went.
