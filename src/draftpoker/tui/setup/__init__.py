"""Choosing a table, its rules, and how the game looks."""
