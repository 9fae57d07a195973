"""The phases that games are made of: a file each, and `catalogue`, which lists them."""
