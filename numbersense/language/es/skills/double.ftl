title = Dobles

ask = ¿Cuál es el doble de { $a }?
ask-errand = Las dos macetas son iguales. ¿Cuál es el doble de { $a }?
ask-rolled = ¡Un doble! ¿Cuál es el doble de { $a }?
hint = ¡Otra vez lo mismo! Toca y cuenta las dos filas.
worked = { $a } y { $a } son { $answer }. Toca el { $answer }.
right = ¡Sí! El doble de { $a } es { $answer }.
idea = El doble es dos veces. { $a } y { $a } son { $answer }.
slip-repeats = Eso es una vez. El doble es dos veces.
slip-one-under = ¡Casi! Un doble siempre es par.
slip-one-over = ¡Casi! Un doble siempre es par.
slip-ten-lost = Se perdió una decena.
slip-ten-lost-split = ¡Recuerda la nueva decena!

hint-zero = No hay nada. ¿Cuál es el doble de nada?
worked-zero = Nada y nada es { $answer }. Toca el { $answer }.
idea-zero = Nada y nada es { $answer }.

hint-twos = ¡Otra vez lo mismo! Cuenta de dos en dos.
worked-twos = Cuenta de dos en dos. El doble de { $a } es { $answer }. Toca el { $answer }.
idea-twos = Cuenta de dos en dos. El doble de { $a } es { $answer }.

hint-double-five = Haz primero el doble de cinco.
worked-double-five = El doble de 5 es 10. El doble de { $rest } es { $twice }. Son { $answer }. Toca el { $answer }.
idea-double-five = El doble de 5 es 10. El doble de { $rest } es { $twice }. Son { $answer }.

hint-split = Haz primero el doble de las decenas. Júntalas.
worked-split = Haz el doble de cada parte. Las decenas dan { $tens }. Las unidades dan { $ones }. Son { $answer }. Toca el { $answer }.
idea-split = Haz el doble de cada parte. Las decenas dan { $tens }. Las unidades dan { $ones }. Son { $answer }.

hint-only-tens = Solo hay decenas. Júntalas.
worked-only-tens = El doble de decenas. { $a } y { $a } son { $answer }. Toca el { $answer }.
idea-only-tens = El doble de decenas. { $a } y { $a } son { $answer }.

hint-jumps = Empieza en { $a }. Sumas { $a }. Da saltos fáciles.
worked-jumps = Empieza en { $a }. Sumas { $a }. Da saltos fáciles. #Llegas al { $answer }. Toca el { $answer }.
idea-jumps = Empieza en { $a }. Sumas { $a }. Da saltos fáciles. #Llegas al { $answer }.

treasure = Mascota
treasure-gold = Mascota dorada
earned = ¡{ $name }, ganaste la mascota! Mira cómo te queda.
    .said = ¡Ganaste la mascota! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la mascota dorada! Mira cómo te queda.
    .said = ¡Ganaste la mascota dorada! Mira cómo te queda.

advice = Levante los mismos dedos en cada mano, o ponga monedas frente a un espejo.
habit-repeats = { $name } posiblemente repite el número en vez de calcular el doble.
group-repeats = Dobles: posiblemente repite el número en vez de calcular el doble
remedy-repeats = Forme el número con objetos, fórmelo otra vez al lado y cuente los dos grupos.
habit-one-under = { $name } posiblemente dice uno menos que el doble.
group-one-under = Dobles: posiblemente dice uno menos que el doble
remedy-one-under = Ponga los dos grupos en parejas y cuente de dos en dos: un doble siempre es par.
habit-one-over = { $name } posiblemente dice uno más que el doble.
group-one-over = Dobles: posiblemente dice uno más que el doble
remedy-one-over = Ponga los dos grupos en parejas y cuente de dos en dos: un doble siempre es par.
habit-ten-lost = { $name } posiblemente pierde la nueva decena al duplicar las unidades.
group-ten-lost = Dobles: posiblemente pierde la nueva decena al duplicar las unidades
remedy-ten-lost = Forme el número dos veces con atados de diez y palitos sueltos, y ate diez de los sueltos.
written = el doble de { $a }
