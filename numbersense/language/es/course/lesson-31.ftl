title = Los signos mayor, menor e igual
goal = Aprendamos tres signos para comparar números.

watch-1 = Cinco es mayor que dos. El signo se abre hacia el número mayor.
watch-2 = Ahora la punta va primero. Dos es menor que cinco. El signo sigue abierto hacia el cinco.
watch-3 = Aquí los dos lados miden lo mismo. Tres es igual a tres.
watch-4 = ¿Qué signo va entre estos números? Dilo y compruébalo.

other-title = Mira cómo cambia el signo
other-1 = Seis arriba y cuatro abajo. ¿Hacia dónde se abrirá el signo?
other-1-then = Hacia el seis. Seis es mayor que cuatro.
other-2 = Ahora, tres y cinco. Siempre leo desde la izquierda.
other-2-then = Tres es menor que cinco.
other-3 = Cinco es mayor que dos. Añade fichas hasta que el signo sea igual.

try = Busca el número mayor. Luego elige el signo.
play = Elige el signo de cada tirada.
talk-1 = Léelo en voz alta. ¿Cómo harías que cambiara el signo?
talk-2 = Haz el signo con los brazos y léelo. ¿Y si los números cambian de lugar?
learned = Ya sabes usar los signos mayor que, menor que e igual.
