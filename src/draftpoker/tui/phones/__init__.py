"""The laptop's side of phones: the code to scan, and saying yes to one. Loaded on demand."""
