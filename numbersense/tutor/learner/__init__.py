"""What the tutor knows of a child, worked out from their answers."""
