"""A small group's meetings and checks on screen."""
