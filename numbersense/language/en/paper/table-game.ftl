### Games for one die and a pencil. Those of the lessons are in their notebooks.

high = High roller
high-rules = You both roll, and write the two numbers side by side. Your child rings the higher one. The first with five rings wins.
path = Stepping stones
path-rules = Write 1 to { $top } in a row. Take turns to roll, say where you will land, and then hop there to check. The first to get to { $top } wins.
up = Stop in time
up-rules = Roll as often as you dare, and add each roll to your total. Stop when you like. Whoever is nearer to { $top } wins, but going over loses.
down = Down to nothing
down-rules = Each of you writes { $top }. Take turns to roll, take that many away, and write what is left. A roll that is too big is a miss. The first to exactly 0 wins.
fill = Fill the boxes
fill-rules = Each of you draws { $top } boxes. Roll, and put a dot in that many. Say how many are still empty. Whoever has fewer empty boxes wins a star. The first to five stars wins.
bingo = Double bingo
bingo-rules = Each of you writes 2, 4, 6, 8, 10 and 12. Take turns to roll, double it, and cross off the answer. The first to cross off five wins.
towers = Towers
towers-rules = You both roll, and draw a tower of that many bricks, side by side. The taller tower scores the bricks that have no partner. The first to { $top } wins.
pairs = Odd one out
pairs-rules = One of you is Odd, and the other Even. You both roll, and draw all the dots. Ring them in pairs to see who scores. The first to five wins.
level = Make it level
level-rules = Roll twice, and write the two as a sum. The other player rolls once, and finds what to add to make the same. A true line wins a star. If their roll is too big, they roll again.
stars = Rings and stars
stars-rules = Roll, and draw that many rings. Roll again, and draw that many stars in each ring. How many stars are there? Whoever has more wins the round.
