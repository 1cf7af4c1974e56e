### The projector, while a class answers on tablets or with cards.

count = { $count } of { $all }
move-on = Move on
show-code = Show the code to join
not-shared = No tablet can join yet.
not-followed = Another window let the tablets go.
call = Send it to them again
at-stake =
    { $count ->
        [one] One child has answered this question. Undo takes that answer back.
       *[other] { $count } children have answered this question. Undo takes their answers back.
    }
keep = Keep the question
take-back = Undo anyway
unread = Not read yet:
all-read = Every card is read.
collect = Collect
mark-later = Mark later
correct = Correct…
camera-none = No camera can be used here.
camera-refused = The browser has not allowed the camera. Allow it beside the address, and reload.
by-hand = Note the misses on the tick sheet ({ $place }), or enter each card with “Correct…”.
correct-title = Correct a card
tap-a-name = Tap a name, then what that child showed.
showed = What did { $name } show?
show-letters = Show what was read (with the projector off)
