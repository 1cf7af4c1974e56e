"""Reports, class lists, marking and records."""
