"""The steps in reading a class list. `reading` takes them in order."""
