### A two-digit number plus only ones, or only tens.

title = Add ones, or add tens
goal = Let's add to big numbers. Ones go with ones, and tens go with tens.

watch-1 = Thirty-two plus four. The four are ones, so they join the ones.
watch-1-then = Two and four make six. The tens stay the same. Thirty-six!
watch-2 = Fifty-two plus forty. Forty is four tens, so they join the tens.
watch-2-then = Five tens and four tens make nine tens. The ones stay the same. Ninety-two!
watch-3 = Twenty-four plus five. Move the five ones across.
watch-4 = Forty-five plus twenty. Move the two tens across.

other-title = Along for ones, down for tens
other-1 = Twenty-three plus four. For ones, I go along the row.
other-1-then = Twenty-seven. Only the ones changed.
other-2 = Twenty-three plus twenty. For tens, I go down.
other-2-then = |Thirty-three, |forty-three. Only the tens changed.
other-3 = Thirty-one plus thirty. That is three tens.

try = Ask yourself: am I adding ones, or tens?
play = Ones go with ones, and tens go with tens.
talk-1 = The robot says that forty-three plus five is ninety-three. What went wrong?
talk-2 = Twenty-seven plus five. Do the tens stay the same this time? Why?
learned = You can add ones or tens to a two-digit number.
