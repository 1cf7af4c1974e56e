### Ten more and ten less, without counting.

title = Ten more, ten less
goal = Let's find ten more and ten less, with no counting.

watch-1 = Here is thirty-four. For ten more, I need just one rod.
watch-1-then = Forty-four! There is one more ten, and the ones stay the same.
watch-2 = Thirty-four again. For ten less, one rod goes.
watch-2-then = Twenty-four. Thirty-four minus ten is twenty-four.
watch-3 = On this square, ten more is just below.
watch-3-then = |Forty-four, |fifty-four. Only the tens change.
watch-4 = What is ten less than fifty-two?

other-title = Down a row, up a row
other-1 = Each row has ten numbers. So ten more is one row down.
other-1-then = Ten more than twenty-three is thirty-three.
other-2 = Ten less is one row up.
other-2-then = Ten less than twenty-three is thirteen.
other-3 = Find ten more than forty-six, and then ten more again.

try = Listen: is it ten more, or ten less?
play = Look out for the ten.
talk-1 = Look above and below twenty-seven. What changes? What stays the same?
talk-2 = The robot says that ten more than forty-five is forty-six. What did it add?
learned = You can find ten more and ten less.
