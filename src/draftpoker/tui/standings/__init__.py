"""Who is up and who is down."""
