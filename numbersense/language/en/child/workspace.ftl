### Free play with the pieces.

frames = Counters and frames
beads = Beads
blocks = Blocks
line = Number line
square = Hundred square
secret = Hide the answer
cover = Cover the pieces
clear = Start again

## For whoever writes the notebook. $kind is a name in Python.

bad-value = The value for "{ $kind }" must be a whole number from 0 to { $most }, not { $given }.
bad-pair = The value for "{ $kind }" must be a whole number from 0 to { $most }, or two that are each at most { $part } and together at most { $most }, not { $given }.
