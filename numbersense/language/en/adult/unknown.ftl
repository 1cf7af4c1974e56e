### A name that is none of those on offer. Each is followed by "nearest", if one is close, and by "options".

nearest = Did you mean "{ $nearest }"?
options = Choose from: { $options }.

alphabet = There is no alphabet { $given }.
answering = There is no way of answering { $given }.
body = There is no body { $given }.
colour = There is no colour { $given }.
dice = There is no dice { $given }.
format = There is no format { $given }.
game = There is no game { $given }.
game-option = There is no { $game } option { $given }.
option = There is no option { $given }.
paper = There is no paper size { $given }.
part = There is no part { $given }.
pen = There is no pen { $given }.
routine = There is no routine { $given }.
sheet = There is no sheet { $given }.
skill = There is no skill { $given }.
pieces = There are no pieces called { $given }.
soldier = There is no kind of soldier { $given }.
tab = There is no tab { $given }.
theme = There is no theme { $given }.
language = There is no language { $given }.
