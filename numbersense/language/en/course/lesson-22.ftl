### Subtracting close numbers by counting up.

title = Count up to take away
goal = Let's take away by going forwards!

watch-1 = Thirty-two take away twenty-eight. That is a long way to count back.
watch-1-then = But I only need the other part. What goes with twenty-eight to make thirty-two?
watch-2 = The numbers are close, so I count up from twenty-eight.
watch-2-then = |Two to thirty, |and two more. The jumps make four.
watch-3 = Fifty-three take away forty-six. I start at forty-six.
watch-3-then = |Four to fifty, |and three more. The answer is the jumps: seven.
watch-4 = Forty-two take away thirty-seven. Count up, and add the jumps.

other-title = Fill the gap
other-1 = Twelve take away nine. The nine match nine of the twelve.
other-1-then = Only the gap is left. It is three long.
other-2 = I fill the gap in two pieces: up to ten, and then the rest.
other-2-then = One and two make three. Big numbers work the same way.
other-3 = Thirteen take away eight. Fill the gap, up to ten first.

try = Start at the smaller number. Jump to the next ten, and then on.
play = Count up to find the gap.
talk-1 = Sixty-one take away fifty-eight. Why does going forwards give the answer?
talk-2 = Would you count up for this one? When is counting back quicker?
learned = You can take away by counting up.
