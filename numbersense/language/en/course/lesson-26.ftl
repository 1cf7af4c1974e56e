### Stories of two parts and their whole, and of how many fewer.

title = Yours and Owl's
goal = Let's share stories with Owl. How many in all, and who has fewer?

watch-1 = You have three apples, and Owl has two. How many in all?
watch-1-then = Three and two are the parts. Five is the whole.
watch-2 = You and Owl have five apples in all. Only one is yours. How many are Owl's?
watch-2-then = |One is your part. |The rest are Owl's part. Owl has four.
watch-3 = Owl has five stars, and you have three. You have fewer. How many fewer?
watch-3-then = Two of Owl's have no partner. You have two fewer.
watch-4 = Owl has seven, and you have four. How many fewer do you have?

other-title = Tell it with counters
other-1 = Your three are blue. Owl's two will be red.
other-1-then = Both parts are in the frame. There are five in all.
other-2 = There are five in all, and three are yours. The empty boxes are for Owl.
other-2-then = Owl's part is two.
other-3 = Owl's train has six. Yours has four. Fill the gap, to see how many fewer.

try = Listen to the story. What do we need to find?
play = You are the referee.
talk-1 = Tell a story for this picture. Which is the whole, and which part is missing?
talk-2 = How many fewer do you have? How many more does Owl have? What do you notice?
learned = You can find the whole, a part, and how many fewer.
