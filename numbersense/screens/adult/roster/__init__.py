"""Adding a class list."""
