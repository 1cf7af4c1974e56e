### The equals sign means "is the same as".

title = The same on both sides
goal = Let's find out what the equals sign really means.

watch-1 = Three and two on top. Four and one below. Which train is longer?
watch-1-then = Neither! Equals means "is the same as".
watch-2 = Scales work the same way. This side has three and two. That side has only four.
watch-3 = The left side makes five. So the right side must make five too.
watch-3-then = Four needs one more. Now they balance!
watch-4 = Four and three is the same as five and how many? Add more, until it is level.

other-title = Make the trains match
other-1 = Two and three make the top train. The bottom one has only four.
other-1-then = It is one too short.
other-2 = So I give it one more.
other-2-then = They match! Two plus three is the same as four plus one.
other-3 = Three and three is the same as four and how many? Fill the gap.

try = Add up the full side first. Then make the other side match.
play = You are the referee.
talk-1 = The robot puts eight in the gap, because four and four is eight. What will the scales do?
talk-2 = Seven equals five plus two. Is it all right to say it that way round?
learned = You can make both sides of an equals sign the same.
