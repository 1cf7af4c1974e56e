title = Contar puntos

ask = ¿Cuántos puntos hay?
ask-job = ¿Cuántas manzanas hay?
ask-errand = Quiero estas manzanas. ¿Cuántas son?
ask-build = Dame { $a }.
ask-beads = Mueve { $a }.
ask-hearts = ¿Cuántos corazones quedan?
ask-hearts-gentle = ¿Cuántos globos quedan?
ask-soldiers = Cada punto es un soldado. ¿Cuántos siguen de pie?
ask-soldiers-gentle = Cada punto es un bolo. ¿Cuántos siguen de pie?
hint = Toca y cuenta conmigo.
worked = Cuenta conmigo. #Hay { $answer }. Toca el { $answer }.
right = ¡Sí! Hay { $answer }.
idea = Un número por punto. #El último dice cuántos hay. Hay { $answer }.
slip-one-few = ¡Casi!
slip-one-few-each = ¡Casi! Falta contar uno.
slip-one-many = ¡Casi!
slip-one-many-each = ¡Casi! Cuenta cada punto una vez.
slip-digits-swapped = Las decenas van primero.

hint-zero = Mira las casillas. ¿Hay algún punto?
worked-zero = No hay ningún punto. Son { $answer }. Toca el { $answer }.
idea-zero = No hay ningún punto. Son { $answer }.

hint-gather = Lleva diez fichas al marco.
worked-gather = Un marco lleno son 10. Sigue hasta el { $answer }. Toca el { $answer }.
idea-gather = Un marco lleno son 10. Sigue hasta el { $answer }.

hint-tens = Cuenta primero las decenas.
worked-tens = Cuenta las decenas. Luego, las unidades. #Hay { $answer }. Toca el { $answer }.
idea-tens = Cuenta las decenas. Luego, las unidades. #Hay { $answer }.

hint-only-tens = Cuenta de diez en diez.
worked-only-tens = Cuenta de diez en diez. Llegas al { $answer }. Toca el { $answer }.
idea-only-tens = Cuenta de diez en diez. Llegas al { $answer }.

hint-hundreds = Cuenta primero los bloques más grandes.
worked-hundreds = Cuenta primero los bloques más grandes. #Hay { $answer }. Toca el { $answer }.
idea-hundreds = Cuenta primero los bloques más grandes. #Hay { $answer }.

ask-hundred = El cuadrado grande vale cien. ¿Cuántos hay en total?
ask-blocks = Cada barra vale diez. ¿Cuántos hay en total?
hundred = cuadrado de cien
ten = barra de diez

treasure = Lentes de estrella
treasure-gold = Lentes de estrella dorados
earned = ¡{ $name }, ganaste los lentes de estrella! Mira cómo te quedan.
    .said = ¡Ganaste los lentes de estrella! Mira cómo te quedan.
earned-gold = ¡{ $name }, ganaste los lentes de estrella dorados! Mira cómo te quedan.
    .said = ¡Ganaste los lentes de estrella dorados! Mira cómo te quedan.

advice = Cuenten juntos pasas o botones, y aparten cada uno al decir su número.
habit-one-few = { $name } posiblemente se salta un punto al contar.
group-one-few = Contar puntos: posiblemente se salta un punto al contar
remedy-one-few = Cuente cosas que se puedan mover y aparte cada una al contarla.
habit-one-many = { $name } posiblemente cuenta un punto dos veces.
group-one-many = Contar puntos: posiblemente cuenta un punto dos veces
remedy-one-many = Ponga las cosas en fila y toque cada una solo una vez, diciendo un número.
habit-digits-swapped = { $name } posiblemente escribe las unidades antes que las decenas.
group-digits-swapped = Contar puntos: posiblemente escribe las unidades antes que las decenas
remedy-digits-swapped = Cuente atados de diez palitos y palitos sueltos. Ponga los atados a la izquierda y escriba cada cifra bajo su montón.
written =
    { $a ->
        [one] contar { $a } punto
       *[other] contar { $a } puntos
    }
