"""Whole hands that fit what one seat has seen."""
