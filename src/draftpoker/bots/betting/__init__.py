"""How a bot bets: its equity, a model of its opponents, and the size of a wager."""
