"""The table: the hot seat, the scenes made from it, and the screen that shows them."""
