shields-1 = Tira tres dados.
shields-2 = Suma dos de ellos.
shields-3 = Tacha un corazón del otro jugador que no sea mayor que tu suma. Par rompe par, e impar rompe impar. Gana quien los rompe todos.

race-1 = Cada jugador pone una moneda antes de la piedra 1. Tira dos dados.
race-2 = Elige uno y avanza. Di el número de cada piedra.
race-3 = El resorte te adelanta, y el charco gris te atrasa. Gana quien llega primero al final.
path = Carrera hasta { $end }: los resortes y los charcos mueven { $by }

wall-1 = Cada jugador tiene un muro. Tira dos dados.
wall-2 = Elige un dado, su suma o su diferencia. Tacha esa cantidad de tus ladrillos.
wall-3 = Si dejas solo filas enteras, tiras otra vez. Si te pasas, no cae nada. Gana quien llega primero justo a 0.
wall-of-30 = Muros de 30
wall-of-100 = Muros de 100: los dados también pueden ser decenas y unidades, como 53 o 35

split-1 = Tira dos dados.
split-2 = Elige un dado, o los dos juntos.
split-3 = Tacha hasta tres corazones del otro jugador que sumen justo eso. Gana quien los rompe todos.

big-hearts-1 = Tira dos dados.
big-hearts-2 = Elige cuál va en las decenas y cuál en las unidades.
big-hearts-3 = Tacha un corazón del otro jugador que sea menor que tu número. Gana quien los rompe todos.
