### Counting on across a ten, and past a hundred.

title = Count to 120
goal = Let's count past a hundred!

watch-1 = I start at fifty-eight. After a nine, a new ten begins.
watch-1-then = |Fifty-nine, |sixty, |sixty-one.
watch-2 = Now I am on ninety-eight. Do the numbers stop at a hundred?
watch-2-then = |Ninety-nine, |one hundred, |one hundred and one, |one hundred and two. The pattern starts again!
watch-3 = What does one hundred and twelve look like?
watch-3-then = |One hundred, |one ten, |and two ones. It has just three digits.
watch-4 = Hop on to one hundred and twelve. Say each number before you land.

other-title = The same song again
other-1 = You know what comes after eight.
other-1-then = |Nine, |ten, |eleven.
other-2 = After one hundred and eight, it is the same song.
other-2-then = |One hundred and nine, |one hundred and ten, |one hundred and eleven.
other-3 = Now you hop, all the way to one hundred and twenty.

try = Say the numbers, and keep going.
play = Read each number aloud.
talk-1 = Which numbers are hiding in these rows? How do you know?
talk-2 = The robot says that two hundred comes next. What would you say?
learned = You can count on, past a hundred.
