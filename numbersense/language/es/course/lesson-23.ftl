title = Centenas
goal = Formemos y leamos números con centenas.

watch-1 = Diez barras forman este cuadrado. Es cien: una centena.
watch-2 = Primero, los bloques grandes: centenas, luego decenas y unidades.
watch-2-then = |Doscientos, |treinta, |cuatro. Doscientos treinta y cuatro.
watch-3 = Aquí no hay decenas. ¿Cómo lo escribo?
watch-3-then = Doscientos cinco. Un cero guarda el lugar de las decenas.
watch-4 = ¿Qué lugar está vacío?

other-title = Fórmalo lugar por lugar
other-1 = Voy a formar un número con cien, treinta y cuatro.
other-1-then = Juntas forman un número. El 1 aún vale cien.
other-2 = Doscientos seis. No lleva decenas.
other-2-then = Por eso se ve un cero en las decenas.
other-3 = Ahora forma tú el doscientos cincuenta y uno.

try = Centenas, luego decenas y luego unidades.
play = ¡Un dado con centenas!
talk-1 = Trescientos siete. El robot escribe 3007. ¿Qué olvidó hacer?
talk-2 = Estos seis bloques forman ciento veintitrés. ¿Qué más puedes formar con seis?
learned = Ya sabes leer centenas, decenas y unidades.
