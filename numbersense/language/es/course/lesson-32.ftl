title = Suma unidades o decenas
goal = Sumemos a números grandes: unidades con unidades, decenas con decenas.

watch-1 = Treinta y dos más cuatro. Son cuatro unidades, y van con las unidades.
watch-1-then = Dos y cuatro son seis. Las decenas no cambian. ¡Treinta y seis!
watch-2 = Cincuenta y dos más cuarenta. Son cuatro decenas, y van con las decenas.
watch-2-then = Cinco y cuatro decenas son nueve decenas. Las unidades no cambian. ¡Noventa y dos!
watch-3 = Veinticuatro más cinco. Pasa las cinco unidades al otro lado.
watch-4 = Cuarenta y cinco más veinte. Pasa las dos decenas al otro lado.

other-title = Unidades al lado, decenas abajo
other-1 = Veintitrés más cuatro. Para sumar unidades, avanzo por la fila.
other-1-then = Veintisiete. Solo cambiaron las unidades.
other-2 = Veintitrés más veinte. Para sumar decenas, bajo.
other-2-then = |Treinta y tres, |cuarenta y tres. Solo cambiaron las decenas.
other-3 = Treinta y uno más treinta. Son tres decenas.

try = Pregúntate: ¿sumo unidades o decenas?
play = Unidades con unidades, decenas con decenas.
talk-1 = El robot dice que cuarenta y tres más cinco es noventa y tres. ¿Qué hizo mal?
talk-2 = Veintisiete más cinco. ¿Esta vez cambian las decenas? ¿Por qué?
learned = Ya sabes sumar unidades o decenas a un número de dos cifras.
