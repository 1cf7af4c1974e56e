title = Uno más, uno menos
goal = Subamos y bajemos por los números.

watch-1 = Cada vez muevo una bolita más. ¿Qué sigue?
watch-1-then = |Uno, |dos, |tres, |cuatro. El que sigue es uno más.
watch-2 = Aquí hay siete. Ahora las devuelvo. ¿Qué sigue?
watch-2-then = |Seis, |cinco, |cuatro. Cada vez hay una menos.
watch-3 = No siempre se empieza en uno. Sigue desde el cinco.

other-title = Salta por el camino
other-1 = Los números van en fila, siempre en el mismo orden. ¡A saltar!
other-1-then = |Uno, |dos, |tres, |cuatro. Siempre salto al número que sigue.
other-2 = Ahora, cuenta atrás, como un cohete. Desde el cinco.
other-2-then = |Cuatro, |tres, |dos. Cada salto atrás, uno menos.
other-3 = Estás en el tres. Da tres saltos y di cada número.

try = Di los números. ¿Suben o bajan?
play = Tú decides quién gana cada tirada.
talk-1 = ¿Qué sigue? ¿Y qué va antes de la primera torre?
talk-2 = Tres, dos, uno. ¿Cuánto es uno menos que uno?
learned = Ya sabes contar adelante y atrás desde cualquier número hasta diez.
