"""Cards and decks, and what a hand of them is worth."""
