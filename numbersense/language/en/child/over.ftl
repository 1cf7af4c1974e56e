wins = { $name } wins!
    .said = We have a winner!
proud =
    { $count ->
        [one] { $name }, you finished a puzzle!
       *[other] { $name }, you finished { $count } puzzles!
    }
    .said =
        { $count ->
            [one] You finished a puzzle!
           *[other] You finished { $count } puzzles!
        }
grown-ups = For grown-ups: right first time
nothing-asked = No question counts this time. Steps that are too hard or too easy are said aloud, and not asked.
wins-trail = { $name } reached the trophy!
    .said = You reached the trophy!
