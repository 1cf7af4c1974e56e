title = Decenas y unidades
goal = Contemos rápido, con decenas y unidades.

watch-1 = Cada barra es diez. Cuento de diez en diez.
watch-1-then = |Diez, |veinte, |treinta. Tres decenas son treinta.
watch-2 = Tres barras y dos unidades. Primero, las decenas.
watch-2-then = |Diez, |veinte, |treinta, |y dos más. Treinta y dos.
watch-3 = Dos barras y tres unidades. ¿Es el mismo número?
watch-3-then = |Diez, |veinte, |y tres más. ¡Solo veintitrés! La primera cifra cuenta decenas.
watch-4 = Ahora tú. ¿Qué número es?

other-title = Saltos grandes y pequeños
other-1 = Una decena es un gran salto. Doy dos y luego sumo cuatro.
other-1-then = |Diez, |veinte, |veinticuatro.
other-2 = En esta tabla, un salto de diez va hacia abajo. Empiezo en el diez.
other-2-then = |Veinte, |veinticuatro. El 2 vale veinte.
other-3 = Ahora ve tú al treinta y seis.

try = Cuenta las barras de diez en diez. Luego, las unidades.
play = Lee cada número en decenas y unidades.
talk-1 = ¿Es quince o cincuenta y uno? ¿Cómo sería el otro?
talk-2 = Tres decenas y doce unidades. ¿Qué puedes cambiar? ¿Qué número es?
learned = Ya sabes leer decenas y unidades.
