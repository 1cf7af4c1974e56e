wrong = Not yet.
yes = Yes!
kept-going = You kept going!
new = Something new! Watch.
own-dice = Here are dice of your own.
check = Can you check my sum?
# Calls on a child before their question.
addressed = { $name }.
    .said = { "" }
back-to-the-game = Back to the game!
