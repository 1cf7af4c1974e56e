### The two digits count tens and ones.

title = Tens and ones
goal = Let's count big numbers quickly, in tens and ones.

watch-1 = Each rod is ten, so I count rods in tens.
watch-1-then = |Ten, |twenty, |thirty. Three tens are thirty.
watch-2 = Three rods and two ones. I count the tens first.
watch-2-then = |Ten, |twenty, |thirty, |and two more. Thirty-two.
watch-3 = Now two rods and three ones. Is that the same number?
watch-3-then = |Ten, |twenty, |and three more. Only twenty-three! The first digit counts the tens.
watch-4 = Your turn. What number is this?

other-title = Big jumps and small ones
other-1 = A ten is one big jump. I will make two big jumps, and then add four.
other-1-then = |Ten, |twenty, |twenty-four.
other-2 = On this square, a jump of ten goes straight down. I start on ten.
other-2-then = |Twenty, |twenty-four. The 2 is really twenty.
other-3 = Now you go to thirty-six.

try = Count the rods in tens. Then change to ones.
play = Read each number in tens and ones.
talk-1 = Is this fifteen or fifty-one? How would the other one look?
talk-2 = Three tens and twelve ones. What could you trade? What number is it?
learned = You can read a number as tens and ones.
