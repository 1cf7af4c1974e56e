### Counting: each thing once, and the last number tells how many.

title = How many?
goal = Let's find out how many there are, by counting.

watch-1 = Look, some stars! I will count each star just once.
watch-1-then = |One, |two, |three. The last number tells how many. Three stars!
watch-2 = Now some dots. I must not miss any.
watch-2-then = |One, |two, |three, |four, |five. I stopped at five, so there are five.
watch-3 = Your turn! Touch each apple, and count with me.

other-title = Move it to count it
other-1 = I keep losing my place. So I will move each apple as I count it.
other-1-then = |One, |two, |three. None is left outside. Three apples!
other-2 = Move each star into the frame. Count as each one lands.

try = Touch every dot once. The last number is the answer.
play = Count the dots on each roll.
talk-1 = Here are six stars. If we count from the other end, will there still be six?
talk-2 = The robot counted these and said eight. What could have gone wrong?
learned = You can count to find out how many.
