"""The app and the lab extension's support, inside a Jupyter server."""
