### Taking away, and counting what is left.

title = Taking away
goal = Let's see how many are left when some go away.

watch-1 = I have four apples, and I am hungry. I will eat one.
watch-1-then = Crunch! Three are left. Four take away one is three.
watch-2 = Six take away two. Two will go in the basket.
watch-2-then = |I count only what is left: |one, |two, |three, |four.
watch-3 = Here are five apples. Put three in the basket. How many are left?

other-title = Hop back
other-1 = Taking away is like hopping back. I stand on five, and take away two.
other-1-then = Two hops back: |four, |three. I land on three.
other-2 = Stand on six, and hop back three times. Where do you land?

try = Take some away. Then count the others.
play = Take the part from the whole.
talk-1 = Six apples, and two get eaten. Make up your own story for six take away two.
talk-2 = Three apples, and all three get eaten. How many are left? Is that always so?
learned = You can take some away and say how many are left.
