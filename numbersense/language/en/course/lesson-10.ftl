### Counting on from the larger number.

title = Count on
goal = Let's add without starting from one.

watch-1 = Seven plus two. I know that I have seven, so I start there.
watch-1-then = |Eight, |nine. Just two hops! Seven plus two is nine.
watch-2 = Two plus nine would take nine hops. What if I swap them?
watch-2-then = The total is the same. So always start with the bigger number.
watch-3 = Twelve plus three. Start on twelve, and hop on three.

other-title = One more gets on
other-1 = Six are on the bus. We need not count them again. Two more are coming.
other-1-then = |Seven, |eight. Each new one gets the next number.
other-2 = Eight are on the bus. Two more are coming. Count as they come.

try = Start with the bigger number. The first hop is the next number.
play = Count on as you hop.
talk-1 = Which number would you start with here? Why?
talk-2 = For eight plus two, the robot says "eight, nine", and gets nine. What went wrong?
learned = You can add by counting on from the bigger number.
