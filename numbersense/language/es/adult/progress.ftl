title = Progreso
nobody-yet = Nadie ha jugado todavía. Los datos aparecen aquí tras la primera respuesta.
choose-above = Elija arriba una clase o un niño.
show = Mostrar
choose = Elegir…
from = Desde
to = Hasta
apply-dates = Aplicar fechas
dates =
    { $span ->
        [between] Del { DAY($first, pattern: "d MMM y") } al { DAY($last, pattern: "d MMM y") }
        [since] Desde el { DAY($first, pattern: "d MMM y") }
        [until] Hasta el { DAY($last, pattern: "d MMM y") }
       *[always] Todas las fechas
    }
details = Renombrar, trasladar o eliminar
print = Imprimir
export = Exportar sus respuestas
records = Registros: exportar, importar, copia de seguridad
records-in-brief = Registros y copias
tab-summary = Resumen
tab-groups = Quién y por qué
tab-skills = Por habilidad
tab-scores = Aciertos
tab-facts = Operaciones
tab-time = Evolución

nothing-hard = No hay fallos frecuentes.
missed-in-the-check =
    { $count ->
        [one] Hubo un fallo en la prueba inicial, que busca lo que es demasiado difícil. Con unos días de juego se sabrá más.
       *[other] Hubo { $count } fallos en la prueba inicial, que busca lo que es demasiado difícil. Con unos días de juego se sabrá más.
    }
missed-earlier = Los fallos fueron al principio. Últimamente ha habido pocos.
missed =
    { $missed ->
        [one] : { $missed } fallo de { $asked }
       *[other] : { $missed } fallos de { $asked }
    }

going = ¿Cómo va?
can-do = ¿Qué sabe hacer ya?
strongest = Su punto fuerte: { $skill }, { $score }.
hard = ¿Qué le cuesta?
next = ¿Qué sigue?
practise = Practicar: { $skill }
pattern = Un error que se repite
by-skill = Por habilidad
overall = Bien a la primera, en total: { $score }.
right-first-time = Bien a la primera
level = Nivel
status = Estado
reach = Alcance
about-reach = El alcance es el número más grande, en la pregunta o en su respuesta, con el que acierta unas cuatro de cada cinco veces. Hacen falta cuatro respuestas.
put-away = En pausa por unos días
check = Hacer la prueba inicial
got-right = Acertó: { $questions }.
only-rough = Esto se basa en pocas respuestas, así que puede cambiar.
by-check = La prueba inicial dura cinco minutos e indica por dónde empezar.
by-routine = O deje que la pregunta final de la rutina diaria sume una respuesta al día.
by-today = Con unos días de Hoy se sabrá lo mismo.

set-levels = Ajustar niveles
start-or-pin = Empezar: el tutor ajusta a partir de ahí. Fijar: el nivel no cambia.
level-of = { $level } de { $levels }
level-pinned = { $level } de { $levels }, fijo
level-for = Nivel de { $skill }
unpin = Dejar de fijar
start-at = Empezar en { $level }: { $about }
pin-at = Fijar en { $level }: { $about }

private = Nombres y resultados: no muestre esta página en el proyector
unmarked =
    { $count ->
        [one] Aún no se cuenta: { $count } pendiente en «Anotar respuestas».
       *[other] Aún no se cuentan: { $count } pendientes en «Anotar respuestas».
    }
who-needs-help = Quién necesita ayuda
groups = Errores en común
try = Sugerencia: { $remedy }
hardest = Las operaciones más difíciles
glance = Vista general
legend = Bien a la primera. – sin preguntar. ★ dominada. ! dificultad reciente: acertó la mitad o menos de las últimas cinco a ocho; se quita con cuatro aciertos seguidos.
grid = Niños y habilidades
child = Nombre
together = En conjunto
not-asked = Aún sin preguntar: { $skills }.
