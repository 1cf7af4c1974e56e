title = Grupos iguales
goal = Contemos por grupos. ¡Así se empieza a multiplicar!

watch-1 = Tres grupos de dos. Son iguales: cuento de dos en dos.
watch-1-then = |Dos, |cuatro, |seis. Tres grupos de dos son seis.
watch-2 = Cuatro grupos de cinco.
watch-2-then = |Cinco, |diez, |quince, |veinte. Un número por grupo.
watch-3 = Las filas también son grupos. Cuatro filas de tres.
watch-3-then = |Tres, |seis, |nueve, |doce.
watch-4 = Cinco grupos de dos. Tócalos y cuenta de dos en dos.

other-title = Saltos iguales
other-1 = Cuatro grupos de dos son como cuatro saltos de dos.
other-1-then = |Dos, |cuatro, |seis, |ocho. Sumo el mismo número una y otra vez.
other-2 = Tres grupos de cinco. Da tres saltos de cinco.

try = Mira cuántos hay en un grupo. Cuenta con saltos de ese tamaño.
play = Tú decides quién gana cada tirada.
talk-1 = Cuatro filas de tres. Ladea la cabeza. ¿Qué ves ahora?
talk-2 = Tres veces dos y dos veces tres. ¿Por qué miden lo mismo?
learned = Ya sabes contar grupos iguales a saltos.
