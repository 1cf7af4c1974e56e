### What an adult typed or chose cannot be used.

# $option is the name of a Python argument or of a flag.
whole-option = { $option } must be a whole number from { $low } to { $high }, not { $given }.
whole-level = The level must be a whole number from { $low } to { $high }, not { $given }.
whole-soldiers = The number of { $kind } must be a whole number from { $low } to { $high }, not { $given }.
name-not-text = A name must be text in quotes, such as "Child", not { $given }.
name-empty = The name is empty. Type a first name or a nickname.
name-too-long = That name has { $length } letters. Shorten it to { $most } or fewer.
job-stopped = That stopped before it had finished. Check that the disk has room, and try again.
faces-not-numbers = The die's faces must be six numbers, such as [8, 13, 17, 30, 38, 43], not { $given }.
whole-face = Each face of the die must be a whole number from { $low } to { $high }, not { $given }.
faces-not-six = The die needs six faces, not { $count }.
face-twice = { $face } is on the die more than once. Give it six different numbers.
faces-unfair = Three of the die's faces must be even, not { $count }, so that a call of even or odd is fair.
