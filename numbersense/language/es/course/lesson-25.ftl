title = Números escondidos
goal = Busquemos las partes que se esconden en un número.

watch-1 = Aquí hay cinco. Cinco es el total. Llevo dos al plato.
watch-1-then = Una parte es dos, y la otra, tres. ¡Siguen siendo cinco!
watch-2 = El cinco se separa de más maneras. Bajo las fichas una a una.
watch-2-then = |Cuatro y uno. |Tres y dos. |Dos y tres. |Uno y cuatro.
watch-3 = Ahora el total es siete. Una parte es cuatro. ¿Y la otra?
watch-3-then = Las casillas se llenan con tres. Siete es cuatro y tres.
watch-4 = Aquí hay seis. Lleva cuatro al plato. ¿Cuál es la otra parte?

other-title = Trenes de dos colores
other-1 = El tren de arriba es el total: cinco. Yo tengo una parte: tres.
other-1-then = La otra parte es dos. Tres y dos son cinco.
other-2 = Arriba, tres y dos. Abajo, uno y cuatro.
other-2-then = Las partes cambian, pero los dos trenes tienen cinco.
other-3 = El total es seis, y una parte, cuatro. Añade la otra parte.

try = Sabes el total y una parte. Busca la otra.
play = Busca las partes de cada tirada.
talk-1 = ¿De cuántas maneras puedes separar el siete? ¿Cómo sabes que están todas?
talk-2 = Muestra nueve dedos. Cinco están en una mano. ¿Cuál es la otra parte?
learned = Ya sabes separar un número en partes.
