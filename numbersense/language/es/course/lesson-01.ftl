title = ¿Cuántos hay?
goal = Contemos para saber cuántos hay.

watch-1 = ¡Estrellas! Cuento cada una solo una vez.
watch-1-then = |Uno, |dos, |tres. El último número dice cuántas hay. ¡Tres estrellas!
watch-2 = Ahora, puntos. Sin saltarme ninguno.
watch-2-then = |Uno, |dos, |tres, |cuatro, |cinco. Llegué al cinco: hay cinco.
watch-3 = ¡Ahora tú! Toca cada manzana y cuenta conmigo.

other-title = Mueve y cuenta
other-1 = Me pierdo. Mejor muevo cada manzana al contarla.
other-1-then = |Uno, |dos, |tres. No falta ninguna. ¡Tres manzanas!
other-2 = Lleva cada estrella al marco. Cuenta al ponerla.

try = Toca cada punto una vez. El último número es el total.
play = Tira y cuenta los puntos.
talk-1 = Hay seis estrellas. Si contamos desde el otro lado, ¿habrá seis?
talk-2 = El robot contó y dijo ocho. ¿En qué pudo fallar?
learned = Ya sabes contar cuántos hay.
