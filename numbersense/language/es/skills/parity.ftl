title = Par o impar

ask = ¿El { $a } es par o impar?
ask-errand = ¿Tienen pareja todos los panes? ¿El { $a } es par o impar?
ask-sum = Junta { $a } y { $b }. ¿El total es par o impar?
hint = Ponlas en parejas. ¿Sobra alguna?
right-even = ¡Sí! El { $total } es par.
right-odd = ¡Sí! El { $total } es impar.
slip-tens-digit = No importa la cifra de las decenas.
slip-tens-digit-pairs = Mira los puntos, no las cifras.
slip-counts-pairs = Lo que importa es si sobra algo.

worked =
    { $answer ->
        [even] Todos tienen pareja. El { $total } es par. Toca «par».
       *[odd] Sobra uno. El { $total } es impar. Toca «impar».
    }
idea =
    { $answer ->
        [even] Todos tienen pareja. El { $total } es par.
       *[odd] Sobra uno. El { $total } es impar.
    }

hint-ones-digit = Las decenas siempre forman parejas. Mira solo las unidades. ¿Sobra alguna?
worked-ones-digit =
    { $answer ->
        [even] Mira solo las unidades. El { $ones } es par. El { $total } es par. Toca «par».
       *[odd] Mira solo las unidades. El { $ones } es impar. El { $total } es impar. Toca «impar».
    }
idea-ones-digit =
    { $answer ->
        [even] Mira solo las unidades. El { $ones } es par. El { $total } es par.
       *[odd] Mira solo las unidades. El { $ones } es impar. El { $total } es impar.
    }

hint-no-ones = Las decenas siempre forman parejas. Mira solo las unidades. ¿Sobra alguna?
worked-no-ones = No hay unidades sueltas. El { $total } es par. Toca «par».
idea-no-ones = No hay unidades sueltas. El { $total } es par.

hint-zero = No hay ningún punto. ¿Sobra alguno?
worked-zero = No sobra ninguno. El { $total } es par. Toca «par».
idea-zero = No sobra ninguno. El { $total } es par.

treasure = Corbatín
treasure-gold = Corbatín dorado
earned = ¡{ $name }, ganaste el corbatín! Mira cómo te queda.
    .said = ¡Ganaste el corbatín! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste el corbatín dorado! Mira cómo te queda.
    .said = ¡Ganaste el corbatín dorado! Mira cómo te queda.

advice = Formen parejas con unos calcetines o unas cucharas, y miren si algo queda sin pareja.
habit-tens-digit = { $name } posiblemente decide si es par o impar por la cifra de las decenas.
group-tens-digit = Par o impar: posiblemente decide si es par o impar por la cifra de las decenas
remedy-tens-digit = Forme parejas con diez monedas para mostrar que en una decena nunca sobra nada, así que solo importan las unidades.
habit-counts-pairs = { $name } posiblemente decide si es par o impar por el número de parejas.
group-counts-pairs = Par o impar: posiblemente decide si es par o impar por el número de parejas
remedy-counts-pairs = Forme parejas y pregunte solo: «¿Sobra alguno?».
written = { $sum } par o impar
