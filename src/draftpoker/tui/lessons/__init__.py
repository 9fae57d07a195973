"""One guided hand of each game."""
