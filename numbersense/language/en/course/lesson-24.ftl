### Equal groups, counted in steps.

title = Equal groups
goal = Let's count whole groups at a time. It is the start of multiplying!

watch-1 = Three groups, with two in each. The groups are equal, so I count in twos.
watch-1-then = |Two, |four, |six. Three groups of two make six.
watch-2 = Now four lots of five.
watch-2-then = |Five, |ten, |fifteen, |twenty. One count for each lot.
watch-3 = Rows are groups too. Here are four rows of three.
watch-3-then = |Three, |six, |nine, |twelve.
watch-4 = Five groups of two. Touch each group, and count in twos.

other-title = Equal jumps
other-1 = Four groups of two is like four jumps of two.
other-1-then = |Two, |four, |six, |eight. It is the same number, added again and again.
other-2 = Three groups of five. Make three jumps of five.

try = See how many are in one group. Count in steps of that.
play = You are the referee.
talk-1 = Four rows of three. Tip your head to one side. What do you see now?
talk-2 = Three twos, and two threes. Why are they the same length?
learned = You can count equal groups in steps.
