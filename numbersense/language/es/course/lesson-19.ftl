title = Mitades justas
goal = Repartamos entre dos, mitad y mitad.

watch-1 = Repartimos seis entre dos. Debe ser justo.
watch-1-then = Tres y tres. La mitad de seis es tres.
watch-2 = Catorce es diez y cuatro. Reparto cada parte.
watch-2-then = |La mitad de diez, cinco. |La de cuatro, dos. ¡Siete y siete!
watch-3 = Hay diez. Di cuántos recibe cada uno y reparte.

other-title = Dobles al revés
other-1 = Parto un tren de ocho por el medio.
other-1-then = Cuatro y cuatro. El doble de cuatro es ocho. La mitad de ocho, cuatro.
other-2 = ¿Qué doble da doce? Las dos partes son iguales.
other-2-then = El doble de seis. La mitad de doce es seis.
other-3 = Pon estas diez fichas en dos filas iguales. ¿Cuál es la mitad de diez?

try = Haz dos partes iguales. La respuesta es una parte.
play = Si sale par, halla la mitad.
talk-1 = Este diez tiene dos partes. ¿Son mitades? ¿Cómo lo arreglas?
talk-2 = Siete manzanas para dos. ¿Hay un reparto justo? ¿Qué harías?
learned = Ya sabes hallar la mitad de un número par.
