title = Enseñar al grupo { $name }
all = Grupos pequeños en marcha
open = Abrir
finished = Terminado. Ábralo para ver el antes y el después de cada niño.
keep = Ponerlo en mi semana
change = Cambiar quiénes lo forman
stop = Dejar de enseñarle…
ask-stop = ¿Dejar de enseñar al grupo { $name } y olvidar sus sesiones? El grupo y las respuestas de los niños se conservan.
yes-stop = Sí, dejarlo
stopped = Ya no está en su semana.
gone = Ya no se está enseñando a ese grupo.
covered = La página siguiente tiene nombres y resultados. Ábrala cuando los niños ya no estén ante la pantalla.
uncover = Mostrar la página del grupo
minutes = { $count } minutos
held = Hecho el { DAY($day, pattern: "EEE d MMM") }
about = Basta con un paso al día. Cada niño recibe las mismas preguntas en las dos pruebas. Si alguien faltó, repita la prueba y elija solo a ese niño.

child = Niño
before = Antes
after = Después
verdict = Qué sigue
not-asked = Aún sin preguntar
slips =
    { $count ->
        [one] el error, una vez
       *[other] el error, { $count } veces
    }
may-not-need = Quizá no necesite las sesiones
secure = Puede avanzar
better = Va mejorando: repita la última sesión
not-yet = Todavía no: vuelva a la primera sesión
