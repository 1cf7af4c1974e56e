title = Imprimir
how = Cada botón guarda un PDF en sus descargas.
dates =
    { $span ->
        [between] Los informes incluyen las respuestas del { DAY($first, pattern: "d 'de' MMMM 'de' y") } al { DAY($last, pattern: "d 'de' MMMM 'de' y") }.
        [since] Los informes incluyen las respuestas desde el { DAY($first, pattern: "d 'de' MMMM 'de' y") }.
        [until] Los informes incluyen las respuestas hasta el { DAY($last, pattern: "d 'de' MMMM 'de' y") }.
       *[always] Los informes incluyen las respuestas de todas las fechas.
    }
choose-dates = Elija las fechas en el informe.
busy = Creando el PDF…

paper = Papel
a4 = A4
letter = Carta

heart-battle = Hoja de Batalla de corazones
double-trouble = Tabla de valores de Doble lío
rules = Hoja de reglas
booklet = Librito con todos los juegos
pocket-card = Tarjeta de bolsillo
kit = Marcos, tarjetas y tableros
tick-sheet = Hoja de registro
cards = Tarjetas de respuesta
report = Cartas para las familias
child-report = Progreso de { $name }

worksheets = Fichas
about-worksheets = Una página para cada niño, a su nivel, y al final las respuestas. Las páginas cambian cada día. La de hoy se puede reimprimir mientras el niño no vuelva a jugar.
skill = Qué practicar
needed = Lo que hace falta ahora
worksheet = Fichas y respuestas
child-worksheet = Ficha de { $name }
other-sheets = Otras hojas

whose-worksheet = ¿Para quién es la ficha? Indique el nombre de un niño o de una clase.
whose-report = ¿De quién es el informe? Indique el nombre de un niño o de una clase.
whose-cards = ¿Para quién son las tarjetas? Indique el nombre de una clase.
too-few-cards = Estos registros han tenido más niños que tarjetas distintas hay. Sin tarjeta: { $names }.
empty-class = { $name } aún no tiene niños. Agregue primero su lista de clase.
unprintable = Algunas letras de estos nombres no se pueden imprimir en esta computadora y salen como «?»: { $names }. Escríbalas a mano, o cambie los nombres a otras letras antes de imprimir.
