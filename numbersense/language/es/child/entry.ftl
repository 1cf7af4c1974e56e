tick = Esa es mi respuesta
rub = Borrar
choices = Muéstrame opciones
slot = Tu respuesta
nothing = nada
frames = Tus marcos de diez:
add-counter = Añadir un punto
add-1 = Añadir una unidad
add-10 = Añadir una decena
add-100 = Añadir una centena
line = El lugar de la bola entre 0 y { $top }, en porcentaje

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
