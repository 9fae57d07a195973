"""The playtest lab: simulation, statistics and reports."""
