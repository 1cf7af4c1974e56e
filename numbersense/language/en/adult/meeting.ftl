### A small group's checks and meetings. The teacher reads these, so they are never spoken.

check-before = The check before
check-after = The check after
about-check = Each child gets { $count } questions, with one try and no hints. Say: “This helps me see what to teach.”
title = Meeting { $number } of { $count }: { $name }
build = Build it
say = Say it
catch = Catch the mistake
picture = Picture it
alone = In your head
next = Next: { $step }.
results = Each child’s result is under “Groups and work”, away from the children’s eyes.

part-watch = You think aloud
part-turn = Each child moves the pieces
part-own-way = They find a way of their own
part-catch = They check the robot’s answer
part-draw = They draw it, on paper or whiteboards
part-imagine = They picture the pieces
part-ask = They answer alone
part-close = With real things

## The script. $words is one of the sentences below, and $name is a child's.

script-watch-1 = Say: “Watch how I do this one.” Point as the pieces move. Then say it together: { $words }
script-watch-2 = Ask: “What moved first? Why?” Watch it again, and let them tell you each move before it comes.
script-turn = { $name } moves the pieces, and the others check each move. Then { $name } says: { $words }
script-own-way = Ask: “How could we start?” Let them agree, and move the pieces their way. Ask: “How do you know?”
script-own-way-then = Ask: “Is this the same as our way? What is different?”
script-catch = Say: “The robot gave this answer. Thumbs up or down?” Then: “Prove it with the pieces.”
script-catch-then = Ask: “What did the robot do? What should it remember?” Have one child tell the robot.
script-catch-right = Say: “The robot was right this time.” Ask: “How did we make sure?”
script-draw = Say: “Draw it quickly, with dots or jumps, and write the answer.” Wait, and then have everybody show.
script-draw-then = Ask: “Where is this part in your drawing?” Then say it together: { $words }
script-imagine = Say: “Picture the pieces. Thumb up when you know.” Ask one child: “What did you move first?”
script-imagine-then = Ask: “Is that what you pictured?” Then say it together: { $words }
script-close = If there is time, try this. End by asking each child: “What will you remember next time?”

words-count = “I counted each one once. There are __.”
words-glance = “I saw __ and __. That makes __.”
words-compare = “__ is greater than __, because __.”
words-sequence = “We count by __, so next comes __.”
words-add = “I started with __ and added __. That makes __.”
words-parity = “__ is even, or odd, because __.”
words-double = “__ and __ is a double. It makes __.”
words-subtract = “I started with __ and took away __. That leaves __.”
words-bond = “The whole is __. The parts are __ and __.”
words-story = “We know __. We have to find __.”
words-difference = “__ is __ more than __.”
words-number-line = “__ is between __ and __, nearer to __.”
words-place-value = “__ tens and __ ones make __.”
words-half = “Two equal parts of __ make __.”
words-balance = “This side makes __, so that side must make __ too.”
words-groups = “__ groups of __ make __.”
