"""Running inside, or as, a Jupyter server."""
