title = Restar

# Clips join after the first number, and "¿Cuánto es 14" would sound like the whole question.
ask = { $a } menos { $b }, ¿cuánto es?
ask-errand = Tienes { $a }, y pagas { $b }. ¿Cuántas monedas quedan?
ask-minus = { $a } menos { $b }, ¿cuánto es?
ask-minus-errand = Tienes { $a }, y pagas { $b }. ¿Cuántas monedas quedan?
ask-puddle = ¡Un charco! ¿Cuánto es { $a } menos { $b }?
ask-bricks = Derriba { $b } de los { $a }. ¿Cuántos quedan?
ask-hearts = Hay { $a }. Tacha { $b }. ¿Cuántos quedan?
ask-hearts-gentle = Hay { $a }. Revienta { $b }. ¿Cuántos quedan?
ask-falling =
    Hay { $a }. { $b ->
        [one] Va a caer { $b }.
       *[other] Van a caer { $b }.
    } ¿Cuántos quedarán?
ask-soldiers =
    Había { $a }. { $b ->
        [one] Cayó { $b }.
       *[other] Cayeron { $b }.
    } ¿Cuántos quedan?
hint = Vamos a quitarlas.
worked = { $a } menos { $b } es { $answer }. Toca el { $answer }.
right = ¡Sí! { $a } menos { $b } es { $answer }.
right-minus = ¡Sí! { $a } menos { $b } es { $answer }.
idea = Restar es quitar. { $a } menos { $b } es { $answer }.
slip-one-over = ¡Casi!
slip-one-over-count-back = ¡Casi! Cuenta solo los saltos.
slip-one-under = ¡Casi!
slip-one-under-count-back = ¡Casi! Cuenta solo los saltos.
slip-adds = Al quitar, quedan menos.
slip-smaller-from-larger = Así quedan demasiados.

hint-zero = No quitas nada. ¿Cuántos quedan?
worked-zero = Quitar cero no cambia nada. Da { $answer }. Toca el { $answer }.
idea-zero = Quitar cero no cambia nada. Da { $answer }.

hint-all = Se van todos. ¿Cuántos quedan?
worked-all = Se van todos. Da { $answer }. Toca el { $answer }.
idea-all = Se van todos. Da { $answer }.

hint-count-back = Empieza en { $a }. Retrocede { $b }.
worked-count-back = Empieza en { $a }. Retrocede { $b }. #Llegas al { $answer }. Toca el { $answer }.
idea-count-back = Empieza en { $a }. Retrocede { $b }. #Llegas al { $answer }.

hint-fill = Busca la otra parte. Llena las casillas y cuenta las que pones.
worked-fill = { $b } y { $answer } son { $a }. { $a } menos { $b } es { $answer }. Toca el { $answer }.
idea-fill = { $b } y { $answer } son { $a }. { $a } menos { $b } es { $answer }.

hint-fill-up = Busca la otra parte. Llena hasta el { $stop }. Sigue hasta el { $a }.
worked-fill-up = De { $start } a { $stop } hay { $first }. De { $stop } a { $larger } hay { $rest }. Son { $answer }. Toca el { $answer }.
idea-fill-up = De { $start } a { $stop } hay { $first }. De { $stop } a { $larger } hay { $rest }. Son { $answer }.

ask-family = { $a } menos { $b }, ¿cuánto es?
hint-family = Piensa en la suma. ¿Cuánto le falta al { $b } para llegar al { $a }? Llena las casillas.
worked-family = { $b } más { $answer } es { $a }. Entonces, { $a } menos { $b } es { $answer }. Toca el { $answer }.
right-family = ¡Sí! { $b } más { $answer } es { $a }. Entonces, { $a } menos { $b } es { $answer }.

ask-ten-more = ¿Qué número es 10 menos que { $a }?
hint-ten-more = Solo cambian las decenas.
worked-ten-more = Solo cambian las decenas. 10 menos que { $a } es { $answer }. Toca el { $answer }.
right-ten-more = ¡Sí! 10 menos que { $a } es { $answer }.

hint-count-on = Busca la otra parte. Empieza en { $b }. Sigue hasta el { $a }. ¿Cuántos saltos das?
worked-count-on = Empieza en { $b }. Sigue hasta el { $a }. #Los saltos suman { $answer }. Toca el { $answer }.
idea-count-on = Empieza en { $b }. Sigue hasta el { $a }. #Los saltos suman { $answer }.

