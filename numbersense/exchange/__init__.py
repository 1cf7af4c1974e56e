"""Files that come in and go out: class lists and exports."""
