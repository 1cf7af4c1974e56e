### The signs >, < and =, and how to read them.

title = Greater, less or equal
goal = Let's learn three signs that compare numbers.

watch-1 = Five is greater than two. Greater means more. The sign opens wide to the greater number.
watch-2 = Now the point comes first. Two is less than five. The sign still opens to the five.
watch-3 = These match, so both ends are the same. Three is equal to three.
watch-4 = Which sign goes between these? Say it, and then check.

other-title = Watch the sign change
other-1 = Six on top, and four below. Which way will the sign open?
other-1-then = To the six. Six is greater than four.
other-2 = Now three and five. I always read from the left.
other-2-then = Three is less than five.
other-3 = Five is greater than two. Add more, until the sign says equal.

try = Find the greater number. Then pick the sign.
play = Pick the sign for each roll.
talk-1 = Read this to your partner. How could you make the sign change?
talk-2 = Make the sign with your arms, and read it. What if the numbers swap places?
learned = You can use the signs for greater than, less than and equal to.
