title = Dobles
goal = Veamos los dobles: lo mismo, dos veces.

watch-1 = Dos en cada dado. ¡Iguales! Eso es un doble.
watch-2 = El doble de dos es dos y otros dos.
watch-2-then = |Uno, |dos, |tres, |cuatro. El doble de dos es cuatro.
watch-3 = Abre las dos manos. ¡El doble de cinco!
watch-3-then = |Dos, |cuatro, |seis, |ocho, |diez. El doble de cinco es diez.
watch-4 = Tres y tres. Toca todos y halla el doble de tres.

other-title = Lo mismo para ti y para mí
other-1 = Dos manzanas para mí. Y dos para ti: es lo justo.
other-1-then = |Uno, |dos, |tres, |cuatro. Dos y dos, el doble de dos: cuatro.
other-2 = Cinco arriba. Copiemos la fila abajo.
other-2-then = Son iguales. El doble de cinco es diez.
other-3 = Tres estrellas y tres. Tócalas. ¿Cuántas hay?

try = El doble es dos veces lo mismo. Cuenta ambas filas.
play = ¡Ojo con los dobles!
talk-1 = Haz este doble con los dedos. ¿Cuál es el mayor doble que cabe en tus manos?
talk-2 = ¿Es un doble? ¿Qué cambiarías para que lo sea?
learned = Ya sabes los dobles hasta seis más seis.
