year = Grado
year-of = { $year } ({ $curriculum })
no-year = Sin grado
set-the-year = Indique el grado de la clase para comparar a cada niño con sus estándares.
title-of-group = { $room }: { $group }
title-of-few = { $room }: { $count } de { $all }

teach-group = Enseñar a este grupo
no-further = hasta { $reach } como mucho
also = También:
and-more = y { $count } más
middle-child = El nivel medio:

no-answers = Aún no hay respuestas.
so-far = Hasta ahora, { $right } de { $asked } bien a la primera. Lo más preguntado: { $skill }.
first-idea = Una primera idea aproximada
only-rough = Lo que sigue se basa en pocas respuestas, así que puede cambiar.
idea-takes = Para una primera idea hacen falta { $count } respuestas por niño. Aún no llegan:
learn-more = Lo más rápido para saber más
by-routine = Termine la rutina de cada día con su pregunta final: suma una respuesta de cada niño.
by-check = O abra el informe de un niño y haga la prueba inicial: dura cinco minutos.

too-soon = Aún es pronto para saberlo. Hacen falta { $count } respuestas por niño.
nobody-behind = Nadie se queda claramente atrás.
most-are-short =
    La mayor parte de la clase va atrasada: { $count ->
        [one] { $count } de { $known } no alcanza
       *[other] { $count } de { $known } no alcanzan
    } los estándares de { $year }, así que trabájelos con todos.
more-are-short =
    { $count ->
        [one] { $count } de { $known } no alcanza los estándares de { $year }.
       *[other] { $count } de { $known } no alcanzan los estándares de { $year }.
    }
furthest = Estos niños son los que van más atrás.
gap-from-standard =
    { $reach ->
        [0] { $skill }: todavía no, y { $code } pide { $expected }.
       *[other] { $skill }: hasta { $reach }, y { $code } pide { $expected }.
    }
gap-from-class =
    { $reach ->
        [0] { $skill }: todavía no, y la mediana de la clase es { $expected }.
       *[other] { $skill }: hasta { $reach }, y la mediana de la clase es { $expected }.
    }
gap-overall = En conjunto, va como quien suma hasta { $reach }, y la mediana de la clase es { $expected }.
gap-in-answers = { $skill }: { $score } bien.
named = { $name } – { $why }
not-known = Aún con pocas respuestas para saberlo:
rule = Los estándares de { $year } son para fin de curso, así que no se nombra a nadie solo por no alcanzarlos. Se nombra a quien no alcanza los de { $earlier }, o está muy por debajo de la clase y aún no llega a los de este curso.
rule-first-year = Los estándares de { $year } son para fin de curso, así que no se nombra a nadie solo por no alcanzarlos. Se nombra a quien además está muy por debajo de la clase.
rule-no-year = Se nombra a quien tiene un alcance general muy por debajo de la mediana de la clase, más de lo que explica el azar.

ready = Pueden ir más allá
not-yet = Aún es pronto para saberlo.
meeting =
    { $count ->
        [0] Nadie cumple todavía la mayoría de los estándares de { $year }.
        [one] { $count } de { $known } ya cumple la mayoría de los estándares de { $year }.
       *[other] { $count } de { $known } ya cumplen la mayoría de los estándares de { $year }.
    }
above-the-class = Muy por encima de la mediana de la clase:
nobody-ahead = Nadie va claramente por delante.

growth = Quién avanzó
between-skills = { " y en " }
nobody-grown = Aún no se ve un avance claro. Hacen falta varias semanas de respuestas.
grown =
    { $count ->
        [one] { $count } de { $children } ha avanzado claramente, sobre todo en { $skills }:
       *[other] { $count } de { $children } han avanzado claramente, sobre todo en { $skills }:
    }

next = Qué enseñar ahora
gap = Qué hay que reforzar
teach =
    { $count ->
        [one] { $skill }, hasta { $reach } ({ $code }): { $count } niño aún no lo ha demostrado.
       *[other] { $skill }, hasta { $reach } ({ $code }): { $count } niños aún no lo han demostrado.
    }
teach-a-group =
    { $count ->
        [one] { $skill }: { $count } niño está muy por debajo de la clase.
       *[other] { $skill }: { $count } niños están muy por debajo de la clase.
    }
no-gap = Ninguna habilidad llama la atención. Indique el grado de la clase para ver qué estándar sigue.
all-met = Todos los que han respondido lo suficiente cumplen cada estándar.

grid = Alcance en cada habilidad
standard = Estándar
expected = Meta para fin de curso
expects = { $skill }, hasta { $reach } ({ $code })
middle = Mediana de la clase
meeting-it = Niños que lo cumplen
meets = cumple el estándar
below = no cumple el de un grado anterior
below-the-class = muy por debajo de la clase
about-reach = El alcance es el número más grande con el que un niño acierta unas cuatro de cada cinco veces. 6+ es al menos 6: aún no se halló su límite. 0: todavía adivina; 2/3: dos aciertos de tres, pocos para saberlo; –: sin preguntar.
tolerance = Un estándar se cumple si el alcance queda a una quinta parte o menos, o a una décima en números hasta 20. Si el estándar no da un número, el que se muestra es una estimación.

sheet = Resumen del trimestre
sheet-title = { $room }: el trimestre
sheet-year = { $year }.
whole-class = Toda la clase
whose = ¿Qué clase? Indique su nombre.
