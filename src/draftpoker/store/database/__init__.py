"""The database: saved games, standings, ratings and settings."""
