"""A hand again, a move at a time."""
