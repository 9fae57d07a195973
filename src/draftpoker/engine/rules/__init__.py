"""Rule options, the built-in games, and the checks on a schedule of phases."""
