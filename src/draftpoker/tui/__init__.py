"""The terminal game. It draws views and sends actions."""
