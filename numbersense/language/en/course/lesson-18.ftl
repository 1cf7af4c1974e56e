### Even numbers pair up, and only the ones digit matters.

title = Even or odd
goal = Let's find out which numbers make pairs, and a quick way to tell.

watch-1 = Six children want partners for a dance.
watch-1-then = Everyone has a partner. Six is even.
watch-2 = One more child comes. Now there are seven.
watch-2-then = One is left over. Seven is odd.
watch-3 = Seventeen is ten and seven. A ten always makes pairs, so I can leave it out.
watch-3-then = Seven is odd, so seventeen is odd. Only the ones matter!
watch-4 = Is fourteen even or odd?

other-title = Two fair teams
other-1 = Can eight make two teams of the same size?
other-1-then = Four and four. An even number is a double!
other-2 = Can nine make two fair teams?
other-2-then = No, one sticks out. Nine is odd.
other-3 = Here are seven. Move them into two teams. Are the teams fair?

try = Look at the ones. Do they all have partners?
play = Is each total even or odd?
talk-1 = Nine is odd. Find two ways to make it even.
talk-2 = Twelve begins with a 1, and one is odd. So why is twelve even?
learned = You can tell even from odd by the ones.
