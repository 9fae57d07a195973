"""The first screen, and the older games that it leads to."""
