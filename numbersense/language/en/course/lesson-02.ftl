### Comparing by matching one to one.

title = Higher or lower
goal = Let's find out who has more, by giving each one a partner.

watch-1 = Five and three. Which has more? I will find partners.
watch-1-then = Two on top have no partner. So five is more than three.
watch-2 = Now two and four. Watch the top row.
watch-2-then = The top row ran out first. It has fewer.
watch-3 = What about three and three?
watch-3-then = Everyone has a partner. They are the same!
watch-4 = Move each red one under a blue one. Which row has some left over?

other-title = The longer train
other-1 = Two trains start side by side. One is five long, and one is two.
other-1-then = The five train sticks out. It has more.
other-2 = A train of three, and a train of four.
other-2-then = The three train is shorter. It has fewer.
other-3 = Add to the short train, until they are the same.

try = The row with some left over has more. More makes a higher number.
play = Is your roll higher, lower or the same?
talk-1 = How can you tell which row has more, without counting?
talk-2 = The die shows six, and the heart shows four. Which other rolls would beat that heart?
learned = You can tell higher, lower and the same.
