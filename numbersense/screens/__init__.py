"""What is shown, and what each tap does, by audience."""
