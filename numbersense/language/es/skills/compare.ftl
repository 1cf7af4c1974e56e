title = Mayor o menor

ask = ¿{ $a } es mayor, menor o igual que { $b }?
ask-quick = ¿{ $a } contra { $b }?
ask-totals = ¿Quién empieza? ¿{ $a } es mayor, menor o igual que { $b }?
ask-hearts = Mira los corazones. ¿{ $a } es mayor, menor o igual que { $b }?
ask-hearts-gentle = Mira los globos. ¿{ $a } es mayor, menor o igual que { $b }?
ask-soldiers = Mira los soldados. ¿{ $a } es mayor, menor o igual que { $b }?
ask-soldiers-gentle = Mira los bolos. ¿{ $a } es mayor, menor o igual que { $b }?
ask-dice = Mira los dados. ¿{ $a } es mayor, menor o igual que { $b }?
ask-make-higher = Forma un número mayor que { $b }.
ask-make-lower = Forma un número menor que { $b }.
ask-make-same = Forma un número igual a { $b }.
hint = Pon cada ficha roja debajo de una azul. ¿Sobra alguna?
right-higher = ¡Sí! { $a } es mayor que { $b }.
right-lower = ¡Sí! { $a } es menor que { $b }.
right-same = ¡Sí! { $a } es igual a { $b }.
slip-ones-digit = Las unidades importan menos.
slip-opposite = Fíjate en el { $a }.
slip-tie-wins = Fíjate si alguno sobra.

worked =
    { $answer ->
        [higher] { $a } es mayor que { $b }. Toca «mayor».
        [lower] { $a } es menor que { $b }. Toca «menor».
       *[same] { $a } es igual a { $b }. Toca «igual».
    }
idea =
    { $answer ->
        [higher] La fila del { $a } tiene más. Le sobran puntos. El { $a } es el mayor.
        [lower] La fila del { $a } tiene menos. Se acaba antes. El { $a } es el menor.
       *[same] Todos tienen pareja. Son iguales.
    }

hint-places =
    { $highest ->
        [1] Mira las decenas. Si son iguales, mira las unidades.
        [2] Mira las centenas. Si son iguales, mira las decenas.
       *[other] Mira los millares. Si son iguales, mira las centenas.
    }
worked-places =
    { $answer ->
        [higher]
            { $place ->
                [0] Fíjate en el { $a }. Tiene más unidades. Es mayor. Toca «mayor».
                [1] Fíjate en el { $a }. Tiene más decenas. Es mayor. Toca «mayor».
                [2] Fíjate en el { $a }. Tiene más centenas. Es mayor. Toca «mayor».
               *[other] Fíjate en el { $a }. Tiene más millares. Es mayor. Toca «mayor».
            }
       *[lower]
            { $place ->
                [0] Fíjate en el { $a }. Tiene menos unidades. Es menor. Toca «menor».
                [1] Fíjate en el { $a }. Tiene menos decenas. Es menor. Toca «menor».
                [2] Fíjate en el { $a }. Tiene menos centenas. Es menor. Toca «menor».
               *[other] Fíjate en el { $a }. Tiene menos millares. Es menor. Toca «menor».
            }
    }
idea-places =
    { $answer ->
        [higher]
            { $place ->
                [0] Fíjate en el { $a }. Tiene más unidades. Es mayor.
                [1] Fíjate en el { $a }. Tiene más decenas. Es mayor.
                [2] Fíjate en el { $a }. Tiene más centenas. Es mayor.
               *[other] Fíjate en el { $a }. Tiene más millares. Es mayor.
            }
       *[lower]
            { $place ->
                [0] Fíjate en el { $a }. Tiene menos unidades. Es menor.
                [1] Fíjate en el { $a }. Tiene menos decenas. Es menor.
                [2] Fíjate en el { $a }. Tiene menos centenas. Es menor.
               *[other] Fíjate en el { $a }. Tiene menos millares. Es menor.
            }
    }

hint-places-match =
    { $highest ->
        [1] Mira las decenas. Si son iguales, mira las unidades.
        [2] Mira las centenas. Si son iguales, mira las decenas.
       *[other] Mira los millares. Si son iguales, mira las centenas.
    }
worked-places-match = Tienen las mismas cifras. Son iguales. Toca «igual».
idea-places-match = Tienen las mismas cifras. Son iguales.
slip-tie-wins-places-match = Mira cada cifra.

ask-signs = ¿{ $a } es mayor, menor o igual que { $b }?
right-signs =
    { $answer ->
        [higher] ¡Sí! { $a } es mayor que { $b }.
        [lower] ¡Sí! { $a } es menor que { $b }.
       *[same] ¡Sí! { $a } es igual a { $b }.
    }
worked-signs =
    { $answer ->
        [higher] { $a } es mayor que { $b }. El signo se abre hacia el número mayor. Toca «mayor que».
        [lower] { $a } es menor que { $b }. El signo se abre hacia el número mayor. Toca «menor que».
       *[same] { $a } es igual a { $b }. Toca «igual a».
    }
slip-opposite-signs = El signo se abre hacia el número mayor.

treasure = Medalla
treasure-gold = Medalla dorada
earned = ¡{ $name }, ganaste la medalla! Mira cómo te queda.
    .said = ¡Ganaste la medalla! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la medalla dorada! Mira cómo te queda.
    .said = ¡Ganaste la medalla dorada! Mira cómo te queda.

advice = Construya dos torres de bloques, una junto a la otra, y pregunte cuál es más alta antes de contar.
habit-ones-digit = { $name } posiblemente decide qué número es mayor por la cifra de las unidades.
group-ones-digit = Mayor o menor: posiblemente decide qué número es mayor por la cifra de las unidades
remedy-ones-digit = Forme los dos números con atados de diez palitos y palitos sueltos, y compare primero los atados.
habit-opposite = { $name } posiblemente confunde mayor y menor.
group-opposite = Mayor o menor: posiblemente confunde mayor y menor
remedy-opposite = Construya una torre para cada número y diga la frase completa: «5 es mayor que 3».
habit-tie-wins = { $name } posiblemente cree que con números iguales se gana.
group-tie-wins = Mayor o menor: posiblemente cree que con números iguales se gana
remedy-tie-wins = Ponga dos filas iguales de monedas y forme parejas: no sobra ninguna.
written = { $a } comparado con { $b }
