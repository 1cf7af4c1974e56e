title = Importar
check = Aún no se ha agregado nada. Revise qué va a cada niño.
nothing-new = No trae nada nuevo.
here-already =
    { $count ->
        [one] Ya está aquí: { $count } respuesta.
       *[other] Ya están aquí: { NUMBER($count, useGrouping: 1) } respuestas.
    }
undone =
    { $count ->
        [one] Se deshizo aquí y se omite: { $count } respuesta.
       *[other] Se deshicieron aquí y se omiten: { NUMBER($count, useGrouping: 1) } respuestas.
    }
confirm =
    { $count ->
        [one] Importar { $count } respuesta
       *[other] Importar { NUMBER($count, useGrouping: 1) } respuestas
    }
who-gets-what = Qué va a cada niño
new-answers =
    { $count ->
        [one] { $count } respuesta nueva
       *[other] { NUMBER($count, useGrouping: 1) } respuestas nuevas
    }
adding = Agregando las respuestas…
overtaken = Los registros cambiaron después de este recuento, así que no se agregó nada. Revíselo de nuevo.
check-spelling = Ese archivo no se guardó como Unicode, así que revise estos nombres: { $names }. Si alguno está mal escrito, guarde el archivo como «CSV UTF-8» e importe ese (o use --encoding en la línea de comandos).
left-empty =
    { $count ->
        [one] Una celda de { $column } no se puede leer y se deja vacía: «{ $cell }», en la fila { $row }.
       *[other] { NUMBER($count, useGrouping: 1) } celdas de { $column } no se pueden leer y se dejan vacías, como «{ $cell }», en la fila { $row }.
    } Puede que una hoja de cálculo haya alterado el archivo.

added =
    { $added ->
        [one] Se agregó { $added } respuesta;
       *[other] Se agregaron { $added } respuestas;
    } { $known ->
        [one] { $known } ya estaba.
       *[other] { $known } ya estaban.
    }
left-out =
    { $count ->
        [one] Se omitió { $count } respuesta que se había deshecho aquí.
       *[other] Se omitieron { NUMBER($count, useGrouping: 1) } respuestas que se habían deshecho aquí.
    }
new-children = Niños nuevos: { $names }.
new-children-and-more = Niños nuevos: { $names }…
merge-advice = Si alguno ya está aquí con otro nombre, una los dos registros.

not-an-export = Eso no es una exportación de numbersense: no tiene columna para { $columns }. No se importó nada. Las listas de clase se cargan en «Agregar una clase».
in-row = No se importó nada. Fila { $row }: { $problem }
column-twice = hay dos columnas llamadas «{ $column }». Quite una.
too-many-children = el archivo tiene más de { NUMBER($most, useGrouping: 1) } niños. Exporte las clases de una en una.
altered = una hoja de cálculo convirtió { $column } en una fecha o un número redondeado, «{ $cell }». Importe el archivo original, o vuelva a escribir esa celda como texto.
id-taken = el id «{ $id }» ya es de otra respuesta. Vacíe esa celda.
wrong-numbers = «{ $numbers }» no son los números de una pregunta de { $skill }. Dé formato de texto a esa columna.
cannot-be-asked = «{ $numbers }» no es una pregunta posible de { $skill }. Corríjala o quite la fila.
wrong-expected = la respuesta a «{ $numbers }» es { $expected }, no «{ $stated }». Corrija uno de los dos datos.
wrong-mark = «{ $given }» figura como acierto, pero la respuesta es { $expected }. Corrija uno de los dos datos.
not-a-way = en way dice «{ $cell }». Deje la celda vacía o escriba una de estas palabras: { $ways }.
not-a-label = en { $column } no hay un nombre de hasta { $most } letras. Acórtelo o deje la celda vacía.
not-whole = en { $column } dice «{ $cell }», que no es un número entero de 0 a 9999. Corríjalo.
not-yes-or-no = en { $column } dice «{ $cell }». Escriba 1 o 0.
day-or-month = «{ $cell }» puede ser día/mes o mes/día. Indique cuál va primero (--dates en la línea de comandos).
unclear-zone = «{ $cell }» tiene una zona horaria ambigua. Escríbala así: +01:00.
not-a-time = «{ $cell }» no es una fecha con hora. Escríbala así: 2026-03-25 09:30.
