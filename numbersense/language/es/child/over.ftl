wins = ¡Gana { $name }!
    .said = ¡Victoria!
proud =
    { $count ->
        [one] { $name }, ¡terminaste un reto!
       *[other] { $name }, ¡terminaste { $count } retos!
    }
    .said =
        { $count ->
            [one] ¡Terminaste un reto!
           *[other] ¡Terminaste { $count } retos!
        }
grown-ups = Para adultos: bien a la primera
nothing-asked = Esta vez no cuenta ninguna pregunta. Los pasos demasiado difíciles o fáciles se dicen en voz alta y no se preguntan.
wins-trail = ¡{ $name } llegó al trofeo!
    .said = ¡Llegaste al trofeo!
