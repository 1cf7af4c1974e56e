wins = { $name } wins!
    .said = We have a winner!
proud =
    { $count ->
        [one] { $name }, you worked out a puzzle!
       *[other] { $name }, you worked out { $count } puzzles!
    }
    .said =
        { $count ->
            [one] You worked out a puzzle!
           *[other] You worked out { $count } puzzles!
        }
grown-ups = For grown-ups: right first time
wins-practice = { $name } reached the trophy!
    .said = You reached the trophy!
wins-quiz = { $name } reached the trophy!
    .said = You reached the trophy!
