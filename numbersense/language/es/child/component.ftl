die = Un dado
hearts = Corazones
ten-frame = Un marco de diez
number-line = Una recta numérica
blocks = Centenas, decenas y unidades
fewer = Uno menos
more = Uno más
roll = El dado marca { $value }. Tíralo.
place = Lugar { $number }
ball = La bola en la recta
add-block = Añadir { $worth }
take-block = Quitar { $worth }
blocks-on-mat =
    { $count ->
        [one] Hay { $count } bloque de { $worth }. Añade otro.
       *[other] Hay { $count } bloques de { $worth }. Añade uno.
    }

value = En { $name }, value debe ser un número entero de { $low } a { $high }, no { $given }.
max = En { $name }, max debe ser un número entero de { $low } a { $high }, no { $given }.
numeral = numeral debe ser True o False, no { $given }.
