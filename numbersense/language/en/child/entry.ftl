## Giving an answer with the keypad, by building, or on a line

tick = That is my answer
rub = Rub out
choices = Show me some choices
slot = Your answer
nothing = nothing
# A screen reader says this, and then each dot.
frames = Your ten-frames:
add-counter = Add a dot
add-1 = Add a one
add-10 = Add a ten
add-100 = Add a hundred
line = The ball's place between 0 and { $top }, as a percentage

## Said as a pile of blocks grows or shrinks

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
