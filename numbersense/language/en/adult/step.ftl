### The one next step, with its reason. $lesson is a lesson's title.

next = Next: { $step }
with-reason = “{ $step }”. { $reason }
go = Start this
other-way = { $title } (another way in)
today = Today, the ten-minute session
class-game = a class game

set-work = Their teacher has set work, and Today will teach it: { $work }.
from-the-start = It is the first lesson of the course. The check can find a later place to start.
from-the-check = From the check and any answers since, this is the first lesson that is new to them, and within reach.
from-answers = From their answers so far, this is the first lesson that is new to them, and within reach.
from-the-year = It is the first lesson for { $year }.
from-the-middle = It is the next lesson for the middle of the class.
went-well = “{ $lesson }” went well: { $right } of the last { $asked } were right without help.
caught-up = “{ $lesson }” has come right with practice.
after-teaching = The class has had “{ $lesson }”.
left-out = This one was left for later, and now is a good time.
was-hard = “{ $lesson }” was hard: without help, they got { $right } of the last { $asked }. This shows the idea with other pictures and easier numbers.
builds-on = “{ $lesson }” is still hard, and it builds on this one.
rest = “{ $lesson }” needs more time. Today keeps to what they can do. The lesson comes back after about two days of it.
rested = They have had more practice, so it is worth another try.
not-ready = “{ $lesson }” would be too hard just now. Today builds up to it.
all-done = Every lesson is done. Today keeps each skill growing.
all-taught = Every lesson has been taught. A game keeps the skills in use.
