"""The built-in voices: which recorded phrases say a line."""
