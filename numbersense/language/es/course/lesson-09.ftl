title = Diez y algunos más
goal = Del once al diecinueve se esconde un diez. ¡A buscarlo!

watch-1 = ¡Son muchos! Primero junto diez.
watch-1-then = |Diez, y tres más: |once, |doce, |trece.
watch-2 = Diez juntos forman una barra. Hay una barra y tres unidades.
watch-2-then = Diez y tres son trece. El 1 del 13 es una decena.
watch-3 = ¿Qué número es? Empieza por la decena.

other-title = El diez escondido
other-1 = Un marco lleno es diez. ¡Sin contar!
other-1-then = Dos más en el otro marco. Diez y dos son doce.
other-2 = Una fila de bolitas es diez. La muevo entera, y luego dos más.
other-2-then = |Diez, |y dos. ¡El diez se esconde en el doce!
other-3 = Ahora forma tú el quince, con diez y cinco.

try = La barra es diez. Sigue contando.
play = Cada tirada es diez y algunos más.
talk-1 = El robot oye «catorce» y escribe 41. ¿Qué le dirías?
talk-2 = Diez y nueve más. ¿Qué pasa si llega otro?
learned = Ya sabes ver diez y algunos más, del once al diecinueve.
