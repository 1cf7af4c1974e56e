"""The boards of the thinking games."""
