## Giving an answer with the keypad, by building, or on a line

tick = That is my answer
rub = Rub out
choices = Show me some choices
slot = Your answer
pieces = Use the pieces
nothing = nothing

## A choice of blocks, for a screen reader

blocks-1 =
    { $count ->
        [one] { $count } one
       *[other] { $count } ones
    }
blocks-10 =
    { $count ->
        [one] { $count } ten
       *[other] { $count } tens
    }
blocks-100 =
    { $count ->
        [one] { $count } hundred
       *[other] { $count } hundreds
    }
