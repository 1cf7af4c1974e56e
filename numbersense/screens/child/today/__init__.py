"""Today and the check: the island, its jobs, and the grown-up's part."""