hint-double = Busca la otra parte. ¡Un doble! Haz otra fila igual.
worked-double = { $b } y { $answer } son { $a }. { $a } menos { $b } es { $answer }. Toca el { $answer }.
idea-double = { $b } y { $answer } son { $a }. { $a } menos { $b } es { $answer }.

hint-ones = No toques el marco lleno.
worked-ones = Aparta una decena. A lo demás le quitas { $b }. Da { $answer }. Toca el { $answer }.
idea-ones = Aparta una decena. A lo demás le quitas { $b }. Da { $answer }.

hint-ten = Quita el marco lleno.
worked-ten = Quita el marco lleno. Da { $answer }. Toca el { $answer }.
idea-ten = Quita el marco lleno. Da { $answer }.

hint-ten-first = Quita primero el marco lleno.
worked-ten-first = { $a } menos { $first } es { $stop }. Quitas { $rest }. Da { $answer }. Toca el { $answer }.
idea-ten-first = { $a } menos { $first } es { $stop }. Quitas { $rest }. Da { $answer }.

hint-back-to-ten = Baja primero a la decena.
worked-back-to-ten = { $a } menos { $first } es { $stop }. Quitas { $rest }. Da { $answer }. Toca el { $answer }.
idea-back-to-ten = { $a } menos { $first } es { $stop }. Quitas { $rest }. Da { $answer }.

hint-count-up = Los números están cerca. Empieza en { $b }. Sigue hasta el { $a }.
worked-count-up = Empieza en { $start }. Sigue hasta el { $larger }. Suma los saltos. { $jumps } es { $answer }. Toca el { $answer }.
idea-count-up = Empieza en { $start }. Sigue hasta el { $larger }. Suma los saltos. { $jumps } es { $answer }.

hint-count-along = Los números están cerca. Empieza en { $b }. Sigue hasta el { $a }.
worked-count-along = Empieza en { $start }. Sigue hasta el { $larger }. #Los saltos suman { $answer }. Toca el { $answer }.
idea-count-along = Empieza en { $start }. Sigue hasta el { $larger }. #Los saltos suman { $answer }.

hint-round = { $b } es casi { $first }. Quitas { $first }. Devuelve uno.
worked-round = { $a } menos { $first } es { $stop }. Devuelve uno. Da { $answer }. Toca el { $answer }.
idea-round = { $a } menos { $first } es { $stop }. Devuelve uno. Da { $answer }.

hint-jumps = Empieza en { $a }. Quitas { $b }. Da saltos fáciles.
worked-jumps = Empieza en { $a }. Quitas { $b }. Da saltos fáciles. #Llegas al { $answer }. Toca el { $answer }.
idea-jumps = Empieza en { $a }. Quitas { $b }. Da saltos fáciles. #Llegas al { $answer }.

hint-one-place = Empieza en { $a }. Retrocede { $b }.
worked-one-place = Empieza en { $a }. Retrocede { $b }. #Llegas al { $answer }. Toca el { $answer }.
idea-one-place = Empieza en { $a }. Retrocede { $b }. #Llegas al { $answer }.

treasure = Capa
treasure-gold = Capa dorada
earned = ¡{ $name }, ganaste la capa! Mira cómo te queda.
    .said = ¡Ganaste la capa! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la capa dorada! Mira cómo te queda.
    .said = ¡Ganaste la capa dorada! Mira cómo te queda.

advice = Ponga unos juguetes en fila, derribe algunos y pregunte cuántos quedan en pie.
habit-one-over = { $name } posiblemente retrocede uno de menos, porque cuenta también el número de partida.
group-one-over = Restar: posiblemente retrocede uno de menos, porque cuenta también el número de partida
remedy-one-over = Quite las cosas de una en una y diga cada vez cuántas quedan.
habit-one-under = { $name } posiblemente retrocede uno de más al contar.
group-one-under = Restar: posiblemente retrocede uno de más al contar
remedy-one-under = Levante un dedo por cada cosa que quite y pare cuando los dedos muestren lo que había que quitar.
habit-adds = { $name } posiblemente suma en vez de restar.
group-adds = Restar: posiblemente suma en vez de restar
remedy-adds = Represéntelo con galletas y pregunte antes: «¿Habrá más, o habrá menos?».
habit-smaller-from-larger = { $name } posiblemente resta en las unidades la cifra menor de la mayor, sin mirar el orden.
group-smaller-from-larger = Restar: posiblemente resta en las unidades la cifra menor de la mayor, sin mirar el orden
remedy-smaller-from-larger = Forme el primer número con atados de diez y palitos sueltos. Cuando se acaben los sueltos, desate un atado.
