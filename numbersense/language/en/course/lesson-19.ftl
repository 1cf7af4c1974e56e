### Half is one of two equal shares, and undoes doubling.

title = Fair halves
goal = Let's share fairly between two, and find a half.

watch-1 = Six to share between two of us. It has to be fair.
watch-1-then = Three each. Half of six is three.
watch-2 = Fourteen is ten and four. I can share each part by itself.
watch-2-then = |Half of ten is five. |Half of four is two. Seven each!
watch-3 = Ten to share. Say how many each will get, and then share them.

other-title = Doubles backwards
other-1 = I snap a train of eight in the middle.
other-1-then = Four and four. Double four is eight, so half of eight is four.
other-2 = Which double makes twelve? Both parts must be the same.
other-2-then = Double six. So half of twelve is six.
other-3 = Move these ten into two rows that are the same. What is half of ten?

try = Both shares must be the same. The answer is one share.
play = Find half of each even roll.
talk-1 = This ten is in two parts. Are they halves? How could you mend it?
talk-2 = Can two people share seven apples fairly? What would you do?
learned = You can find half of an even number.
