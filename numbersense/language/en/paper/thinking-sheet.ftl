### The sheets of the thinking games. Each rule stands beside its picture.

shields-1 = Roll three dice.
shields-2 = Add any two of them.
shields-3 = Cross off one of the other player's hearts, no higher than your total. Even breaks even, and odd breaks odd. Break them all to win.

race-1 = Start before stone 1, with a coin each. Roll two dice.
race-2 = Choose one, and hop that far. Say each stone's number.
race-3 = A spring throws you on, and a grey puddle back. The first to reach the end wins.
path = Race to { $end }: springs and puddles throw you by { $by }

wall-1 = Each player has a wall. Roll two dice.
wall-2 = Choose one die, their total or their difference. Cross off that many of your bricks.
wall-3 = Leave only whole rows, and you roll again. More than is left knocks down nothing. The first to exactly 0 wins.
wall-of-30 = Walls of 30
wall-of-100 = Walls of 100: the dice may also be tens and ones, such as 53 or 35

split-1 = Roll two dice.
split-2 = Choose one die, or both together.
split-3 = Cross off up to three of the other player's hearts that make exactly that. Break them all to win.

big-hearts-1 = Roll two dice.
big-hearts-2 = Choose which is the tens, and which is the ones.
big-hearts-3 = Cross off one of the other player's hearts that is lower than your number. Break them all to win.
