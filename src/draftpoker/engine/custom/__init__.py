"""What a designer's own phases and scorings are written with, and the checks on them."""
