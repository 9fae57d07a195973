"""The bots at one table: loading them, asking them, and replacing one that fails."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from draftpoker.bots.base import Bot, BotError, ask, show_ending
from draftpoker.bots.cache import already_learned, failure_to_learn
from draftpoker.bots.players.baselines import Absent
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.registry import built_in_or_casual, is_learner, without_waiting
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.files.hand_file import bot_failures_folder, save_bot_failure


class BotSeats:
    def __init__(self, own: Mapping[str, Bot], seed: int) -> None:
        """Start from the bots that the user named just now. A saved game loads none."""
        self.by_name, self._seed = dict(own), seed
        self._failures: list[tuple[HandRecord, str]] = []

    def thought(self, name: str | None, hand: Hand, seat: int) -> Callable[[], Action]:
        """The work of choosing a move, safe to do on another thread. None is someone away."""
        record, view = hand.record, hand.view(seat, perfect_memory=True)
        # From the position, so that undoing a move does not reroll the answer to it.
        rng = Random(f"{self._seed} bot {record.number} {len(record.actions)}")
        bot = without_waiting(self._named(name), view) if name else Absent()
        return partial(ask, name or "", bot, view, rng)

    def is_still_learning(self, name: str, rules: Rules, players: int) -> bool:
        is_waiting = is_learner(self._named(name)) and already_learned(rules, players) is None
        return is_waiting and not failure_to_learn(rules, players)

    def show_ending(self, name: str, hand: Hand, seat: int) -> str | None:
        """Let a bot observe a finished hand. Gives what the table should be told, if it fails."""
        try:
            show_ending(name, self._named(name), hand.view(seat))
        except BotError as error:
            return self.replace(name, hand, error)
        return None

    def replace(self, name: str, hand: Hand, error: BotError) -> str:
        """Let casual play for the bot, and say as much as the whole table may be told."""
        self.by_name[name] = Casual(asks_the_designer=error.design_error is None)
        self._failures.append((hand.record, str(error)))
        return (
            f"{error.without_cards} Casual plays for it from now on. "
            f"When this hand is over, the details will be in {bot_failures_folder()}"
        )

    def save_failures(self) -> None:
        """Write out the failures so far. They hold the deck, so the hand must be over."""
        while self._failures:
            save_bot_failure(*self._failures.pop())

    def _named(self, name: str) -> Bot:
        if name not in self.by_name:
            self.by_name[name] = built_in_or_casual(name)
        return self.by_name[name]
