not-asked = Aún sin preguntar
score-with-share = { $right } de { $asked } ({ $percent }%)

mastered = Dominada
too-few = Faltan respuestas
needs-help = Dificultad reciente
learning = Aprendiendo

no-strength-yet =
    { $count ->
        [one] Aún no destaca ninguna habilidad, pero { $name } ya se ha esforzado en { $count } pregunta.
       *[other] Aún no destaca ninguna habilidad, pero { $name } ya se ha esforzado en { $count } preguntas.
    }
spread-thin =
    { $count ->
        [one] Por ahora hay { $count } respuesta. Para ver un punto fuerte hacen falta cinco en una misma habilidad.
       *[other] Las { $count } respuestas que hay se reparten entre varias habilidades. Para ver un punto fuerte hacen falta cinco en una misma.
    }
too-few-answers = Aún hay muy pocas respuestas para saberlo.

habit-example =
    { $count ->
        [one] Ha pasado una vez últimamente: en «{ $question }», respondió { $given } en vez de { $expected }.
       *[other] Ha pasado { $count } veces últimamente: en «{ $question }», respondió { $given } en vez de { $expected }.
    }
try-this = Pruebe esto: { $remedy }

dates-swapped = El primer día, { DAY($first, pattern: "d 'de' MMMM 'de' y") }, es posterior al último, { DAY($last, pattern: "d 'de' MMMM 'de' y") }. Intercámbielos.
bad-date = Escriba las fechas como 2026-03-25, no { $given }.
bad-dates = Escriba las fechas como 2026-03-25, no { $first } y { $last }.
way = Para sumar, { $name } { $usual }.
way-begun = Para sumar, { $name } { $usual }; ha empezado a { $begun }.
way-next = El tutor le está enseñando a { $next }.
adds-count-all = lo cuenta todo desde uno
adds-count-on = sigue contando desde un número
adds-make-ten = forma dieces
adds-tens-first = junta primero las decenas
to-count-on = seguir contando desde un número
to-make-ten = formar dieces
to-tens-first = juntar primero las decenas
