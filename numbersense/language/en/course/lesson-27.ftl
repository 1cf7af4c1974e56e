### Adding neighbours, as a double and one more.

title = Near doubles
goal = Let's use the doubles that you know, to add new sums.

watch-1 = You know this one. Four plus four is a double.
watch-1-then = |Two, |four, |six, |eight.
watch-2 = Four plus five is nearly the same. Five is just one more than four.
watch-2-then = |Double four is eight. |One more makes nine.
watch-3 = Seven plus six. They are neighbours, so I double the smaller one.
watch-3-then = |Double six is twelve. |One more makes thirteen.
watch-4 = Five plus six. Make the double first.

other-title = Find the hidden double
other-1 = Four on top, and three below. Can you see a double?
other-1-then = Three and three match, and one sticks out.
other-2 = Double three is six. I still need the one that stuck out.
other-2-then = Seven! So four plus three is seven.
other-3 = Now make three plus four with the beads.

try = Double the smaller number. Then add one.
play = Look out for numbers that are neighbours.
talk-1 = Seven plus eight. Which double would you use? Could another one work?
talk-2 = The robot says sixteen, because double eight is sixteen. What did it forget?
learned = You can use a double to add a near double.
