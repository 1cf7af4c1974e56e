### Adding across ten by filling it first.

title = Make a ten
goal = Let's turn hard sums into easy ones, by making a ten.

watch-1 = Adding to ten is easy. Ten plus three…
watch-1-then = Thirteen! So a ten is worth making.
watch-2 = Nine plus four. Nine needs just one more to be ten.
watch-2-then = |One slides over, and three stay. |Ten and three is thirteen.
watch-3 = Eight plus six. Eight needs two.
watch-3-then = |Two slide over, and four stay. |Ten and four is fourteen.
watch-4 = Seven plus five. Move some over, to fill the frame that has seven.

other-title = Stop at ten on the way
other-1 = For nine plus four, I break the four in two. One part is one.
other-1-then = The other part is three. I will add them one after the other.
other-2 = I stand on nine. Ten is a good place to stop.
other-2-then = |One jump to ten. |Then three more, to thirteen.
other-3 = Eight plus five. Stop at ten on the way.

try = Fill the ten first. Then add what is left.
play = Make a ten to add.
talk-1 = Four plus nine. Which frame would you fill? Why that one?
talk-2 = Eight plus seven. Can you and your partner find two different ways?
learned = You can add by making a ten.
