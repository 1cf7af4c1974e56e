### The next number is one more; going back, it is one less.

title = One more, one less
goal = Let's step along the numbers, up and down.

watch-1 = I slide one more bead each time. What comes next?
watch-1-then = |One, |two, |three, |four. The next number is one more.
watch-2 = Here are seven. Now I slide them back. What comes next?
watch-2-then = |Six, |five, |four. Each time there is one less.
watch-3 = You need not start at one. Count on from five.

other-title = Hop along the path
other-1 = The numbers live in a line, always in the same order. Let's hop!
other-1-then = |One, |two, |three, |four. Each hop lands on the next number.
other-2 = Now I hop back, like a rocket counting down. I start at five.
other-2-then = |Four, |three, |two. Each hop back is one less.
other-3 = Start on three, and make three hops. Say each number.

try = Say the numbers. Are they going up, or down?
play = You are the referee.
talk-1 = What comes next? And what would come before the first tower?
talk-2 = Three, two, one. What is one less than one?
learned = You can count up and down from any number to ten.
