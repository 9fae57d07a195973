"""The painters of the table. They get a frozen scene, and cannot reach the game."""
