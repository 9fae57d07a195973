"""A night in progress, whatever screen shows it: the session, its seats and its pace."""
