### The pieces that a child moves. A value may be filled in by the browser, so no message here takes a plural.

## Said before a question that the pieces are there to help with

task-act = Act it out.
task-again = Make the other row the same.
task-bundle = You can swap ten ones for a ten.
task-fill = Fill up the boxes.
task-gap = Jump to the flag.
task-jump = Make the jumps.
task-lay = Fill the plates.
task-lay-job = Fill the beds.
task-match = Find partners.
task-pair = Pair them up.
task-pair-ones = Pair up the ones.
task-take = Move the ones that go.

## After a miss, where the pieces were the answer

over = That is too many. Take some back.
under = That is not enough. Add some more.
over-build = You made { $given }. That is too many.
under-build = You made { $given }. That is not enough.
over-beads = You made { $given }. That is too many.
under-beads = You made { $given }. That is not enough.
over-jump-to = You landed on { $given }. That is too far.
under-jump-to = You landed on { $given }. Go further.
over-line = That is too far along. Look at the middle.
under-line = Go further along. Look at the middle.
over-share = You have more than Owl. Make it fair.
under-share = Owl has more than you. Make it fair.
not-yet-share = Share them all.
not-yet-another = Use both colours, and find a new way.

## The tutor asks for a move

ask-back = Jump back { $count }.
ask-ball = Put the ball on { $number }.
ask-basket = Put { $count } in the basket.
ask-basket-more = Now take away { $count } more.
ask-between = Put the ball halfway from { $low } to { $high }.
ask-break = One ten is left. Move it to the ones, to break it.
ask-bring = Bring { $count } more.
ask-bring-hundreds = Bring the hundreds.
ask-bring-tens = Bring the tens.
ask-bring-ones = Bring the ones.
ask-bundle = Ten ones make a ten. Move them to the tens.
ask-count-on = Touch the rest, and count on.
ask-count-all = Touch and count them all.
ask-each-rod = Slide { $count } on each row.
ask-each-rod-more = Now slide { $count } more on each row.
ask-left = Touch and count the ones that are left.
ask-middle = Put the ball on the middle.
ask-no-partner = Touch the ones that have no partner.
ask-on = Jump on { $count }.
ask-one-more-top = Now slide one more on top.
ask-one-more-bottom = Now slide one more below.
ask-one-rod = Bring one more ten.
ask-one-rod-back = Put one ten back in the box.
ask-ones = Now bring the ones together.
ask-other-part = Now touch the other part.
ask-owls-plate = Now give Owl the rest.
ask-pair = Pair up the ones.
ask-rest = Now fill the rest.
ask-share-rest = Now share the rest.
ask-slide = Slide { $count } across.
ask-slide-back = Slide { $count } back.
ask-to = Jump to { $number }.
ask-touch-full = Touch each full frame.
ask-touch-hundreds = Touch the hundreds.
ask-touch-tens = Touch the tens.
ask-touch-ones = Touch the ones.
ask-your-plate = Move { $count } to your plate.

## The tutor answers a move that it did not ask for

miss-many = That is too many.
miss-way = That is the other way.
miss-piece = Not that one.
miss-piece-1 = Those are ones.
miss-piece-10 = Those are tens.
miss-piece-100 = Those are hundreds.
miss-place = It does not go there.
miss-far = That is { $number }. It is too far.
miss-short = That is { $number }. Go further.
miss-again = You have counted that one.
miss-watch = Watch me.

## For a screen reader

mat = The pieces
picked = Picked up { $count }: { $piece }. Now choose a place.
moved = Moved { $count } to { $place }.
flipped = Turned over: { $piece }.
touched = Counted.
jumped-on = Jumped on { $count }.
jumped-back = Jumped back { $count }.
jump-on = Jump on { $count }
jump-back = Jump back { $count }
undo = Take back the jump
ball = The ball
grip = All of these, in { $place }
free = A free place in { $place }
red = { $piece }, red
numbered = { $tray } { $number }
piece-dot = counter
piece-bead = bead
piece-cube = one
piece-rod = rod of ten
piece-flat = square of a hundred
tray-basket = the basket
tray-beads = the left side
tray-spare-beads = the right side
tray-bowl = the bowl
tray-box = the box
tray-frame = the frame
tray-hundreds = the hundreds
tray-tens = the tens
tray-ones = the ones
tray-pairs = the pairs
tray-part = the part
tray-plate = the plate
tray-row = the row
tray-table = the table
