"""Pages to print, as PDF."""
