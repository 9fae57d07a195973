"""Everything kept on disk: rules files, hand files, saved games and settings."""
