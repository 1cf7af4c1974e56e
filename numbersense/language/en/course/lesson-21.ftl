### Adding two-digit numbers by place, with a new ten where needed.

title = Add tens, then ones
goal = Let's add big numbers, one place at a time.

watch-1 = Twenty-three plus fourteen. Tens go with tens, and ones with ones.
watch-1-then = |Twenty and ten is thirty. |Three and four is seven. |Thirty-seven.
watch-2 = Twenty-seven plus fifteen. This time there are a lot of ones.
watch-2-then = |Thirty, |and twelve ones. |That holds another ten! Forty-two.
watch-3 = Thirty-two plus twenty-five. Put the tens together first.

other-title = Keep one whole, and jump
other-1 = I can keep twenty-three whole, and break up only the fourteen.
other-1-then = |Jump ten, to thirty-three. |Jump four, to thirty-seven.
other-2 = Twenty-five plus twenty-three. Jump two tens, and then three.

try = Add the tens. Add the ones. Then put them together.
play = Add your roll and the heart.
talk-1 = The robot gets thirty-two for this sum. What did it lose?
talk-2 = Here is a way with jumps. What is the same as with blocks? What is different?
learned = You can add two-digit numbers.
