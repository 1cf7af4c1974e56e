### Three digits count hundreds, tens and ones, and zero keeps a place.

title = Hundreds
goal = Let's build and read numbers in the hundreds.

watch-1 = Ten rods side by side make this big square. It is one hundred.
watch-2 = I count the biggest blocks first: hundreds, then tens, then ones.
watch-2-then = |Two hundred, |thirty, |four. Two hundred and thirty-four.
watch-3 = This number has no tens at all. How do I write it?
watch-3-then = Two hundred and five. A zero keeps the tens' place.
watch-4 = Which place is empty here?

other-title = Build it place by place
other-1 = I will build a number from one hundred, thirty and four.
other-1-then = They make one number. The 1 is still worth one hundred.
other-2 = Two hundred and six. It needs no tens.
other-2-then = So a zero still shows, in the tens' place.
other-3 = Now you build two hundred and fifty-one.

try = Hundreds first, then tens, then ones.
play = This die rolls hundreds!
talk-1 = The robot writes three hundred and seven as 3007. What has it forgotten to do?
talk-2 = These six blocks make one hundred and twenty-three. What else can six blocks make?
learned = You can read numbers in hundreds, tens and ones.
