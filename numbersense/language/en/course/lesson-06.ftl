### A double is the same amount twice.

title = Doubles
goal = Let's learn doubles: the same, and the same again.

watch-1 = Both dice show two. They match! That is called a double.
watch-2 = Double two is two, and two again.
watch-2-then = |One, |two, |three, |four. Double two is four.
watch-3 = Hold up both hands. That is double five!
watch-3-then = |Two, |four, |six, |eight, |ten. Double five is ten.
watch-4 = Three, and three again. Touch them all to find double three.

other-title = The same for you and me
other-1 = Two apples for me. To be fair, two for you as well.
other-1-then = |One, |two, |three, |four. Two each is double two: four.
other-2 = Five on the top row. Let's copy it underneath.
other-2-then = The rows match. Double five is ten.
other-3 = Three stars each. Touch them all. How many stars is that?

try = Double means the same again. Count both rows.
play = Watch out for doubles!
talk-1 = Show this double on your fingers. What is the biggest double that your hands can make?
talk-2 = Is this a double? What could you change to make it one?
learned = You know doubles up to double six.
