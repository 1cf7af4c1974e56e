### The rules, on one page. The type gets smaller if they would not fit.

title = How to play
note = Before each roll counts, ask: how many dots? Higher or lower? What is the total?

hearts = Heart Battle: two players, one die
hearts-draw = 1. Draw the fiercest character that you can, and tell the other player what it can do.
hearts-fill = 2. Take turns to roll, and write each roll in your next heart until all five are full. A 6 is a gold heart: draw rays round it. Gold is only for show.
hearts-add = 3. Add up your hearts. The lower total starts. If they are equal, roll: lower starts.
hearts-attack = 4. On your turn, point to one of the other player's hearts and roll. Higher: cross it off. Lower: nothing. The same: call even or odd and roll again; a right call crosses it off. Then the turn passes.
hearts-again = 5. If you roll without pointing, you attack the heart that you chose last time, while it stands.
hearts-win = 6. Cross off all the other player's hearts to win.

variants = Other ways to play
as-hearts = Play as in Heart Battle, with one change.
quick = Quick: roll first, then choose the heart to use the roll on.
tournament = Tournament: two pairs play. The winners meet with the hearts that they have left; the lower total starts.
coin = Coin: leave the hearts empty. Call heads or tails, and a right call crosses one off.

armies = Double Trouble: two armies, two dice
armies-set-out = 1. Set out your soldiers as you like. Roll one die each: higher starts.
armies-spend = 2. Roll both dice and spend them, the smaller first, on soldiers worth that much or less. The score card says what each is worth. A 1 fells nobody.
armies-split = 3. You may split a die: a 5 fells a 2 and a 3. You may never add the two dice.
armies-double = 4. After any double, roll again. The same double twice running hits your own army.
armies-win = 5. The last army with a soldier standing wins.

ball = Paper ball
ball-throw = Take turns to throw a ball of paper at the other army. After each throw, say how many still stand.
