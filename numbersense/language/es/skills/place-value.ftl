title = Decenas y unidades

ask = ¿Qué número forman los bloques?
ask-build = Forma el { $answer }.
ask-jump-to = Salta hasta el { $answer }.
hint = Cuenta primero los bloques más grandes.
hint-trade = Hay muchas unidades.
worked =
    { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    } son { $answer }. Toca el { $answer }.
worked-hundreds =
    { $a } { $a ->
        [one] centena
       *[other] centenas
    }, { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    } son { $answer }. Toca el { $answer }.
right =
    ¡Sí! { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    } son { $answer }.
right-hundreds = ¡Sí! El total es { $answer }.
idea =
    Cada barra vale diez. { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    } son { $answer }.
idea-hundreds =
    { $a } { $a ->
        [one] centena
       *[other] centenas
    }, { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    } son { $answer }.
slip-swapped = Las decenas van primero.
slip-counts-pieces = Cada barra vale diez.
slip-counts-pieces-hundreds = El cuadrado grande vale cien.
slip-ten-lost = ¡Mira cuántas unidades!
slip-side-by-side = ¡Mira cuántas unidades!

treasure = Auriculares
treasure-gold = Auriculares dorados
earned = ¡{ $name }, ganaste los auriculares! Mira cómo te quedan.
    .said = ¡Ganaste los auriculares! Mira cómo te quedan.
earned-gold = ¡{ $name }, ganaste los auriculares dorados! Mira cómo te quedan.
    .said = ¡Ganaste los auriculares dorados! Mira cómo te quedan.

advice = Ate palitos de diez en diez. Pida un número con atados y palitos sueltos; luego desate un atado y pregunte si sigue siendo el mismo número.
habit-swapped = { $name } posiblemente intercambia las decenas y las unidades.
group-swapped = Decenas y unidades: posiblemente intercambia las decenas y las unidades
remedy-swapped = Forme el 24 y el 42, uno junto al otro, y pregunte cuál tiene más atados.
habit-counts-pieces = { $name } posiblemente cuenta una decena como una unidad.
group-counts-pieces = Decenas y unidades: posiblemente cuenta una decena como una unidad
remedy-counts-pieces = Desate un atado y cuéntelo; luego vuelva a atarlo y cuente los atados de diez en diez.
habit-ten-lost = { $name } posiblemente pierde la decena que forman diez unidades.
group-ten-lost = Decenas y unidades: posiblemente pierde la decena que forman diez unidades
remedy-ten-lost = Cada vez que haya diez palitos sueltos, átelos y pase el atado a las decenas.
habit-side-by-side = { $name } posiblemente escribe 3 decenas y 14 unidades como 314.
group-side-by-side = Decenas y unidades: posiblemente escribe 3 decenas y 14 unidades como 314
remedy-side-by-side = Forme el número, ate diez de las unidades y solo entonces escríbalo.
level-blocks = hasta { $top }, con bloques
level-numerals = hasta { $top }, con las posiciones en desorden
written =
    { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    }
written-hundreds =
    { $a } { $a ->
        [one] centena
       *[other] centenas
    }, { $middle } { $middle ->
        [one] decena
       *[other] decenas
    } y { $b } { $b ->
        [one] unidad
       *[other] unidades
    }
