title = Amigos del diez
goal = Busquemos parejas que suman diez.

watch-1 = Aquí caben diez. Hay nueve. Mira la casilla vacía.
watch-1-then = Uno más lo llena. Nueve y uno son amigos del diez.
watch-2 = Ahora hay siete, y tres casillas vacías.
watch-2-then = Siete y tres son diez.
watch-3 = ¿Y si empiezo con tres?
watch-3-then = Se llena con siete. ¡Los mismos amigos!
watch-4 = Hay seis. Di cuántos faltan y llena el marco.

other-title = Tan largo como el tren de diez
other-1 = El tren de arriba tiene diez fichas. El mío, ocho.
other-1-then = Me faltan dos. Ocho y dos son diez.
other-2 = Aquí hay diez. Tiene dos partes. Una es ocho.
other-2-then = La otra es dos. ¡Baja ocho dedos y mira!
other-3 = Este tiene siete. Añade fichas hasta tener diez.

try = Las casillas vacías son la otra parte del diez.
play = Tira y busca su amigo del diez.
talk-1 = Muestra cinco dedos. ¿Cuántos pone la otra persona para formar diez?
talk-2 = ¿En qué se parecen estos trenes? ¿En qué no?
learned = Ya sabes qué parejas suman diez.
