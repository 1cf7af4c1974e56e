title = Diez más, diez menos
goal = Busquemos diez más y diez menos, sin contar.

watch-1 = Aquí hay treinta y cuatro. Para tener diez más, basta una barra.
watch-1-then = ¡Cuarenta y cuatro! Hay una decena más, y las unidades no cambian.
watch-2 = Otra vez treinta y cuatro. Para tener diez menos, quito una barra.
watch-2-then = Veinticuatro. Treinta y cuatro menos diez es veinticuatro.
watch-3 = En esta tabla, diez más está justo debajo.
watch-3-then = |Cuarenta y cuatro, |cincuenta y cuatro. Solo cambian las decenas.
watch-4 = ¿Qué número es diez menos que cincuenta y dos?

other-title = Baja una fila, sube una fila
other-1 = Cada fila tiene diez números. Diez más está una fila más abajo.
other-1-then = Diez más que veintitrés es treinta y tres.
other-2 = Diez menos está una fila más arriba.
other-2-then = Diez menos que veintitrés es trece.
other-3 = Busca diez más que cuarenta y seis, y luego otros diez más.

try = Escucha: ¿son diez más, o diez menos?
play = Fíjate si sale el diez.
talk-1 = Mira encima y debajo del veintisiete. ¿Qué cambia? ¿Qué sigue igual?
talk-2 = El robot dice que diez más que cuarenta y cinco es cuarenta y seis. ¿Qué sumó?
learned = Ya sabes hallar diez más y diez menos.
