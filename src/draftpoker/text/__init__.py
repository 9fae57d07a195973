"""Every sentence about a game, free of terminal markup."""
