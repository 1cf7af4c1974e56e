can-count =
    { $reach ->
        [one] Cuenta un objeto.
       *[other] Cuenta hasta { $reach } objetos.
    }
can-glance =
    { $reach ->
        [one] Reconoce un punto sin contar.
       *[other] Reconoce hasta { $reach } puntos sin contar.
    }
can-compare = Compara números hasta { $reach }.
can-sequence = Encuentra el número que sigue, hasta { $reach }.
can-add = Suma hasta { $reach }.
can-parity = Distingue pares e impares hasta { $reach }.
can-double = Sabe los dobles que dan hasta { $reach }.
can-subtract = Resta con números hasta { $reach }.
can-bond = Encuentra la parte que falta en números hasta { $reach }.
can-story = Resuelve problemas con números hasta { $reach }.
can-difference = Calcula cuántos más hay, con números hasta { $reach }.
can-number-line = Ubica números en la recta hasta { $reach }.
can-place-value = Lee decenas y unidades hasta { $reach }.
can-half = Calcula la mitad de números hasta { $reach }.
can-balance = Iguala los dos lados, hasta { $reach }.
can-groups = Cuenta grupos iguales hasta { $reach }.

then =
    { $ago ->
        [days] El { DAY($since, pattern: "d 'de' MMMM") }: hasta { $reach }.
        [years] En { DAY($since, pattern: "MMMM 'de' y") }: hasta { $reach }.
       *[months] En { DAY($since, pattern: "MMMM") }: hasta { $reach }.
    }
unknown = Para saberlo, faltan algunos aciertos más en una misma habilidad.
finds-hard = Por ahora, a { $name } le cuesta esto: { $skills }.
needs-help = Dificultad reciente: { $skills }.

rough-hard = Por ahora cuesta
rough-about = Números hasta cerca de { $numbers }
rough-at-least = Hasta cerca de { $numbers }, o más

grown =
    { $count ->
        [one]
            { $ago ->
                [days] { $name } ha avanzado en una habilidad desde el { DAY($since, pattern: "d 'de' MMMM") }.
                [years] { $name } ha avanzado en una habilidad desde { DAY($since, pattern: "MMMM 'de' y") }.
               *[months] { $name } ha avanzado en una habilidad desde { DAY($since, pattern: "MMMM") }.
            }
       *[other]
            { $ago ->
                [days] { $name } ha avanzado en { $count } habilidades desde el { DAY($since, pattern: "d 'de' MMMM") }.
                [years] { $name } ha avanzado en { $count } habilidades desde { DAY($since, pattern: "MMMM 'de' y") }.
               *[months] { $name } ha avanzado en { $count } habilidades desde { DAY($since, pattern: "MMMM") }.
            }
    }
mastered =
    { $count ->
        [one] { $name } ya domina «{ $skill }».
       *[other] { $name } ya domina { $count } habilidades.
    }
not-clear = { $name } está practicando. Aún no se ve un avance claro.
too-soon = { $name } ya empezó. El avance tarda unas semanas en verse.
no-answers = No hay respuestas de { $name } que mostrar.
