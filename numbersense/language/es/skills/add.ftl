title = Sumar

# Clips join after the first number, and "¿Cuánto es 12" would sound like the whole question.
ask = { $sum }, ¿cuánto es?
ask-errand = Una gallina puso { $a }, y la otra puso { $b }. ¿Cuántos huevos hay?
ask-running = Hay { $a }. Sumas { $b }. ¿Cuál es el total?
ask-hop = Desde el { $a }, salta { $b }. ¿Adónde llegas?
ask-spring = ¡Un resorte! ¿Cuánto es { $a } más { $b }?
ask-attack = Primero, el dado y el corazón juntos. { $sum }, ¿cuánto es?
ask-attack-gentle = Primero, el dado y el globo juntos. { $sum }, ¿cuánto es?
ask-both-sides = Todos los corazones juntos. { $sum }, ¿cuánto es?
ask-both-sides-gentle = Todos los globos juntos. { $sum }, ¿cuánto es?
ask-hearts = Suma estos corazones. ¿Cuál es el total?
ask-hearts-gentle = Suma estos globos. ¿Cuál es el total?
ask-final = Estos corazones van a la final. ¿Cuál es el total?
ask-final-gentle = Estos globos van a la final. ¿Cuál es el total?
hint = Empieza en { $larger }. Avanza { $smaller }.
worked = { $sum } es { $answer }. Toca el { $answer }.
right = ¡Sí! { $sum } es { $answer }.
right-many = ¡Sí! El total es { $answer }.
idea = Sumar es juntar. { $sum } es { $answer }.
slip-one-short = ¡Casi!
slip-one-short-count-all = ¡Casi! Falta contar uno.
slip-one-short-count-on = ¡Casi! Cuenta solo los saltos.
slip-teen-swapped = Las decenas van primero.
slip-ten-lost = Se perdió una decena.
slip-ten-lost-tens-ones = ¡Recuerda la nueva decena!
slip-one-missed = Faltó un número.

hint-count-all = Toca y cuenta todos los puntos.

hint-many = Empieza en { $a }. Suma los demás.

hint-zero = Sumar cero no cambia nada. ¿Cuántos hay?
worked-zero = Sumar cero no cambia nada. Da { $answer }. Toca el { $answer }.
idea-zero = Sumar cero no cambia nada. Da { $answer }.

hint-twos = ¡Un doble! Cuenta de dos en dos.
worked-twos = ¡Un doble! Cuenta de dos en dos. El doble de { $a } es { $answer }. Toca el { $answer }.
idea-twos = ¡Un doble! Cuenta de dos en dos. El doble de { $a } es { $answer }.

hint-double-five = ¡Un doble! Empieza por los dos cincos.
worked-double-five = El doble de 5 es 10. El doble de { $rest } es { $twice }. Son { $answer }. Toca el { $answer }.
idea-double-five = El doble de 5 es 10. El doble de { $rest } es { $twice }. Son { $answer }.

hint-near-double = Es casi un doble.
worked-near-double = El doble de { $smaller } es { $twice }. Suma uno más. Da { $answer }. Toca el { $answer }.
idea-near-double = El doble de { $smaller } es { $twice }. Suma uno más. Da { $answer }.

hint-make-ten = ¡Forma diez! Mueve fichas y llena el marco del { $larger }.
worked-make-ten = { $larger } y { $need } son 10. Sumas { $rest }. Son { $answer }. Toca el { $answer }.
idea-make-ten = { $larger } y { $need } son 10. Sumas { $rest }. Son { $answer }.

hint-ten-pair = Llévalas al marco del { $larger }. ¿Lo llenan?
worked-ten-pair = Llenan el marco. { $a } y { $b } son { $answer }. Toca el { $answer }.
idea-ten-pair = Llenan el marco. { $a } y { $b } son { $answer }.

hint-ones = Deja las decenas. Junta las unidades.
worked-ones = Las unidades dan { $ones }. Sumas { $tens }. Son { $answer }. Toca el { $answer }.
idea-ones = Las unidades dan { $ones }. Sumas { $tens }. Son { $answer }.

