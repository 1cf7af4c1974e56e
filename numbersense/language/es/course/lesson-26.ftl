title = Las tuyas y las de Búho
goal = Contemos historias con Búho. ¿Cuántas hay en total? ¿Quién tiene menos?

watch-1 = Tienes tres manzanas, y Búho tiene dos. ¿Cuántas hay en total?
watch-1-then = Tres y dos son las partes. Cinco es el total.
watch-2 = Búho y tú tienen en total cinco manzanas. Solo una es tuya. ¿Cuántas son de Búho?
watch-2-then = |Tu parte es una. |Las demás son de Búho. Tiene cuatro.
watch-3 = Búho tiene cinco estrellas, y tú, tres. Tienes menos. ¿Cuántas menos?
watch-3-then = Dos de Búho no tienen pareja. Tienes dos menos.
watch-4 = Búho tiene siete, y tú, cuatro. ¿Cuántas menos tienes?

other-title = Cuéntalo con fichas
other-1 = Tus tres fichas son azules. Las dos de Búho serán rojas.
other-1-then = Las dos partes están en el marco. Hay cinco en total.
other-2 = Hay cinco en total, y tres son tuyas. Las casillas vacías son para Búho.
other-2-then = La parte de Búho es dos.
other-3 = El tren de Búho tiene seis. El tuyo, cuatro. Llena el hueco y mira cuántas menos tenías.

try = Escucha la historia. ¿Qué hay que averiguar?
play = Tú decides quién gana cada tirada.
talk-1 = Inventa una historia para este dibujo. ¿Cuál es el total? ¿Qué parte falta?
talk-2 = ¿Cuántas menos tienes tú? ¿Cuántas más tiene Búho? ¿Qué notas?
learned = Ya sabes hallar el total, una parte y cuántas menos hay.
