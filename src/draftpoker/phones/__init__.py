"""Phones as hands: a small server on the home network, and the page that it serves."""
