dates =
    { $span ->
        [between] Sentido numérico, del { DAY($first, pattern: "d 'de' MMMM 'de' y") } al { DAY($last, pattern: "d 'de' MMMM 'de' y") }.
        [since] Sentido numérico, desde el { DAY($first, pattern: "d 'de' MMMM 'de' y") }.
        [until] Sentido numérico, hasta el { DAY($last, pattern: "d 'de' MMMM 'de' y") }.
       *[always] Sentido numérico, todas las fechas.
    }
printed = Impreso el { DAY($day, pattern: "d 'de' MMMM 'de' y") }.
dated = Noticias de números, { DAY($day, pattern: "d 'de' MMMM 'de' y") }
dear = Querida familia:

grown =
    { $ago ->
        [days] { $name } ha avanzado mucho con los números estas semanas. Esto es lo que ya le sale bien:
        [years] { $name } ha avanzado mucho con los números desde { DAY($since, pattern: "MMMM 'de' y") }. Esto es lo que ya le sale bien:
       *[months] { $name } ha avanzado mucho con los números desde { DAY($since, pattern: "MMMM") }. Esto es lo que ya le sale bien:
    }
can-do = { $name } ha estado trabajando con los números, y esto es lo que ya le sale bien:
begun = { $name } ya empezó con nuestros juegos de números. Aún es pronto, y en unas semanas podremos contarles más.
trying = { $name } ha seguido esforzándose en nuestros juegos de números, incluso cuando eran difíciles. Así se empieza a aprender.
no-answers = Tenemos muchas ganas de jugar con los números con { $name }, y de mostrarles su trabajo.
before =
    { $ago ->
        [days] El { DAY($since, pattern: "d 'de' MMMM") }, hasta { $then }.
        [years] En { DAY($since, pattern: "MMMM 'de' y") }, hasta { $then }.
       *[months] En { DAY($since, pattern: "MMMM") }, hasta { $then }.
    }

work =
    { $count ->
        [one] { $name } acertó esta pregunta a la primera.
       *[other] { $name } acertó estas preguntas a la primera.
    }
on = { DAY($day, pattern: "d 'de' MMMM") }
then = Antes: { DAY($day, pattern: "d 'de' MMMM") }
now = Ahora: { DAY($day, pattern: "d 'de' MMMM") }
by-count-all = Lo contó todo
by-count-on = Siguió contando
by-make-ten = Formó un diez
by-tens-first = Sumó primero las decenas

next = Un buen paso siguiente para { $name } es aprender cómo { $topic }.
needs-time = Últimamente le cuesta { $topic }, así que le dedicaremos más tiempo.
on-count = contar objetos
on-glance = ver cuántos hay sin contar
on-compare = comparar números
on-sequence = contar hacia adelante y atrás
on-add = sumar
on-parity = distinguir pares e impares
on-double = calcular dobles
on-subtract = restar
on-bond = separar un número en partes
on-story = resolver problemas
on-difference = hallar cuántos más hay
on-number-line = ubicar números en una recta
on-place-value = reconocer decenas y unidades
on-half = calcular mitades
on-balance = igualar dos lados
on-groups = contar grupos iguales

invite = Pueden ayudar con cinco minutos de este juego, un dado y un lápiz. A veces, pregunten: «¿Cómo lo supiste?».
thanks = ¡Gracias!
game = Un juego para casa: { $game }
