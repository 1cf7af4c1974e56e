"""What can be played. Each is an `Activity`."""
