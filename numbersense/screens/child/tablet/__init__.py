"""What a child's own device shows."""
