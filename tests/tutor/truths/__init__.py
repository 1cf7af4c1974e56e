"""A file for each skill, with its true answer worked out another way. `shown` is what its picture must show."""
