# The JupyterLab extension. It cannot ask Python, which may have stopped, so it gets all of these at the start.
# A value is put in later, in the browser, so no message here can choose its wording by one.

title = Number Sense
caption = Dice games that teach number sense
description = Opens Number Sense from the Launcher, and looks after its lessons.
start = ▶ Start
start-again = Start again
starting = Starting…
carry-on = Carry on
runs-cells = Grown-up: this runs the notebook from the top down to here.
grown-ups = Grown-ups
unlock = Unlock, to edit or see the code
lock = Save and lock
fresh = Get a fresh copy
kept = This is a fresh copy. Your old one is kept as { $name }.
no-original = No fresh copy of this notebook was found. Nothing has changed.
unsaved = The lesson could not be saved.

## What to tell the grown-up when pressing the button is not enough.

stopped = Number Sense is asleep. Grown-up: run “numbersense lab” again. In the same terminal, press ↑ and Enter.
refused = Grown-up: carry on in the new browser tab, or open the address that the terminal shows.
failed = This lesson did not start. Grown-up: choose Grown-ups, then Get a fresh copy.
