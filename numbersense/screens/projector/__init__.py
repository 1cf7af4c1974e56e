"""A class's game, as the room sees it."""
