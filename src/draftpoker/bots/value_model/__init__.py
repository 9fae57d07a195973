"""What a part-built hand is worth, learned by self-play under the rules in force."""
