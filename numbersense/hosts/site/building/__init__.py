"""What `numbersense site` does."""
