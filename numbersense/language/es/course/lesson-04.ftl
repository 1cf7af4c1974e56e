title = De un vistazo
goal = Veamos cuántos hay de un vistazo, por partes.

watch-1 = No necesito contar. Busco partes pequeñas.
watch-1-then = |Veo dos, |y dos más. Son cuatro.
watch-2 = Caben cinco por fila. La de arriba está llena.
watch-2-then = |Fila llena: cinco. |Cinco y dos son siete.
watch-3 = Di qué partes ves. Luego, toca la parte azul.

other-title = Parte por parte
other-1 = Es fácil ver dos. Mira qué sigue.
other-1-then = ¡Otros dos! Dos y dos son cuatro.
other-2 = Una fila llena es como una mano. Cinco dedos, cinco puntos.
other-2-then = Una mano y un dedo más. ¡Seis!
other-3 = Aquí hay una mano entera.

try = Busca una parte conocida, y luego el resto.
play = Dale un vistazo al dado.
talk-1 = ¿Cómo ves estos seis? ¿Tu pareja ve otras partes?
talk-2 = ¿Cómo te dice la casilla vacía cuántos puntos hay?
learned = Ya sabes ver cuántos hay sin contar.
