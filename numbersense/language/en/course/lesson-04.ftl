### Seeing a number as two parts, without counting.

title = See it in a flash
goal = Let's see how many in a flash, by spotting the parts.

watch-1 = I do not need to count these. I look for small parts.
watch-1-then = |I see two, |and two more. That is four.
watch-2 = This box has rows of five. The top row is full.
watch-2-then = |A full row is five. |Five and two more is seven.
watch-3 = Say the parts that you see. Then touch the blue part.

other-title = Build it part by part
other-1 = Two is easy to see. Watch what comes next.
other-1-then = Another two! Two and two is four.
other-2 = A full row is like one whole hand. Five fingers, five dots.
other-2-then = A whole hand and one more finger. Six!
other-3 = Here is one whole hand.

try = Look for a part that you know, and then the rest.
play = Look quickly at each roll.
talk-1 = How do you see these six? Does your partner see other parts?
talk-2 = How does the empty box tell you how many dots there are?
learned = You can see how many without counting each one.
