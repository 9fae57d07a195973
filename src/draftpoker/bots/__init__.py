"""Bots: a seat's view and an RNG in, an action out."""
