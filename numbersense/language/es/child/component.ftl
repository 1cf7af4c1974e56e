die = Un dado
hearts = Corazones
ten-frame = Un marco de diez
number-line = Una recta numérica
blocks = Centenas, decenas y unidades
fewer = Uno menos
more = Uno más
roll = El dado marca { $value }. Tíralo.

value = En { $name }, value debe ser un número entero de { $low } a { $high }, no { $given }.
max = En { $name }, max debe ser un número entero de { $low } a { $high }, no { $given }.
numeral = numeral debe ser True o False, no { $given }.
