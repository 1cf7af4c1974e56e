title = Se eliminará esto
children =
    { $count ->
        [one] el registro de { $count } niño
       *[other] los registros de { NUMBER($count, useGrouping: 1) } niños
    }
answers =
    { $count ->
        [one] { $count } respuesta
       *[other] { NUMBER($count, useGrouping: 1) } respuestas
    }
characters =
    { $count ->
        [one] { $count } personaje decorado
       *[other] { NUMBER($count, useGrouping: 1) } personajes decorados
    }
games =
    { $count ->
        [one] { $count } partida sin terminar
       *[other] { NUMBER($count, useGrouping: 1) } partidas sin terminar
    }
unmarked =
    { $count ->
        [one] { $count } pregunta pendiente de anotar
       *[other] { NUMBER($count, useGrouping: 1) } preguntas pendientes de anotar
    }
work =
    { $count ->
        [one] { $count } tarea asignada
       *[other] { NUMBER($count, useGrouping: 1) } tareas asignadas
    }
groups =
    { $count ->
        [one] { $count } grupo
       *[other] { NUMBER($count, useGrouping: 1) } grupos
    }
lessons =
    { $count ->
        [one] el registro de { $count } lección dada
       *[other] el registro de { NUMBER($count, useGrouping: 1) } lecciones dadas
    }
interventions =
    { $count ->
        [one] el registro de { $count } ciclo de enseñanza, con sus pruebas
       *[other] el registro de { $count } ciclos de enseñanza, con sus pruebas
    }

twice-answered =
    { $count ->
        [one] una de las dos respuestas a { $count } pregunta que ambos respondieron. Se conserva el error.
       *[other] una de las dos respuestas a cada una de las { NUMBER($count, useGrouping: 1) } preguntas que ambos respondieron. Se conserva el error.
    }
own-levels =
    { $count ->
        [one] el nivel fijado en el primer registro para { $count } habilidad
       *[other] los niveles fijados en el primer registro para { NUMBER($count, useGrouping: 1) } habilidades
    }
own-character = el personaje decorado del primer registro
own-island = la forma en que el primer niño ha ordenado su isla
own-class = el lugar del primer registro en su clase
own-language = el idioma elegido en el primer registro
own-secret = la clave de dibujos del primer registro
