title = Familias de operaciones
goal = Usemos la suma para restar.

watch-1 = Ocho menos cinco. Al ocho le quito cinco.
watch-1-then = Quedan tres. Las dos partes, cinco y tres, siguen sumando ocho.
watch-2 = Cinco, tres y ocho son una familia. ¡Si sabes una de estas operaciones, sabes las cuatro!
watch-3 = Nueve menos siete. Pienso en la suma: ¿cuánto le falta al siete para llegar a nueve?
watch-3-then = Siete más dos es nueve. Entonces, nueve menos siete es dos.
watch-4 = Doce menos ocho. ¿Cuánto le falta al ocho para llegar a doce? Llena las casillas.

other-title = La parte que falta
other-1 = Siete menos cinco. El tren entero tiene siete, y una parte, cinco.
other-1-then = La parte que falta es dos. Entonces, siete menos cinco es dos.
other-2 = Si sumas las partes, tienes el total. Si quitas una parte, queda la otra.
other-3 = Nueve menos seis. Añade la parte que falta.

try = Para restar, piensa en la suma.
play = Para restar, piensa en la suma.
talk-1 = ¿Qué suma te ayuda aquí? Di toda la familia.
talk-2 = El robot quiere poner nueve menos trece en esta familia. ¿Se puede?
learned = Ya sabes restar pensando en la suma.
