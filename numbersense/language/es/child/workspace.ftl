frames = Fichas y marcos
beads = Ábaco
blocks = Bloques
line = Recta numérica
square = Tabla del cien
secret = Ocultar la respuesta
cover = Tapar las piezas
clear = Empezar de nuevo

bad-value = El valor de "{ $kind }" debe ser un número entero de 0 a { $most }, no { $given }.
bad-pair = El valor de "{ $kind }" debe ser un número entero de 0 a { $most }, o dos que no pasen de { $part } cada uno ni de { $most } juntos, no { $given }.
