"""A teacher's screens."""
