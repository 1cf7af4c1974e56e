title = Casi dobles
goal = Usemos los dobles que ya sabes para hacer sumas nuevas.

watch-1 = Esta ya la sabes. Cuatro más cuatro es un doble.
watch-1-then = |Dos, |cuatro, |seis, |ocho.
watch-2 = Cuatro más cinco es casi lo mismo. Cinco es solo uno más que cuatro.
watch-2-then = |El doble de cuatro es ocho. |Con uno más, nueve.
watch-3 = Siete más seis. Son vecinos, así que busco el doble del menor.
watch-3-then = |El doble de seis es doce. |Con uno más, trece.
watch-4 = Cinco más seis. Forma primero el doble.

other-title = Busca el doble escondido
other-1 = Cuatro arriba y tres abajo. ¿Ves un doble?
other-1-then = Tres y tres van en pareja, y sobra uno.
other-2 = El doble de tres es seis. Falta el que sobraba.
other-2-then = ¡Siete! Cuatro más tres es siete.
other-3 = Ahora forma tres más cuatro con las bolitas.

try = Busca el doble del menor. Luego suma uno.
play = Fíjate si salen números vecinos.
talk-1 = Siete más ocho. ¿Qué doble usarías? ¿Serviría otro?
talk-2 = El robot dice dieciséis, porque es el doble de ocho. ¿Qué olvidó?
learned = Ya sabes sumar casi dobles.
