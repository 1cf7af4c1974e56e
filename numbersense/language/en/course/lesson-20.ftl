### Placing numbers on a line to 100, from the middle and the quarters.

title = Where does it live?
goal = Let's find where numbers live, on a line to one hundred.

watch-1 = This line goes from zero to one hundred. What lives in the very middle?
watch-1-then = Fifty! It is half of one hundred.
watch-2 = Twenty-five is less than fifty. I look in the first half.
watch-2-then = It lives in the middle of that half.
watch-3 = Eighty is more than fifty. I look in the second half.
watch-3-then = The middle of that half is seventy-five. Eighty is just past it.
watch-4 = Where does forty live?

other-title = Walk there in tens
other-1 = Let's walk from zero in steps of ten. Every step is the same size.
other-1-then = Five steps take us to fifty.
other-2 = How far is it from fifty to the end?
other-2-then = Five steps again. So fifty is right in the middle.
other-3 = Seventy is past the middle. Walk there from fifty.

try = Start from the middle. Is your number before fifty, or after it?
play = Find each roll on the line.
talk-1 = Where does sixty live? Which number is just as far from the middle, on the other side?
talk-2 = This line stops at twenty. Does ten live in the same place as before?
learned = You can place numbers on a line to one hundred.
