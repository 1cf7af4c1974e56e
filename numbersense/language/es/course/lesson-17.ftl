title = Resta pasando por diez
goal = Restemos en dos pasos, parando en el diez.

watch-1 = Trece es diez y tres. Restar tres es fácil.
watch-1-then = Se van los sueltos y quedan diez.
watch-2 = Trece menos cinco. Los tres sueltos no bastan.
watch-2-then = |Quito tres y llego a diez. |Quito dos más, del diez. Quedan ocho.
watch-3 = Catorce menos seis. Baja primero a diez.

other-title = Dos saltos atrás
other-1 = Doce menos cinco. Separo el cinco. Con dos, llego a diez.
other-1-then = Aún me falta quitar tres.
other-2 = Desde el doce, salto atrás.
other-2-then = |Dos atrás, al diez. |Tres atrás, al siete.
other-3 = Trece menos cuatro. Haz una parada en el diez.

try = Quita hasta llegar a diez. Luego, el resto.
play = Resta pasando por diez.
talk-1 = Quince menos siete. ¿Cómo separarías el siete? ¿Por qué?
talk-2 = Otra forma de hacer trece menos nueve. ¿Cómo funciona?
learned = Ya sabes restar pasando por diez.
