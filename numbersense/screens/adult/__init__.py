"""The adult's screens: reports, planning, class lists, marking and records."""
