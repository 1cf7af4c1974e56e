### The difference is the part with no partner.

title = How many more?
goal = Let's find out not just who has more, but how many more.

watch-1 = Six is more than four. But how many more? First I find partners.
watch-1-then = Four of them have partners. That part is the same in both rows.
watch-2 = Now I count only the ones with no partner.
watch-2-then = |One, |two. Six is two more than four. The difference is two.
watch-3 = Eight and five. Touch only the extra ones.

other-title = Catch up
other-1 = My train has five, and yours has three. How many do you need to catch up?
other-1-then = Two more! That gap is the difference.
other-2 = Now you stand on three, and I stand on five. Hop to catch me.
other-2-then = |One hop, |two hops. We were two apart.
other-3 = You are on four, and I am on seven. Hop to me, and count the hops.

try = Count only the ones with no partner.
play = How far apart are your two dice?
talk-1 = How many more has the top train? How many fewer has the bottom one?
talk-2 = If both trains get one more, what happens to the difference?
learned = You can say how many more one number is than another.
