"""Making the built-in voices' clips. Nothing here runs in play."""
