"""The sharp bot."""

from draftpoker.bots.casual import Casual


class Sharp(Casual):
    def __init__(self, rollouts: int = 20_000) -> None:
        self.rollouts = rollouts
