"""Where a seat knows cards to be, at a betting round: in a rival's hand, or out of play."""

from collections import Counter
from typing import NamedTuple

from draftpoker.engine import events
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.log import Look
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import PILES, WinstonDraft
from draftpoker.engine.rules.schedule import cards_needed
from draftpoker.engine.view import View


class Whereabouts(NamedTuple):
    held: dict[int, Cards]
    """By live rival, cards that it is sure to hold at the showdown."""
    pool: list[Card]
    """In order, every other card that a rival may hold or that may yet be dealt."""


def whereabouts(view: View) -> Whereabouts:
    held = list(view.upcards)
    if gift := _lasting_gift(view):
        assert gift.passed_to is not None
        # A union, since the receiver may since have shown what it was given.
        both = Counter(held[gift.passed_to]) | Counter(gift.seen)
        held[gift.passed_to] = tuple(both.elements())
    held[view.seat or 0] = view.cards or ()
    pool = view.rules.full_deck.copy()
    for cards in (*held, view.board, _dead_cards(view)):
        for card in cards:
            pool.remove(card)
    return Whereabouts({seat: held[seat] for seat in view.live if seat != view.seat}, pool)


def _lasting_gift(view: View) -> Look | None:
    """The seat's latest gift, if the schedule gives its receiver no way to part with it."""
    gifts = [look for look in view.looks if look.source == "give"]
    if not gifts:
        return None
    partings = [phase for phase in view.rules.phases if phase.cards_lost]
    gives = [phase for phase in partings if phase.passes_cards]
    return gifts[-1] if partings[-1].passes_cards and len(gifts) == len(gives) else None


def _dead_cards(view: View) -> Cards:
    """The cards that the seat has seen leave play, apart from folded players' cards."""
    dead: Cards = ()
    if view.flop and FlopDraft not in map(type, view.rules.phases[view.phase_index :]):
        dead += view.flop
    last_picks, buried = {}, list[Card]()
    for look in view.looks:
        if look.source == "discard":
            dead += look.seen
        elif look.source == "pack":
            last_picks[look.when] = look  # The picks of one phase have no event between them.
        elif look.source == "pile" and look.kept is not None:
            buried += look.left
    for look in last_picks.values():
        if not _may_be_picked_from(look, view):
            dead += look.left
    if buried and not _stock_may_come_round(view):
        dead += tuple(buried)
    return dead


def _may_be_picked_from(look: Look, view: View) -> bool:
    """Whether the pack that the seat passed on as a phase ended has had, or may have, a pick."""
    for at in range(look.when + 1, len(view.log)):
        event = view.log[at]
        if type(event) is events.PassingEnded:
            return True
        if type(event) is events.PacksDealt:
            return False
        if type(event) is events.Folded and event.seat == look.passed_to:
            return False
    to_come = map(type, view.rules.phases[view.phase_index :])
    return next((kind for kind in to_come if kind in (DealPacks, PassDraft)), None) is PassDraft


def _stock_may_come_round(view: View) -> bool:
    """Whether cards that went under Winston's stock could be drawn again. A pass may draw one."""
    rules, to_come = view.rules, view.rules.phases[view.phase_index :]
    turns_left = len(view.live) * sum(p.picks for p in to_come if isinstance(p, WinstonDraft))
    passes = PILES * turns_left + sum(type(event) is events.PilePassed for event in view.log)
    return cards_needed(rules.phases, len(view.stacks), rules) + passes > len(rules.full_deck)
