### Adding as putting together, and counting all.

title = Put them together
goal = Let's put two lots together, and see how many that makes.

watch-1 = I have two apples. You have one. How many together?
watch-1-then = |One, |two, |three. Two and one make three.
watch-2 = This sign is called plus. It means put together. Three plus two.
watch-2-then = |One, |two, |three, and keep going: |four, |five. Three plus two is five.
watch-3 = Two stars and four stars. Touch them all. Do not stop at the gap!

other-title = All in one frame
other-1 = Two apples here, and two there. Let's put them all in one frame.
other-1-then = |One, |two, |three, |four. Now they are one lot of four.
other-2 = Three are on the bus. One more is coming.
other-2-then = Now four are on the bus. Three and one make four.
other-3 = Move three stars and two stars into the frame. How many is that?

try = Count the first lot, and keep going into the second.
play = Put your roll and the heart together.
talk-1 = One and four. If we swap the plates, will we get the same total?
talk-2 = These dice make six. Which other two dice make six?
learned = You can put two lots together and find the total.
