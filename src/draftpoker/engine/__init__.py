"""The rules, with no I/O, clock or global randomness. Seats count from 0 here."""
