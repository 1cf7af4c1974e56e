"""Progress, derived from the answer log."""
