title = Suma decenas, luego unidades
goal = Sumemos números grandes, por partes.

watch-1 = Veintitrés más catorce. Decenas con decenas, unidades con unidades.
watch-1-then = |Veinte y diez, treinta. |Tres y cuatro, siete. |Treinta y siete.
watch-2 = Veintisiete más quince. Hay muchas unidades.
watch-2-then = |Treinta, |y doce unidades. |¡Sale otra decena! Cuarenta y dos.
watch-3 = Treinta y dos más veinticinco. Junta primero las decenas.

other-title = Deja uno entero y salta
other-1 = Dejo entero el veintitrés y separo el catorce.
other-1-then = |Salto diez: treinta y tres. |Salto cuatro: treinta y siete.
other-2 = Veinticinco más veintitrés. Salta dos decenas, y tres más.

try = Suma las decenas. Suma las unidades. Junta todo.
play = Suma tu tirada y el corazón.
talk-1 = Al robot le da treinta y dos. ¿Qué se le perdió?
talk-2 = Así se hace con saltos. ¿En qué se parece a los bloques? ¿En qué no?
learned = Ya sabes sumar números de dos cifras.
