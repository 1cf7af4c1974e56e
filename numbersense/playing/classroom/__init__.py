"""A class at the table."""
