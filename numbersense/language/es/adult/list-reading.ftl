column = Columna { $number }

is-spelt-right = ¿Está bien escrito cada uno de estos nombres? { $names }.
which-sheet = ¿Cuál de las { $count } hojas del libro es la de esta clase?
which-columns =
    { $count ->
        [one] Hay { $count } columna. ¿Tiene los nombres de los niños?
       *[other] ¿Cuál de las { $count } columnas tiene los nombres de los niños?
    }
is-part-of-names = ¿«{ $column }» es parte de los nombres de los niños?
one-on-each-line = ¿Hay un solo niño en cada línea? Si hay dos, póngalos en líneas distintas.
which-class = Esa lista parece tener { $count } clases. ¿Cuál es la suya?
which-group = «{ $column }» divide esa lista en { $count } grupos. ¿Cuál es el suyo?
which-order = En «{ $example }», ¿cuál es el nombre de pila? Toda la lista se leerá así, y una excepción se puede corregir después.
which-marks = ¿Están todos estos niños en su clase?
which-rows =
    { $count ->
        [one] ¿Es un niño de la clase?
       *[other] ¿Son niños de la clase?
    }

empty = Ahí no hay nombres. Pegue un nombre en cada línea o elija una lista de clase.
no-names = No se encontraron nombres de niños. Revise que sea la lista de clase o pegue los nombres.
too-many = Esa lista tiene más de { NUMBER($most, useGrouping: 1) } niños. Exporte las clases de una en una.
one-name = Ahí hay { NUMBER($count, useGrouping: 1) } niños que se llaman «{ $name }». Revise qué columna tiene los nombres.
empty-heading-row = La fila { $row } está vacía, así que no puede ser la de encabezados. Elija otra.
