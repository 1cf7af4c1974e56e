title = De un vistazo

ask = ¡Mira rápido! ¿Cuántos puntos hay?
ask-job = ¡Mira rápido! ¿Cuántas manzanas hay?
hint = Busca dos partes. Toca la parte azul.
hint-one = Mira con calma. Toca el punto.
worked = { $first } y { $second } son { $answer }. Toca el { $answer }.
worked-one = Solo hay 1. Toca el 1.
right = ¡Sí! Hay { $answer }.
idea = No hace falta contar. { $first } y { $second } son { $answer }.
idea-one = No hace falta contar. Solo hay 1.
slip-one-part = Eso es una parte.
slip-five-out = Una fila llena son 5.

treasure = Cohete
treasure-gold = Cohete dorado
earned = ¡{ $name }, ganaste el cohete! Mira cómo te queda.
    .said = ¡Ganaste el cohete! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste el cohete dorado! Mira cómo te queda.
    .said = ¡Ganaste el cohete dorado! Mira cómo te queda.

advice = Muestre unos dedos o una ficha de dominó un segundo, escóndalos y pregunte al niño cuántos había y cómo lo vio.
habit-one-part = { $name } posiblemente ve solo una parte de un grupo de puntos.
group-one-part = De un vistazo: posiblemente ve solo una parte de un grupo de puntos
remedy-one-part = Muestre un instante una ficha de dominó y pregunte por cada lado antes que por el total.
habit-five-out = { $name } posiblemente pierde la cuenta de los cincos en los marcos de diez.
group-five-out = De un vistazo: posiblemente pierde la cuenta de los cincos en los marcos de diez
remedy-five-out = Muestre un instante dos cajas de huevos recortadas a diez huecos y pregunte primero cuántas filas están llenas.
level = hasta { $top } puntos, vistos un instante
written =
    { $a ->
        [one] { $a } punto de un vistazo
       *[other] { $a } puntos de un vistazo
    }
