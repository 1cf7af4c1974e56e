"""Running a game: seats, dice, questions and saving. Nothing here knows one game from another."""
