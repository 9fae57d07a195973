"""The bots that can take a seat, and the coach."""
