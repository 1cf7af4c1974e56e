"""Today and the check: the map, the session, and the goodbye."""
