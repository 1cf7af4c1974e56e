### What all lessons say. Each has its own lines in the "course" folder:
### `watch-1` is said over a still picture, and `watch-1-then` as it moves. `other-1` is the other way in.

title = { $number }. { $title }
bad-number = There is no lesson { $given }. The lessons are the whole numbers from { $low } to { $high }.
notes = Notes for grown-ups
open-picture = Open the picture
whole-class = The whole class

part-watch = Watch
part-try = Try
part-play = Play
part-show = Show

next = Next
watch-again = Watch again
talk = Talk to your partner.
try = Now you try.
show = Show what you can do! Here are five with no help.

well-done = Well done, { $name }!
    .said = Well done!
worked-hard = You worked hard, { $name }!
    .said = You worked hard!
for-grown-ups = For grown-ups
in-all = In the whole lesson, { $right } of { $asked } were right first time.
finish = Finish
