### A number under ten splits into parts in many ways.

title = Numbers inside numbers
goal = Let's find the parts that hide inside a number.

watch-1 = Here are five. Five is the whole. I move two to the plate.
watch-1-then = Two is one part, and three is the other. There are still five!
watch-2 = Five can split in other ways. I move one at a time.
watch-2-then = |Four and one. |Three and two. |Two and three. |One and four.
watch-3 = Now the whole is seven. One part is four. What is the other?
watch-3-then = Three fill the boxes. Seven is four and three.
watch-4 = Here are six. Move four to the plate. What is the other part?

other-title = Trains in two colours
other-1 = The top train is the whole: five. I have one part: three.
other-1-then = The other part is two. Three and two make five.
other-2 = Three and two on top. One and four below.
other-2-then = The parts are different, but both trains are five.
other-3 = The whole is six, and one part is four. Add the other part.

try = You know the whole and one part. Find the other part.
play = Look for the parts of each roll.
talk-1 = How many ways can you split seven? How do you know that you have them all?
talk-2 = Show nine fingers. Five are on one hand. What is the other part?
learned = You can split a number into parts.
