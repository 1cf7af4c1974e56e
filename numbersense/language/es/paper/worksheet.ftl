dated = Práctica de números, { DAY($day, pattern: "d 'de' MMMM 'de' y") }
colour-in = ¿Terminaste? ¡A colorear!

count = Cuenta y escribe cuántos hay.
count-draw = Dibuja tantos puntos como dice el número.
glance = Rodea las partes que ves de un vistazo. Escribe el total.
glance-find = Mira rápido. Rodea el que tiene la misma cantidad.
compare = Rodea el mayor.
compare-signs = Escribe el signo que va: < o = o >
sequence = Escribe el número que sigue.
sequence-gap = Escribe el número que falta.
add = Escribe cuántos hay en total.
parity-pairs = Rodea las parejas. Luego rodea par o impar.
parity = Rodea par o impar.
double = Escribe el doble.
double-spots = Dibuja los mismos puntos al otro lado. Escribe el total.
subtract = Escribe cuántos quedan.
bond-draw = Dibuja los puntos que faltan. Escribe cuántos dibujaste.
bond = Dos partes forman el número de arriba. Escribe la que falta.
bond-sum = Escribe el número que falta.
story = Lee o escucha el problema. Escribe la respuesta.
difference = ¿Cuántos más hay arriba? Escríbelo en la casilla.
difference-jump = ¿Cuánto más es el número mayor? Escribe el salto.
number-line = Marca dónde vive el número en la recta.
number-line-read = Escribe el número que señala la flecha.
place-value = Escribe el número que forman los bloques.
place-value-split = Escribe cuántas decenas y cuántas unidades hay.
half = Reparte por igual. Escribe cuántos le tocan a cada uno.
half-colour = Colorea la mitad. Escribe cuántos coloreaste.
balance = Iguala los dos lados. Escribe el número que falta.
groups = Escribe cuántos hay en total.
groups-draw = Dibuja lo mismo en cada plato. Escribe el total.

answers = Respuestas para { $name }
answers-note = Para las fichas del { DAY($day, pattern: "d 'de' MMMM 'de' y") }. El primer ejercicio de cada parte es un ejemplo y no lleva número.
