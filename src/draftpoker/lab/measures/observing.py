"""What one finished hand adds to each measure."""

from collections.abc import Iterator
from math import isfinite
from traceback import extract_tb
from typing import SupportsFloat

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.ranking import Category, as_high, category_of, ranks_of
from draftpoker.engine.errors import quoted
from draftpoker.engine.events import BettingMove, Folded, RoundOpened
from draftpoker.engine.view import View
from draftpoker.lab.measures.catalogue import (
    BOTS,
    CHOICES,
    DRAMA,
    FAIRNESS,
    FOLDS,
    LENGTH,
    LOW_KEYS,
    LUCK,
    OWN,
    POT_BANDS,
    POTS,
    SEAT_CHIPS,
    SEAT_WINS,
    SKILL,
    SUSPENSE,
    WINNERS,
    Observation,
)
from draftpoker.lab.measures.suspense import suspense_of
from draftpoker.lab.measures.watching import Played
from draftpoker.lab.run.plan import OwnMeasures, PlanError

_CATEGORY_KEYS = [category.name.lower() for category in Category]


def observe(played: Played) -> Iterator[Observation]:
    yield from _observe_chips(played)
    yield from _observe_moves(played)
    yield from _observe_betting(played)
    yield from _observe_suspense(played)
    yield from _observe_ending(played)


def observe_own(measures: OwnMeasures, played: Played) -> Iterator[Observation]:
    """A measure leaves a hand out by giving None."""
    for name, measure in measures.items():
        try:
            value = measure(played.hand)
        except Exception as error:
            where = extract_tb(error.__traceback__)[-1]
            raise PlanError(
                f"The measure {quoted(name)} crashed at {where.filename}, line {where.lineno}: "
                f"{type(error).__name__}: {error}."
            ) from error
        if value is None:
            continue
        if not isinstance(value, SupportsFloat) or not isfinite(value):
            raise PlanError(f"The measure {quoted(name)} gave {quoted(value)}, not a number.")
        yield OWN, name, float(value), 1


def _observe_chips(played: Played) -> Iterator[Observation]:
    outcome, seats, view = played.outcome, len(played.seating), played.views[0]
    pot, big_bet = sum(outcome.won), view.rules.big_bet or 1
    for seat, net in enumerate(outcome.net):
        from_the_dealer = (seat - view.dealer) % seats
        yield BOTS, played.seating[seat], net, 1
        yield SEAT_CHIPS, str(from_the_dealer), net, 1
        if pot:
            yield SEAT_WINS, str(from_the_dealer), outcome.won[seat] / pot, 1
        if from_the_dealer == 0:
            yield FAIRNESS, "dealer", net / big_bet, 1
        elif from_the_dealer <= seats // 2:
            yield FAIRNESS, "left_half", net / big_bet, 1
    squares = sum([net * net for net in outcome.net])
    yield LUCK, "spread", squares, seats
    yield SKILL, "swing", squares / big_bet**2, seats
    yield POTS, "mean", pot, 1
    for low, high in POT_BANDS:
        yield POTS, f"from_{low}", low <= pot and (high is None or pot < high), 1


def _observe_moves(played: Played) -> Iterator[Observation]:
    watcher, pace = played.watcher, played.watcher.pace
    yield LENGTH, "decisions", pace.decisions, 1
    yield LENGTH, "private_looks", pace.looks, 1
    yield LENGTH, "passes", pace.passes, 1
    yield LENGTH, "minutes", pace.minutes, 1
    if played.timed_seconds is not None:
        yield LENGTH, "timed_minutes", played.timed_seconds / 60, 1
    # The end of a pack comes with no decision at all.
    from_packs = len([k for view in played.views for k in view.looks if k.source == "pack"])
    unasked = from_packs - watcher.pack_picks
    yield CHOICES, "forced", watcher.forced + unasked, watcher.picks + unasked
    if watcher.judge:
        yield CHOICES, "clear", watcher.clear, watcher.picks + unasked


def _observe_suspense(played: Played) -> Iterator[Observation]:
    winner, rules = played.outcome.pots[0].shares[0].seat, played.views[0].rules
    if suspense := suspense_of(played.views, winner, sum(rules.cards_gained)):
        yield SUSPENSE, "lead_changes", suspense.lead_changes, 1
        yield SUSPENSE, "comebacks", suspense.is_comeback, 1
        yield SUSPENSE, "settled", suspense.settled, 1


def _observe_betting(played: Played) -> Iterator[Observation]:
    actors: dict[int, dict[int, bool]] = {}
    for event in played.views[0].log:
        if isinstance(event, RoundOpened):
            folded = actors[event.number] = {}
        elif isinstance(event, BettingMove):
            folded[event.seat] = isinstance(event, Folded)
    yield DRAMA, "all_in", _has_all_in(played), 1
    for number, folded in actors.items():
        yield FOLDS, f"round_{number}", sum(folded.values()), len(folded)


def _has_all_in(played: Played) -> bool:
    """By a bet, or by an ante that takes a whole stack."""
    view = played.views[0]
    ante_takes_all = min(played.hand.record.stacks) <= view.rules.ante
    return ante_takes_all or any(event.all_in for event in view.log)


def _observe_ending(played: Played) -> Iterator[Observation]:
    views, outcome = played.views, played.outcome
    scorer = views[0].rules.scorer
    starts = [scorer.value(_first_two(view)) for view in views]
    best_start = max(starts)
    leaders = [won for won, start in zip(outcome.won, starts, strict=True) if start == best_start]
    if pot := sum(outcome.won):
        yield DRAMA, "early_leader_wins", sum(leaders) / pot / len(leaders), 1
    yield DRAMA, "showdown", outcome.showdown, 1
    if outcome.showdown:
        winners = {share.seat for share in outcome.pots[0].shares}
        yield DRAMA, "split", len(winners) > 1, 1
        if scorer.splits_pots:
            yield DRAMA, "scoop", len(winners) == 1, 1
        value = played.showdown_values()[0]
        if scorer.rule == "low":
            yield from _observe_low(as_high(value))
            return
        best = category_of(value)
        for category, key in enumerate(_CATEGORY_KEYS):
            yield WINNERS, key, category == best, 1


def _first_two(view: View) -> Cards:
    """Where cards are given or discarded, those that are left are not the first that came."""
    parted = any(look.source in ("give", "discard") for look in view.looks)
    kept = tuple([look.kept for look in view.looks if look.kept])
    return (kept if parted else view.cards or ())[:2]


def _observe_low(as_a_high: int) -> Iterator[Observation]:
    is_paired = category_of(as_a_high) != Category.HIGH_CARD
    best = LOW_KEYS[-1] if is_paired else LOW_KEYS[ranks_of(as_a_high)[0] - 5]
    for key in LOW_KEYS:
        yield WINNERS, key, key == best, 1
