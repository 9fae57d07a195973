"""What the game says, as plain text with cards in it."""
