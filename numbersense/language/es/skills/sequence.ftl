title = El que sigue

ask = { $a }, { $middle }, { $b }. ¿Cuál sigue?
hint = Salta y cuenta conmigo.
hint-back = Salta y cuenta hacia atrás.
hint-hops-on = Cada vez sumas { $step }. Da los saltos.
hint-hops-back = Cada vez quitas { $step }. Da los saltos.
worked = { $a }, { $middle }, { $b }, { $answer }. Toca el { $answer }.
right = ¡Sí! Sigue el { $answer }.
idea = Cada vez sumas { $step }. { $a }, { $middle }, { $b }, { $answer }.
idea-back = Cada vez quitas { $step }. { $a }, { $middle }, { $b }, { $answer }.
idea-hops-back = Cada vez quitas { $step }. { $a }, { $middle }, { $b }, { $answer }.
slip-by-one = Son pasos más grandes.
slip-turns-round = Van hacia atrás.
slip-wrong-ten = Mira las decenas.

treasure = Cometa
treasure-gold = Cometa dorada
earned = ¡{ $name }, ganaste la cometa! Mira cómo te queda.
    .said = ¡Ganaste la cometa! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la cometa dorada! Mira cómo te queda.
    .said = ¡Ganaste la cometa dorada! Mira cómo te queda.

advice = Cuenten juntos desde cualquier número, hacia adelante y hacia atrás. Pare justo antes de una nueva decena para que sigal niño.
habit-by-one = { $name } posiblemente vuelve a contar de uno en uno al ir de 2 en 2, de 5 en 5 o de 10 en 10.
group-by-one = El que sigue: posiblemente vuelve a contar de uno en uno al ir de 2 en 2, de 5 en 5 o de 10 en 10
remedy-by-one = Cuente pares de calcetines o los dedos de varias manos, y toque un grupo entero con cada número.
habit-turns-round = { $name } posiblemente cambia de sentido al contar hacia atrás.
group-turns-round = El que sigue: posiblemente cambia de sentido al contar hacia atrás
remedy-turns-round = Cuente hacia atrás al bajar escaleras o para lanzar un cohete, cada vez desde un número distinto.
habit-wrong-ten = { $name } posiblemente se equivoca al pasar de una decena a otra.
group-wrong-ten = El que sigue: posiblemente se equivoca al pasar de una decena a otra
remedy-wrong-ten = En una tabla del cien, siga con el dedo desde el final de una fila hasta el principio de la siguiente.
