fill-first = El corazón vale { $roll }.
fill-first-gentle = El globo vale { $roll }.
fill-gold = ¡{ $roll }! ¡Un corazón de oro!
fill-gold-gentle = ¡{ $roll }! ¡Un globo de oro!
fill-next = El corazón vale { $roll }.
fill-next-gentle = El globo vale { $roll }.
fill-next-told = { $before } y { $roll } son { $total }.
rolled = { $name } sacó { $roll }.
    .said = Salió el { $roll }.
starts-lower = Empieza el menor: ¡{ $name }!
    .said = ¡Empieza el menor!
starts-lower-told = { $lower } es menor que { $higher }. ¡Empieza { $name }!
    .said = { $lower } es menor que { $higher }. ¡Empieza el menor!
starts-tie = ¡Empate! Tira para ver quién empieza.
aim = { $name } apunta al { $heart }.
    .said = Va al { $heart }.
hit = ¡Mayor!
hit-told = { $roll } es mayor que { $heart }.
cross-it = ¡Táchalo!
cross-it-gentle = ¡Reviéntalo!
crossed = ¡Corazón tachado!
crossed-gentle = ¡Pum!
miss = Menor. El corazón se salva.
miss-gentle = Menor. El globo se salva.
miss-quick = ¡Se salva!
miss-told = { $roll } es menor que { $heart }. El corazón se salva.
miss-told-gentle = { $roll } es menor que { $heart }. El globo se salva.
tie-told = { $roll } es igual a { $heart }. ¡Ahora, par o impar!
tie = ¡Iguales! ¡Ahora, par o impar!
call-even = { $name } pide par.
    .said = Pide par.
call-odd = { $name } pide impar.
    .said = Pide impar.
call-won = ¡Qué suerte!
call-lost = No hubo suerte. El corazón se salva.
call-lost-gentle = No hubo suerte. El globo se salva.
call-won-told =
    { $odd ->
        [0] El { $roll } es par. ¡Qué suerte!
       *[other] El { $roll } es impar. ¡Qué suerte!
    }
call-lost-told =
    { $odd ->
        [0] El { $roll } es par. El corazón se salva.
       *[other] El { $roll } es impar. El corazón se salva.
    }
call-lost-told-gentle =
    { $odd ->
        [0] El { $roll } es par. El globo se salva.
       *[other] El { $roll } es impar. El globo se salva.
    }
finalist = ¡{ $name } va a la final, con los corazones que quedan!
    .said = ¡A la final, con los corazones que quedan!
finalist-gentle = ¡{ $name } va a la final, con los globos que quedan!
    .said = ¡A la final, con los globos que quedan!
toss-heads = ¡Cara! Empieza { $name }.
    .said = ¡Cara!
toss-tails = ¡Cruz! Empieza { $name }.
    .said = ¡Cruz!
call-heads = { $name } pide cara.
    .said = Pide cara.
call-tails = { $name } pide cruz.
    .said = Pide cruz.
starts-higher = Empieza el mayor: ¡{ $name }!
    .said = ¡Empieza el mayor!
volley = { $name } empieza con el { $die }.
    .said = Primero, el { $die }.
volley-double = ¡Un doble! Gástalo y tira otra vez.
volley-backfire = ¡El mismo doble! ¡{ $name } le da a su propio ejército!
    .said = ¡El mismo doble! ¡Le da a su propio ejército!
volley-backfire-gentle = ¡El mismo doble! ¡{ $name } derriba sus propios bolos!
    .said = ¡El mismo doble! ¡Derriba sus propios bolos!
volley-again = No cae ninguno. ¡Un doble tira otra vez!
volley-again-gentle = No cae ninguno. ¡Un doble tira otra vez!
volley-wasted = No alcanza. No cae ninguno.
volley-wasted-gentle = No alcanza. No cae ninguno.
split = { $whole } se separa en { $part } y { $rest }.
felled = ¡Cae un { $part }!
lob-hit = ¡Justo en el { $number }!
lob-miss = No hay nada en el { $number }.
lob-miss-gentle = No hay nada en el { $number }.
knock-hit = ¡{ $name } derriba { $number }!
    .said = ¡Derriba { $number }!
knock-miss = { $name } falló. No cae ninguno.
    .said = Esta vez no. No cae ninguno.

## The thinking games

thinking = Déjame pensar.
added = { $a } y { $b } son { $total }.
made = Eso es { $total }.
above = { $total } es mayor que { $heart }.
below = { $total } es menor que { $heart }.
level = { $total } es igual a { $heart }.
alike =
    { $odd ->
        [0] El { $total } y el { $heart } son pares.
       *[other] El { $total } y el { $heart } son impares.
    }
broken = ¡Se rompió!
broken-gentle = ¡Pum!
holds = El corazón se salva.
holds-gentle = El globo se salva.
second-go = ¡Tienes otro intento!
better = Mira, esta jugada era mejor.
shields-stuck = Con estos dados no se rompe ningún corazón.
shields-stuck-gentle = Con estos dados no se revienta ningún globo.
shields-none =
    { $odd ->
        [0] El { $total } es par, pero no alcanza para ningún corazón par.
       *[other] El { $total } es impar, pero no alcanza para ningún corazón impar.
    }
shields-none-gentle =
    { $odd ->
        [0] El { $total } es par, pero no alcanza para ningún globo par.
       *[other] El { $total } es impar, pero no alcanza para ningún globo impar.
    }
shields-other-kind =
    { $odd ->
        [0] El { $total } es par, pero el { $heart } es impar.
       *[other] El { $total } es impar, pero el { $heart } es par.
    }
split-stuck = Con estos dados no se rompe ningún corazón.
split-stuck-gentle = Con estos dados no se revienta ningún globo.
split-none = No hay corazones que sumen { $total }.
split-none-gentle = No hay globos que sumen { $total }.
split-no-rest = No hay forma de terminar con { $rest }.
split-too-big = { $part } es más que { $whole }.
split-exactly = ¡Justo { $total }!
big-hearts-stuck = Lo máximo es { $total }, y ningún corazón es menor.
big-hearts-stuck-gentle = Lo máximo es { $total }, y ningún globo es menor.
big-hearts-none = Ningún corazón es menor que { $total }.
big-hearts-none-gentle = Ningún globo es menor que { $total }.
big-hearts-few-hundreds = Así el número no alcanza.
race-by-hand = ¡A saltar! Toca cada piedra.
hopped = Hasta el { $stone }.
spring = ¡Un resorte! ¡Hasta el { $place }!
puddle = ¡Un charco! Vuelve al { $place }.
finish = ¡La meta!
wall-by-hand = ¡Derríbalos! Toca los ladrillos.
wall-stuck = Estos dados se pasan de lo que queda.
knocked = { $bricks } menos { $blow } son { $rest }.
wall-star = ¡Una estrella! Tira otra vez.
wall-too-many = { $blow } es más que { $bricks }. No cae nada.
wall-down = ¡Exacto! ¡Cayó el muro!
