"""What a child sees. It imports nothing of an adult's."""
