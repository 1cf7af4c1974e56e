title = Problemas

ask-arrive-hearts =
    Tienes { $larger } { $larger ->
        [one] corazón
       *[other] corazones
    }. Ganas { $smaller }. ¿Cuántos tienes ahora?
ask-arrive-hearts-gentle =
    Tienes { $larger } { $larger ->
        [one] globo
       *[other] globos
    }. Ganas { $smaller }. ¿Cuántos tienes ahora?
ask-arrive-soldiers =
    Tienes { $larger } { $larger ->
        [one] soldado
       *[other] soldados
    }. Te dan { $smaller }. ¿Cuántos tienes ahora?
ask-arrive-soldiers-gentle =
    Tienes { $larger } { $larger ->
        [one] bolo
       *[other] bolos
    }. Te dan { $smaller }. ¿Cuántos tienes ahora?
ask-arrive-stars =
    Tienes { $larger } { $larger ->
        [one] estrella
       *[other] estrellas
    }. Atrapas { $smaller } { $smaller ->
        [one] estrella
       *[other] estrellas
    }. ¿Cuántas tienes ahora?
ask-go-hearts = Tienes { $larger } corazones. Pierdes { $smaller }. ¿Cuántos quedan?
ask-go-hearts-gentle = Tienes { $larger } globos. Pierdes { $smaller }. ¿Cuántos quedan?
ask-go-soldiers = Tienes { $larger } soldados. Regalas { $smaller }. ¿Cuántos quedan?
ask-go-soldiers-gentle = Tienes { $larger } bolos. Regalas { $smaller }. ¿Cuántos quedan?
ask-go-apples = Tienes { $larger } manzanas. Te comes { $smaller }. ¿Cuántas quedan?
ask-came-soldiers = Tenías { $smaller } soldados. Ahora tienes { $larger }. ¿Cuántos llegaron?
ask-came-soldiers-gentle = Tenías { $smaller } bolos. Ahora tienes { $larger }. ¿Cuántos te dieron?
ask-came-stars = Tenías { $smaller } estrellas. Ahora tienes { $larger }. ¿Cuántas atrapaste?
ask-went-hearts = Tenías { $larger } corazones. Ahora tienes { $smaller }. ¿Cuántos perdiste?
ask-went-hearts-gentle = Tenías { $larger } globos. Ahora tienes { $smaller }. ¿Cuántos perdiste?
ask-went-apples = Tenías { $larger } manzanas. Ahora tienes { $smaller }. ¿Cuántas te comiste?
ask-before-coming-stars = Atrapas { $smaller } estrellas. Ahora tienes { $larger }. ¿Cuántas tenías antes?
ask-before-going-hearts =
    Pierdes { $smaller } { $smaller ->
        [one] corazón
       *[other] corazones
    }. Ahora tienes { $larger }. ¿Cuántos tenías antes?
ask-before-going-hearts-gentle =
    Pierdes { $smaller } { $smaller ->
        [one] globo
       *[other] globos
    }. Ahora tienes { $larger }. ¿Cuántos tenías antes?
ask-before-going-apples =
    Pierdes { $smaller } { $smaller ->
        [one] manzana
       *[other] manzanas
    }. Ahora tienes { $larger }. ¿Cuántas tenías antes?
ask-more-than-stars =
    Búho tiene { $larger } estrellas. Tienes { $smaller } { $smaller ->
        [one] estrella
       *[other] estrellas
    } más que Búho. ¿Cuántas tienes?
ask-how-many-more-soldiers = Tienes { $larger } soldados. Búho tiene { $smaller }. ¿Cuántos más tienes tú?
ask-how-many-more-soldiers-gentle = Tienes { $larger } bolos. Búho tiene { $smaller }. ¿Cuántos más tienes tú?
ask-how-many-more-apples = Tienes { $larger } manzanas. Búho tiene { $smaller }. ¿Cuántas más tienes tú?
ask-together-apples = Tienes { $larger } manzanas. Búho tiene { $smaller }. ¿Cuántas hay en total?
ask-part-apples = Búho y tú tienen en total { $larger } manzanas. Tú tienes { $smaller }. ¿Cuántas tiene Búho?
ask-how-many-fewer-stars = Búho tiene { $larger } estrellas. Tú tienes { $smaller }. ¿Cuántas menos tienes tú?
ask-fewer-than-stars =
    Búho tiene { $larger } estrellas. Tienes { $smaller } { $smaller ->
        [one] estrella
       *[other] estrellas
    } menos que Búho. ¿Cuántas tienes?
ask-that-is-more-stars =
    Búho tiene { $larger } estrellas. Tiene { $smaller } { $smaller ->
        [one] estrella
       *[other] estrellas
    } más que tú. ¿Cuántas tienes?
ask-that-is-fewer-stars =
    Búho tiene { $larger } estrellas. Tiene { $smaller } { $smaller ->
        [one] estrella
       *[other] estrellas
    } menos que tú. ¿Cuántas tienes?

hint-arrive = Tienes { $larger }.
worked-arrive = { $larger } y { $smaller } son { $answer }. Toca el { $answer }.
right-arrive = ¡Sí! Ahora tienes { $answer }.
idea-arrive = Mira lo que pasa. Tienes { $larger }. Te dan { $smaller }. #Ahora tienes { $answer }.

hint-go = Tienes { $larger }. Quitas { $smaller }.
worked-go = { $larger } menos { $smaller } es { $answer }. Toca el { $answer }.
right-go = ¡Sí! Ahora tienes { $answer }.
idea-go = Mira lo que pasa. Tienes { $larger }. Pierdes { $smaller }. #Ahora tienes { $answer }.

