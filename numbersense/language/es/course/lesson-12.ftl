title = Forma diez
goal = Formemos diez, y sumar será más fácil.

watch-1 = Con diez es fácil sumar. Diez más tres…
watch-1-then = ¡Trece! Conviene formar diez.
watch-2 = Nueve más cuatro. Al nueve le falta uno para diez.
watch-2-then = |Pasa uno y quedan tres. |Diez y tres son trece.
watch-3 = Ocho más seis. Al ocho le faltan dos.
watch-3-then = |Pasan dos y quedan cuatro. |Diez y cuatro, catorce.
watch-4 = Siete más cinco. Mueve fichas y llena el marco del siete.

other-title = Una parada en el diez
other-1 = Nueve más cuatro. Separo el cuatro en dos partes. Una es uno.
other-1-then = La otra es tres. Sumo una parte y luego la otra.
other-2 = Estoy en el nueve. Pararé en el diez.
other-2-then = |Un salto al diez. |Y tres más, al trece.
other-3 = Ocho más cinco. Haz una parada en el diez.

try = Primero forma diez. Luego suma el resto.
play = Forma diez y suma.
talk-1 = Cuatro más nueve. ¿Qué marco llenarías? ¿Por qué?
talk-2 = Ocho más siete. Busquen en equipo dos formas de sumarlo.
learned = Ya sabes sumar formando diez.
