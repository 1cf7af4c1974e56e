title = Mayor o menor
goal = Hagamos parejas para ver quién tiene más.

watch-1 = Cinco y tres. ¿Dónde hay más? Hago parejas.
watch-1-then = Arriba sobran dos. Cinco son más que tres.
watch-2 = Dos y cuatro. Mira la fila de arriba.
watch-2-then = Se acabó antes. Tiene menos.
watch-3 = ¿Y tres y tres?
watch-3-then = Todos tienen pareja. ¡Son iguales!
watch-4 = Pon cada ficha roja debajo de una azul. ¿En qué fila sobran?

other-title = El tren más largo
other-1 = Dos trenes, lado a lado. Uno de cinco fichas y otro de dos.
other-1-then = El de cinco sobresale. Tiene más fichas.
other-2 = Un tren de tres y otro de cuatro.
other-2-then = El de tres es más corto. Tiene menos fichas.
other-3 = Añade fichas al tren corto hasta que sean iguales.

try = La fila donde sobran tiene más. Su número es el mayor.
play = ¿Tu tirada es mayor, menor o igual?
talk-1 = Sin contar, ¿cómo sabes qué fila tiene más?
talk-2 = El dado marca seis y el corazón, cuatro. ¿Qué otras tiradas le ganan al corazón?
learned = Ya sabes si es mayor, menor o igual.
