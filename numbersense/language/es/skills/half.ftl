title = Mitades

ask = ¿Cuál es la mitad de { $a }?
ask-share = Tienes { $a }. Haz un reparto justo con Búho.
hint = Reparte de una en una.
hint-ten = Da primero cinco a cada uno.
hint-tens = Reparte primero las decenas.
worked = { $answer } y { $answer } son { $a }. Toca el { $answer }.
right = ¡Sí! La mitad de { $a } es { $answer }.
idea = Haz dos partes iguales. La mitad de { $a } es { $answer }.
slip-doubles = La mitad es menos.
slip-whole = Eso es el total.
slip-odd-ten = Reparte cada decena.

treasure = Helado
treasure-gold = Helado dorado
earned = ¡{ $name }, ganaste el helado! Mira cómo te queda.
    .said = ¡Ganaste el helado! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste el helado dorado! Mira cómo te queda.
    .said = ¡Ganaste el helado dorado! Mira cómo te queda.

advice = Reparta una merienda entre dos, de uno en uno. Pregunte antes cuánto le tocará a cada uno y compruébelo con el doble.
habit-doubles = { $name } posiblemente calcula el doble en vez de la mitad.
group-doubles = Mitades: posiblemente calcula el doble en vez de la mitad
remedy-doubles = Doble en dos una tira de puntos y vuelva a abrirla, diciendo «mitad» y «doble».
habit-whole = { $name } posiblemente dice el total en vez de la mitad.
group-whole = Mitades: posiblemente dice el total en vez de la mitad
remedy-whole = Reparta entre dos platos y pregunte cuántos hay en uno solo.
habit-odd-ten = { $name } posiblemente olvida la decena que sobra al calcular la mitad de un número como 34.
group-odd-ten = Mitades: posiblemente olvida la decena que sobra al calcular la mitad de un número como 34
remedy-odd-ten = Reparta atados de diez y desate el último para dar cinco a cada uno.
written = la mitad de { $a }
