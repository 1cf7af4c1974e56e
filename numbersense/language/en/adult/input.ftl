### What an adult typed or chose cannot be used.

# $option is the name of a Python argument or of a flag.
whole-option = { $option } must be a whole number from { $low } to { $high }, not { $given }.
whole-level = The level must be a whole number from { $low } to { $high }, not { $given }.
whole-soldiers = The number of { $kind } must be a whole number from { $low } to { $high }, not { $given }.
name-not-text = A name must be text in quotes, such as "Child", not { $given }.
name-empty = The name is empty. Type a first name or a nickname.
name-too-long = That name has { $length } letters. Shorten it to { $most } or fewer.
job-stopped = That stopped before it had finished. Check that the disk has room, and try again.
