"""The adult's pages for tablets: turning sharing on, who is doing what, and picture secrets."""
