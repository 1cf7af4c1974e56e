### Fact families, and taking away by thinking of adding.

title = Fact families
goal = Let's use adding to help us take away.

watch-1 = Eight minus five. Minus means take away.
watch-1-then = Three are left. The two parts, five and three, still make eight.
watch-2 = Five, three and eight are a family. If you know one of these facts, you know all four!
watch-3 = Nine minus seven. I think of adding: seven plus what makes nine?
watch-3-then = Seven plus two makes nine. So nine minus seven is two.
watch-4 = Twelve minus eight. Eight plus what makes twelve? Fill the boxes.

other-title = The part that is missing
other-1 = Seven minus five. The whole train is seven, and one part is five.
other-1-then = The missing part is two. So seven minus five is two.
other-2 = Add the parts, and you get the whole. Take one part away, and the other is left.
other-3 = Nine minus six. Add the missing part.

try = To take away, think of adding.
play = To take away, think of adding.
talk-1 = Which adding fact helps here? Say the whole family.
talk-2 = The robot wants nine minus thirteen in this family. Does it belong?
learned = You can take away by thinking of adding.
