### The page for teaching one small group.

title = Teaching { $name }
all = Small groups being taught
open = Open
finished = Finished. Open it for each child’s before and after.
keep = Put it in my week
change = Change who is in it
stop = Stop teaching it…
ask-stop = Stop teaching { $name }, and forget its meetings? The group and the children’s answers stay.
yes-stop = Yes, stop
stopped = It is no longer in your week.
gone = That group is no longer being taught.
covered = The next page has names and scores. Open it when the children have left the screen.
uncover = Show the group’s page
minutes = { $count } minutes
held = Done { DAY($day, pattern: "EEE d MMM") }
about = One step a day is plenty. Each child gets the same questions in both checks. For a child who was away, run the check again and choose only them.

child = Child
before = Before
after = After
verdict = What next
not-asked = Not asked yet
slips =
    { $count ->
        [one] the slip, once
       *[other] the slip, { $count } times
    }
may-not-need = May not need the meetings
secure = Ready to move on
better = Coming along: repeat the last meeting
not-yet = Not yet: go back to the first meeting
