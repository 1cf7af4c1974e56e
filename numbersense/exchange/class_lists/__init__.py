"""The steps in reading a class list. `roster_reader` takes them in order."""
