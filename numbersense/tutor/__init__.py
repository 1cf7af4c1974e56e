"""What to ask a child, how to help, and what their answers show."""
