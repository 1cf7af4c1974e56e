tick = Esa es mi respuesta
rub = Borrar
choices = Muéstrame opciones
slot = Tu respuesta
pieces = Usar las piezas
nothing = nada

blocks-1 =
    { $count ->
        [one] { $count } unidad
       *[other] { $count } unidades
    }
blocks-10 =
    { $count ->
        [one] { $count } decena
       *[other] { $count } decenas
    }
blocks-100 =
    { $count ->
        [one] { $count } centena
       *[other] { $count } centenas
    }
