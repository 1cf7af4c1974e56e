seed = seed debe ser un número entero o un texto, no { $given }.
too-many-players =
    { $seats ->
        [one] «{ $game }» es para { $seats } jugador, pero se nombraron { $players }. Nombre menos.
       *[other] «{ $game }» es para { $seats } jugadores, pero se nombraron { $players }. Nombre menos.
    }
not-legal = { $action } no se permite ahora. Acciones permitidas: { $actions }.
not-legal-over = { $action } no se permite ahora. Acciones permitidas: ninguna, porque la partida terminó.
not-a-move = { $move } no es una jugada posible ahora. Jugadas posibles: { $moves }.
impossible-pieces = Las piezas no pueden quedar así, y esa respuesta no ha contado.
no-moves = { $move } no es una jugada posible ahora. Jugadas posibles: ninguna.
nothing-to-undo = No hay nada que deshacer.
game-changed = La partida cambió desde que se eligió eso, así que no se hizo nada.
game-stopped = La partida se detuvo, así que no se cambió nada.
question-passed = La partida ya pasó de esa pregunta, así que no se cambió nada.
child-away = Ese niño está ausente o ya no es de la clase. Elija a otro.

army-count = Indique un ejército para ambos bandos, o dos ejércitos, no { $count }.
army-not-a-list = Un ejército es una lista como ["infantry", "general"] o [2, 6], no { $given }.
army-empty = Un ejército sin soldados no se podría derribar. Ponga al menos uno en cada bando.
army-too-large = Un ejército de { $size } no cabe en el tablero. Use { $most } soldados o menos.
score-too-high = Un soldado que vale { $score } nunca caería, porque los dos dados no se suman. Use valores de 2 a 6.
score-too-low = Un soldado que vale { $score } nunca caería, porque el 1 no derriba a nadie. Use valores de 2 a 6.
army-box = Cada casilla necesita un número entero, como 0 o 3.

photo-too-large = Ese archivo ocupa más de 25 MB. Elija una foto más pequeña.
photo-too-fine = Esa imagen tiene más de 100 megapíxeles. Elija una foto más pequeña.
photo-unreadable = Ese archivo no es una imagen que se pueda abrir aquí. Elija una foto JPEG o PNG.
photo-heic = Esta computadora no puede abrir fotos HEIC. Guarde la foto como JPEG y elija ese archivo.
