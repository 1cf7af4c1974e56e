hearts = Heart Battle
hearts-gentle = Balloon Pop
quick = Quick
coin = Coin
tournament = Tournament
double-trouble = Double Trouble
double-trouble-gentle = Double Skittles
paper-ball = Paper Ball
