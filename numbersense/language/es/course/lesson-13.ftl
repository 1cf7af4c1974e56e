title = ¿Cuántos más?
goal = Veamos quién tiene más, y cuántos más.

watch-1 = Seis son más que cuatro. ¿Cuántos más? Hago parejas.
watch-1-then = Cuatro tienen pareja. Esa parte es igual en ambas filas.
watch-2 = Cuento solo los que no tienen pareja.
watch-2-then = |Uno, |dos. Seis es dos más que cuatro. La diferencia es dos.
watch-3 = Ocho y cinco. Toca solo los que sobran.

other-title = Alcánzame
other-1 = Mi tren tiene cinco y el tuyo, tres. ¿Cuántos te faltan?
other-1-then = ¡Dos! Ese hueco es la diferencia.
other-2 = Estás en el tres y yo en el cinco. Salta y alcánzame.
other-2-then = |Un salto, |dos. Estábamos a dos saltos.
other-3 = Estás en el cuatro y yo en el siete. Ven y cuenta los saltos.

try = Cuenta solo los que no tienen pareja.
play = ¿Qué diferencia hay entre tus dados?
talk-1 = ¿Cuántos más tiene el tren de arriba? ¿Cuántos menos el de abajo?
talk-2 = Si damos una ficha más a cada tren, ¿qué pasa con la diferencia?
learned = Ya sabes cuántos más tiene un número que otro.
