### The touchable pictures for a teacher's own notebook.

## For a screen reader

die = A die
hearts = Hearts
ten-frame = A ten-frame
number-line = A number line
blocks = Hundreds, tens and ones
fewer = One fewer
more = One more
roll = The die shows { $value }. Roll it.

## For whoever writes the notebook. $name, value, max and numeral are names in Python.

value = The value of this { $name } must be a whole number from { $low } to { $high }, not { $given }.
max = The max of this { $name } must be a whole number from { $low } to { $high }, not { $given }.
numeral = numeral must be True or False, not { $given }.
