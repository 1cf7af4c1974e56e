title = Balancing

ask = { $a } plus { $middle } is the same as { $b } plus what?
ask-level = Add more, to make both sides the same.
hint = Add more, until it is level.
hint-already = Look at the scales. Do they need any more?
hint-jumps = One side makes { $side }. How far is that from { $b }?
worked = { $b } and { $answer } make { $side } too. Tap { $answer }.
right = Yes! Each side makes { $side }.
idea = Both sides must be the same. { $a } and { $middle } balance { $b } and { $answer }.
slip-total = That is a whole side.
slip-adds-all = Keep the two sides apart.

treasure = Hula hoop
treasure-gold = Golden hula hoop
earned = { $name } earned the hula hoop! Try it on.
    .said = You earned the hula hoop! Try it on.
earned-gold = { $name } earned the golden hula hoop! Try it on.
    .said = You earned the golden hula hoop! Try it on.

## For adults

advice = Read the equals sign as “is the same as”, and write sums both ways round, such as 5 = 3 + 2.
habit-total = { $name } possibly reads the equals sign as “the answer comes next”.
group-total = Balancing: possibly reads the equals sign as “the answer comes next”
remedy-total = Put each side on its own plate, and ask what makes the plates the same.
habit-adds-all = { $name } possibly adds the numbers on both sides of the equals sign.
group-adds-all = Balancing: possibly adds the numbers on both sides of the equals sign
remedy-adds-all = Lay a pencil between the two sides, and work out each side alone.
