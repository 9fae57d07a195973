"""All that one viewer may know. Screens and bots get this and nothing else."""

from typing import NamedTuple

from draftpoker.engine.actions import NO_EFFECT, Decision, Effect, card_effect, option_effect
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.cards.scoring import Scoring
from draftpoker.engine.log import Log, Look
from draftpoker.engine.phases.catalogue import Phase, PhaseStatus
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.pots import Outcome, Pot, build_pots
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.state import Grid


class View(NamedTuple):
    """An immutable picture of a hand. Tuples "by seat" are indexed from 0."""

    seat: int | None
    """Whose view it is; None for the public's."""
    rules: Rules
    """The rules, settled for this table, with nothing left to default."""
    players: tuple[str, ...]
    number: int
    dealer: int
    button: int
    """Who has the right to open: the dealer, unless the button moves each round."""
    phase_index: int
    """The place in `rules.phases`."""
    status: PhaseStatus | None
    """What there is to say about the phase under way; None when the hand is over."""
    live: tuple[int, ...]
    stacks: tuple[int, ...]
    wagers: tuple[int, ...]
    """By seat, chips bet in this round."""
    committed: tuple[int, ...]
    """By seat, chips put in this hand, wagers included. The payout empties it."""
    held: tuple[int, ...]
    """By seat, how many cards. In a pass draft a seat sees its rivals' counts from its start."""
    shown: tuple[Cards, ...]
    """By seat, the cards face up: all of a live player's, after a showdown."""
    upcards: tuple[Cards, ...]
    """By seat, the cards that were face up before any showdown."""
    flop: Cards
    """The face-up cards in the middle, there to be taken."""
    draft_order: tuple[int, ...]
    """During a flop draft, the seats in the order they pick."""
    piles: tuple[int, ...]
    """The size of each Winston pile."""
    pile: int
    """The pile that the player to act has reached, from 0."""
    log: Log
    outcome: Outcome | None
    decision: Decision | None
    """This seat's choice, if it can act. The public sees those that hold no secret."""

    cards: Cards | None
    """This seat's cards in the order gained; None for the public, or while `peek` forbids."""
    fresh: Cards
    """Face-down cards that came to this seat without a choice, since it last acted."""
    looks: tuple[Look, ...]
    """What this seat has seen in private; empty while `peek` forbids."""

    # Only in the public view, because in a pass draft they depend on who picked first.
    turn: int | None
    packs: tuple[tuple[int, ...], ...]
    """By seat, the size of each pack that is waiting, the next one first."""

    board: Cards = ()
    """Face-up cards that join every hand."""
    paid: tuple[int, ...] = ()
    """By seat, how much of `committed` was paid for options. It is empty until something is."""
    wild: tuple[int, ...] = ()
    """The ranks that a designer's phase has made wild."""
    grid: Grid = ()
    """The cards of `flop` in rows, with None for gaps, if a designer's phase laid them out so."""

    @property
    def scorer(self) -> Scoring:
        """The rules' scorer, with the ranks that are wild now."""
        return self.rules.scorer.with_wild(self.wild) if self.wild else self.rules.scorer

    @property
    def phase(self) -> Phase | None:
        """The phase under way, or None when the hand is over."""
        return None if self.outcome else self.rules.phases[self.phase_index]

    @property
    def pending(self) -> Effect:
        """What the viewer's choices so far will do, once everyone has chosen."""
        status = self.status
        if isinstance(status, ChoosingStatus):
            return card_effect(status.verb, *status.chosen)
        if isinstance(status, CustomStatus) and status.chosen and self.seat is not None:
            return option_effect(self.seat, status.chosen)
        return NO_EFFECT

    @property
    def pot(self) -> int:
        """Every chip put in so far, wagers included."""
        return sum(self.committed)

    @property
    def pots(self) -> list[Pot]:
        """The chips gathered from finished rounds, as a main pot and side pots."""
        gathered = [total - wager for total, wager in zip(self.committed, self.wagers, strict=True)]
        return build_pots(gathered, self.live, self.paid)

    @property
    def passes_left(self) -> bool:
        """Whether packs go left, to higher seats, in this hand."""
        return self.rules.passes_left(self.number)


def cards_seen(view: View) -> set[Card]:
    """Every different card that the viewer has laid eyes on."""
    seen = {card for event in view.log for card in event.cards}
    for question in view.status.public if isinstance(view.status, CustomStatus) else ():
        seen.update(card for option in question.options for card in option.take + option.give)
    return seen.union(view.decision.cards if view.decision else (), *(k.seen for k in view.looks))
