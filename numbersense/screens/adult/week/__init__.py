"""A class's week: what is proposed for each day, and changing it."""
