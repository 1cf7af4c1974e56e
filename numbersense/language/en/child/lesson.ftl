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
show-me = Show me
watch-again = Watch again
talk = Talk to your partner.
try = Now you try.
done-it = You did it!
show = Show what you can do! Here are five with no help.

well-done = Well done, { $name }!
    .said = Well done!
worked-hard = You worked hard, { $name }!
    .said = You worked hard!
for-grown-ups = For grown-ups
in-all = Without a hint showing, { $right } of { $asked } were right first time.
finish = Finish

## For the adult, on the page of a lesson that is not the next step.
## It goes by its number, since the step's reason may call the other one “this lesson”.

this-not-met = Lesson { $number } is not their next step.
this-tried = Lesson { $number } was hard last time.
this-done = They have done lesson { $number }.
this-known = Their answers show that they know lesson { $number }.
this-likely = Lesson { $number } may be too easy for them.
another-instead = Next for them is a different lesson, “{ $step }”.
instead = Next for them is { $step }.
why-today = It keeps to what they can do, and builds up from there.
go-instead = Go there instead
left-another = They left a different lesson unfinished: “{ $lesson }”.
go-back = Go back to it
away-from-its-notebook = Grown-up: this notebook’s text is not about “{ $lesson }”. For that, choose Notes for grown-ups, or open { $file }.
