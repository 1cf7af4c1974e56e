"""A lesson in play, for one child or a class."""