hint-came = Empieza en { $smaller }. Sigue hasta el { $larger }. Cuenta lo que llega.
worked-came = { $smaller } y { $answer } son { $larger }. Toca el { $answer }.
right-came = ¡Sí! Ganaste { $answer }.
idea-came = Mira lo que pasa. #{ $smaller } y { $answer } son { $larger }.

hint-went = Empieza en { $larger }. Baja hasta el { $smaller }. Cuenta lo que se va.
worked-went = { $larger } menos { $answer } es { $smaller }. Toca el { $answer }.
right-went = ¡Sí! La diferencia es { $answer }.
idea-went = Mira lo que pasa. #{ $larger } menos { $answer } es { $smaller }.

hint-before-coming = Vuelve al principio. Quitas { $smaller }.
worked-before-coming = Vuelve al principio. { $larger } menos { $smaller } es { $answer }. Toca el { $answer }.
right-before-coming = ¡Sí! Tenías { $answer }.
idea-before-coming = Vuelve al principio. { $larger } menos { $smaller } es { $answer }.

hint-before-going = Vuelve al principio. Sumas { $smaller }.
worked-before-going = Vuelve al principio. { $larger } y { $smaller } son { $answer }. Toca el { $answer }.
right-before-going = ¡Sí! Tenías { $answer }.
idea-before-going = Vuelve al principio. { $larger } y { $smaller } son { $answer }.

hint-more-than = Búho tiene { $larger }. Sumas { $smaller }.
worked-more-than = { $larger } y { $smaller } son { $answer }. Toca el { $answer }.
right-more-than = ¡Sí! Tienes { $answer }.
idea-more-than = Mira lo que pasa. #{ $larger } y { $smaller } son { $answer }.

hint-how-many-more = Empieza en { $smaller }. Sigue hasta el { $larger }.
worked-how-many-more = { $larger } es { $answer } más que { $smaller }. Toca el { $answer }.
right-how-many-more = ¡Sí! Tienes { $answer } más que Búho.
idea-how-many-more = Mira lo que pasa. #{ $larger } es { $answer } más que { $smaller }.

hint-together = Busca el total.
worked-together = Las dos partes forman el total. { $larger } y { $smaller } son { $answer }. Toca el { $answer }.
right-together = ¡Sí! { $larger } y { $smaller } son { $answer }.
idea-together = Las dos partes forman el total. { $larger } y { $smaller } son { $answer }.

hint-part = Busca la parte de Búho.
worked-part = Las dos partes forman el total. { $smaller } y { $answer } son { $larger }. Toca el { $answer }.
right-part = ¡Sí! Búho tiene { $answer }.
idea-part = Las dos partes forman el total. { $smaller } y { $answer } son { $larger }.

hint-how-many-fewer = Busca la diferencia.
worked-how-many-fewer = { $smaller } es { $answer } menos que { $larger }. Toca el { $answer }.
right-how-many-fewer = ¡Sí! Tienes { $answer } menos que Búho.
idea-how-many-fewer = { $smaller } es { $answer } menos que { $larger }.

hint-fewer-than = Tienes menos que Búho.
worked-fewer-than = Tienes menos que Búho. { $larger } menos { $smaller } es { $answer }. Toca el { $answer }.
right-fewer-than = ¡Sí! Tienes { $answer }.
idea-fewer-than = Tienes menos que Búho. { $larger } menos { $smaller } es { $answer }.

hint-that-is-more = Búho tiene más, así que tú tienes menos.
worked-that-is-more = Búho tiene más, así que tú tienes menos. { $larger } menos { $smaller } es { $answer }. Toca el { $answer }.
right-that-is-more = ¡Sí! Tienes { $answer }.
idea-that-is-more = Búho tiene más, así que tú tienes menos. { $larger } menos { $smaller } es { $answer }.

hint-that-is-fewer = Búho tiene menos, así que tú tienes más.
worked-that-is-fewer = Búho tiene menos, así que tú tienes más. { $larger } y { $smaller } son { $answer }. Toca el { $answer }.
right-that-is-fewer = ¡Sí! Tienes { $answer }.
idea-that-is-fewer = Búho tiene menos, así que tú tienes más. { $larger } y { $smaller } son { $answer }.

slip-other-way = ¿Serán más, o serán menos?
slip-repeats = Eso ya lo sabíamos.

treasure = Dragoncito
treasure-gold = Dragoncito dorado
earned = ¡{ $name }, ganaste el dragoncito! Mira cómo te queda.
    .said = ¡Ganaste el dragoncito! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste el dragoncito dorado! Mira cómo te queda.
    .said = ¡Ganaste el dragoncito dorado! Mira cómo te queda.

advice = Cuente pequeñas historias sobre las cosas del niño, y represéntenlas con ellas antes de decir ninguna operación.
habit-other-way = { $name } posiblemente suma cuando el problema pide restar, o al revés.
group-other-way = Problemas: posiblemente suma cuando el problema pide restar, o al revés
remedy-other-way = Represente el problema y pregunte si el resultado será mayor o menor. No enseñe palabras clave.
habit-repeats = { $name } posiblemente responde con un número del enunciado.
group-repeats = Problemas: posiblemente responde con un número del enunciado
remedy-repeats = Pídale que cuente el problema con sus palabras y que diga qué falta por saber.
written-arrive = un problema de { $larger } + { $smaller }
written-go = un problema de { $larger } − { $smaller }
written-came = un problema de { $smaller } + ? = { $larger }
written-went = un problema de { $larger } − ? = { $smaller }
written-before-coming = un problema de ? + { $smaller } = { $larger }
written-before-going = un problema de ? − { $smaller } = { $larger }
written-more-than = un problema de { $smaller } más que { $larger }
written-how-many-more = un problema de cuántos más hay en { $larger } que en { $smaller }
