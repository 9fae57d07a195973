"""A run's results, for the terminal and as HTML, JSON and CSV."""
