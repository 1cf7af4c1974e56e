### The five-minute routines. The teacher reads these out, so they have no clips.
### What to ask must fit on one row of about 36 letters, to leave room for a second language.

title-dots = Dots
title-string = A string of sums
title-true-or-false = True or false
title-count = Count together
about-dots = Dots show for a moment. Ring the parts that each child saw.
about-string = Four sums, each leaning on the last. Show a child’s way with the pieces.
about-true-or-false = Are both sides the same? The class decides, and then proves it.
about-count = Count aloud while the numbers go up in rows. Then look for patterns.
level = Sums to
keys = On a clicker, Next leads through every step, and Back takes one back. For the closing question, Back picks and Next presses.
not-recorded = Nothing is recorded.

## What to ask

dots-ready = Get ready. Look quickly!
dots-how-many = How many dots did you see?
dots-again = Look again. What parts do you see?
dots-how = How many? How did you see it?
string-think = Work it out in your head.
string-lean = Can a sum that we know help you?
string-how = How did you work it out?
true-or-false = True or false?
prove-it = How do you know? Prove it!
count-on =
    Count on from { $start } by { $step ->
        [1] ones
        [2] twos
        [5] fives
       *[10] tens
    }.
count-back =
    Count back from { $start } by { $step ->
        [1] ones
        [2] twos
        [5] fives
       *[10] tens
    }.
count-predict = What goes in the yellow place? Why?
count-patterns = What patterns do you see?
way-dots = Who saw it this way?
way-string = Who did it this way?
way-true-or-false = How does this prove it?
way-count = What changes? What stays the same?
hand-dots = Which dots did you see together?
hand-string = Tell me what to move.
hand-true-or-false = Tell me what to move.
hand-count = What changes? What stays the same?
compare = What is the same? What is different?
closing = Look what we found out!
not-yet = Not yet. Who can show us why?
done = Good thinking, everyone!
true = True
false = False

## The teacher's buttons

next = Next
back = Back one step
flash = Show the dots again
pen = Write on the screen
rub = Rub out the writing
another-way = Another way
ring-them = Draw a ring round them.
side-by-side = Side by side
by-hand = Show a way by hand: { $pieces }
ready-made = Show this way: { $way }
lined-up = Line them up
each-side = Work out each side
wrap-up = Skip to the end
one-question = One question:
ask = Ask it
here = { $here } of { $all } here
finish = No question
dots = { $count } dots
