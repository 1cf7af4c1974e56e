"""A small framework for screens. It knows nothing of games or records."""
