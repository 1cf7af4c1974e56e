wins = { $name } wins!
proud =
    { $count ->
        [one] { $name }, you worked out a puzzle!
       *[other] { $name }, you worked out { $count } puzzles!
    }
grown-ups = For grown-ups: right first time
wins-practice = { $name } reached the trophy!
wins-quiz = { $name } reached the trophy!
