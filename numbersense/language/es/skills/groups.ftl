title = Grupos iguales

ask =
    { $a } { $a ->
        [one] grupo
       *[other] grupos
    } de { $b }. ¿Cuántos hay en total?
ask-rows =
    { $a } { $a ->
        [one] fila
       *[other] filas
    } de { $b }. ¿Cuántos hay en total?
ask-lay = { $a } platos de { $b }. ¿Cuántas hay en total?
ask-lay-job = { $a } macetas de { $b }. ¿Cuántas flores hay?
ask-jump = { $a } saltos de { $b }. ¿Adónde llegas?
hint = Toca cada grupo. Cuenta de { $b } en { $b }.
    .said = Toca cada grupo. Cuenta de { $b } en { $b }.
hint-rows = Toca cada fila. Cuenta de { $b } en { $b }.
    .said = Toca cada fila. Cuenta de { $b } en { $b }.
hint-jumps = Da un salto por cada grupo.
worked =
    { $a } { $a ->
        [one] grupo
       *[other] grupos
    } de { $b }. Hay { $answer }. Toca el { $answer }.
worked-rows =
    { $a } { $a ->
        [one] fila
       *[other] filas
    } de { $b }. Hay { $answer }. Toca el { $answer }.
right =
    ¡Sí! { $a } { $a ->
        [one] grupo
       *[other] grupos
    } de { $b }. Hay { $answer }.
right-rows =
    ¡Sí! { $a } { $a ->
        [one] fila
       *[other] filas
    } de { $b }. Hay { $answer }.
idea = En cada grupo hay { $b }. Cuenta de { $b } en { $b }. Hay { $answer }.
    .said = En cada grupo hay { $b }. Cuenta de { $b } en { $b }. Hay { $answer }.
idea-rows = En cada fila hay { $b }. Cuenta de { $b } en { $b }. Hay { $answer }.
    .said = En cada fila hay { $b }. Cuenta de { $b } en { $b }. Hay { $answer }.
slip-adds = Cuenta todos los grupos.
slip-adds-rows = Cuenta todas las filas.
slip-group-out = Cuenta cada grupo una vez.
slip-group-out-rows = Cuenta cada fila una vez.

treasure = Zapatos rayo
treasure-gold = Zapatos rayo dorados
earned = ¡{ $name }, ganaste los zapatos rayo! Mira cómo te quedan.
    .said = ¡Ganaste los zapatos rayo! Mira cómo te quedan.
earned-gold = ¡{ $name }, ganaste los zapatos rayo dorados! Mira cómo te quedan.
    .said = ¡Ganaste los zapatos rayo dorados! Mira cómo te quedan.

advice = Busquen cosas que vengan en grupos iguales, como zapatos, ruedas y huevos, y cuéntenlas grupo por grupo.
habit-adds = { $name } posiblemente suma el número de grupos y lo que hay en cada uno.
group-adds = Grupos iguales: posiblemente suma el número de grupos y lo que hay en cada uno
remedy-adds = Ponga los grupos en platos y diga «3 platos con 4 en cada uno» antes de contar.
habit-group-out = { $name } posiblemente cuenta un grupo de más o de menos.
group-group-out = Grupos iguales: posiblemente cuenta un grupo de más o de menos
remedy-group-out = Levante un dedo por cada grupo al contar a saltos.
written =
    { $a } { $a ->
        [one] grupo
       *[other] grupos
    } de { $b }
