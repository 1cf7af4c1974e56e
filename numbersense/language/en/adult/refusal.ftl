### A game cannot be set up or played as the adult asked.

seed = seed must be a whole number or text, not { $given }.
too-many-players =
    { $seats ->
        [one] "{ $game }" has { $seats } seat, but { $players } players were named. Name fewer.
       *[other] "{ $game }" has { $seats } seats, but { $players } players were named. Name fewer.
    }
not-legal = { $action } is not legal now. Legal actions: { $actions }.
not-legal-over = { $action } is not legal now. Legal actions: none, because the game is over.
not-a-move = { $move } is not a move now. The moves are: { $moves }.
impossible-pieces = The pieces cannot lie that way, so that answer did not count.
no-moves = { $move } is not a move now. The moves are: none.
nothing-to-undo = There is nothing to undo.
game-changed = The game has changed since that was chosen, so nothing was done.
game-stopped = The game has stopped, so nothing was changed.
question-passed = The game has moved on from that question, so nothing was changed.
child-away = That child is away, or is no longer in the class. Choose another.

## Armies

army-count = Give one army for both sides, or two armies, not { $count }.
army-not-a-list = An army is a list such as ["infantry", "general"] or [2, 6], not { $given }.
army-empty = An army with no soldiers could never be felled. Give each side at least one.
army-too-large = An army of { $size } does not fit on the board. Use { $most } soldiers or fewer.
score-too-high = A soldier worth { $score } could never be felled, because two dice are never added. Use scores from 2 to 6.
score-too-low = A soldier worth { $score } could never be felled, because a 1 fells nobody. Use scores from 2 to 6.
army-box = Each box needs a whole number, such as 0 or 3.

## Photos

photo-too-large = That file is over 25 MB. Choose a smaller photo.
photo-too-fine = That picture is over 100 megapixels. Choose a smaller photo.
photo-unreadable = That file is not a picture that can be opened here. Choose a JPEG or PNG photo.
photo-heic = HEIC photos cannot be opened on this computer. Save it as a JPEG, and choose that.
