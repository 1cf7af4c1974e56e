total = total { $total }
heart = Corazón que vale { $heart }
heart-gentle = Globo que vale { $heart }
heart-crossed = Corazón tachado, { $heart }
heart-crossed-gentle = Globo reventado, { $heart }
heart-empty = Corazón vacío
heart-empty-gentle = Globo vacío
die = El dado ya cayó
stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
round = Partida { $number } del torneo
round-final = La final
soldier = { $kind }, vale { $score }
soldier-down = { $kind }, en el suelo
double = ¡Doble { $die }! Otra tirada.
backfire = ¡Doble { $die } dos veces! ¡Tu propio ejército!
backfire-gentle = ¡Doble { $die } dos veces! ¡Tus propios bolos!
trail = { $done } de { $total }
dot = punto
path = En la piedra { $place } de { $end }
wall = Ladrillos en el muro: { $count }
