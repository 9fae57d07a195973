"""What every screen is built from: drawing, widgets, and terminals' quirks."""
