wins = ¡Gana { $name }!
    .said = ¡Victoria!
proud =
    { $count ->
        [one] { $name }, ¡resolviste un reto!
       *[other] { $name }, ¡resolviste { $count } retos!
    }
    .said =
        { $count ->
            [one] ¡Resolviste un reto!
           *[other] ¡Resolviste { $count } retos!
        }
grown-ups = Para adultos: bien a la primera
wins-practice = ¡{ $name } llegó al trofeo!
    .said = ¡Llegaste al trofeo!
wins-quiz = ¡{ $name } llegó al trofeo!
    .said = ¡Llegaste al trofeo!
