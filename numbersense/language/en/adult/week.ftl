### A class's week, on the teacher's front page.

of = Week of { DAY($day, pattern: "d MMM") }
earlier = The week before
later = The week after
today = Today
day = { DAY($day, pattern: "EEEE") }
date = { DAY($day, pattern: "d MMM") }
done = Done
no-year = Choose the class’s school year above, so that the week starts in the right place.

routine-note = Routine · 5 minutes
lesson-note = Lesson { $number } · 20 minutes
game-note = Game · 10 minutes
any-game = Any dice game
# A group's name, and the skill that it is working on.
group-title = { $name }: { $skill }
no-routine = No routine
no-lesson = No lesson
no-group = No small group

## Changing a day

change-routine = Change the routine
change-lesson = Change the lesson or game
change-group = Change the small group
which-routine = Which routine on { DAY($day, pattern: "EEEE d MMM") }?
which-lesson = Which lesson or game on { DAY($day, pattern: "EEEE d MMM") }?
which-group = Which small group on { DAY($day, pattern: "EEEE d MMM") }?
which-topic = What should the game ask on { DAY($day, pattern: "EEEE d MMM") }?
on-a-topic = A game on a skill or facts…
tutor-chooses = Let the tutor choose
find-a-group = Find a group in the report
no-groups-yet = No group is being taught. Once the children’s answers show a need or a shared slip, a group is proposed here, and the report has “Teach this group”.