hint-only-tens = Junta las barras. ¿Cuánto dan las decenas?
worked-only-tens = Junta las decenas. { $sum } es { $answer }. Toca el { $answer }.
idea-only-tens = Junta las decenas. { $sum } es { $answer }.

hint-tens = Deja las unidades. Junta las decenas.
worked-tens = Las decenas dan { $tens }. Sumas { $ones }. Son { $answer }. Toca el { $answer }.
idea-tens = Las decenas dan { $tens }. Sumas { $ones }. Son { $answer }.

ask-ten-more = ¿Qué número es 10 más que { $a }?
hint-ten-more = Solo cambian las decenas.
worked-ten-more = Solo cambian las decenas. 10 más que { $a } es { $answer }. Toca el { $answer }.
right-ten-more = ¡Sí! 10 más que { $a } es { $answer }.

hint-tens-ones = Junta primero las decenas.
worked-tens-ones = Las decenas dan { $tens }. Las unidades dan { $ones }. Son { $answer }. Toca el { $answer }.
idea-tens-ones = Las decenas dan { $tens }. Las unidades dan { $ones }. Son { $answer }.

hint-next-ten = Empieza en { $larger }. Ve primero a la decena.
worked-next-ten = { $start } y { $first } son { $stop }. Sumas { $rest }. Son { $answer }. Toca el { $answer }.
idea-next-ten = { $start } y { $first } son { $stop }. Sumas { $rest }. Son { $answer }.

hint-round = { $near } es casi { $first }. Sumas { $first }. Luego, quita uno.
worked-round = { $start } y { $first } son { $stop }. Sobra uno. Son { $answer }. Toca el { $answer }.
idea-round = { $start } y { $first } son { $stop }. Sobra uno. Son { $answer }.

hint-jumps = Empieza en { $larger }. Sumas { $smaller }. Da saltos fáciles.
worked-jumps = Empieza en { $larger }. Sumas { $smaller }. Da saltos fáciles. #Llegas al { $answer }. Toca el { $answer }.
idea-jumps = Empieza en { $larger }. Sumas { $smaller }. Da saltos fáciles. #Llegas al { $answer }.

hint-one-place = Empieza en { $larger }. Avanza { $smaller }.
worked-one-place = Empieza en { $larger }. Avanza { $smaller }. #Llegas al { $answer }. Toca el { $answer }.
idea-one-place = Empieza en { $larger }. Avanza { $smaller }. #Llegas al { $answer }.

worked-count-on = Empieza en { $larger }. Avanza { $smaller }. #Llegas al { $answer }. Toca el { $answer }.

treasure = Corona
treasure-gold = Corona dorada
earned = ¡{ $name }, ganaste la corona! Mira cómo te queda.
    .said = ¡Ganaste la corona! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la corona dorada! Mira cómo te queda.
    .said = ¡Ganaste la corona dorada! Mira cómo te queda.

advice = Tire dos dados, tape el mayor y diga su número. Luego sigan contando con los puntos del otro.
habit-one-short = { $name } posiblemente se queda a uno del total, porque cuenta también el número de partida.
group-one-short = Sumar: posiblemente se queda a uno del total, porque cuenta también el número de partida
remedy-one-short = Mueva una ficha por un camino numerado y cuente solo al caer en cada casilla nueva.
habit-teen-swapped = { $name } posiblemente invierte las cifras de los números entre 10 y 20.
group-teen-swapped = Sumar: posiblemente invierte las cifras de los números entre 10 y 20
remedy-teen-swapped = Forme el número con un atado de diez y palitos sueltos, y escriba primero la decena.
habit-ten-lost = { $name } posiblemente pierde una decena cuando la suma pasa de diez.
group-ten-lost = Sumar: posiblemente pierde una decena cuando la suma pasa de diez
remedy-ten-lost = Sume con una caja de huevos recortada a diez huecos: llénela primero y luego cuente lo que sobra.
habit-one-missed = { $name } posiblemente se salta un número en las sumas largas.
group-one-missed = Sumar: posiblemente se salta un número en las sumas largas
remedy-one-missed = Marque cada corazón con un lápiz al sumarlo.
