offline = The game has stopped, but it is saved. Grown-up: press Start at the top, or choose Run All Cells in the Run menu. Then tap your child’s name, and Carry on.
unsaved = Grown-up: answers are not being saved yet. Keep Number Sense running, and they will be saved as soon as possible.
fault = Oops, that did not work. Try again, or ask a grown-up to start the game again.
no-voice = No voice for this language can be used here, so this is not read aloud. Grown-up: choose the built-in voice under “Language and voice”, or add one in the system’s speech settings. On Linux, Chrome does not use those: try Firefox.
offline-app = Number Sense has stopped, but the game is saved. Grown-up: start Number Sense again. Then go back to the game, and choose Carry on.
moved-on = This game went on in another window. Here is where it is now.
child-gone = That player is no longer in the records. Choose who is playing.
child-gone-named = Grown-up: { $name } is no longer in the records, after a deletion or a restore, so the game has stopped.
left-table = Grown-up: { $name } is no longer in the records, after a deletion or a restore. The robot takes that seat.
left-class = The class list has changed. The game goes on without anyone who has left it.
class-gone = { $name } is no longer in the records, after a deletion or a restore, so its game has stopped.
nobody-here = Nobody in { $name } is here to answer. Add its children, or mark fewer as away.
for-grown-ups = That is for a grown-up, on their own computer.
# Follows "Number Sense:" where a notebook cannot show the widget.
cell = press Start above, or choose Run All Cells in the Run menu.
