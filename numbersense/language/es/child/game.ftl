hearts = Batalla de corazones
hearts-gentle = Revienta globos
quick = Rápida
coin = Moneda
tournament = Torneo
double-trouble = Doble lío
double-trouble-gentle = Bolos dobles
paper-ball = Bola de papel
