"""Measures of how hands go: pots, folds, and what wins them."""

from itertools import dropwhile

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.ranking import Category, as_high, category_of, ranks_of
from draftpoker.engine.events import BetMade, Called, Raised
from draftpoker.engine.view import View
from draftpoker.lab.measures.measure import NOT_OBSERVED, Headline, Measure, Observation, Section
from draftpoker.lab.measures.played import PlayedHand

DRAMA = Section("drama", "Bets and showdowns")
POTS = Section("pots", "Pot sizes")
FOLDS = Section("folds", "Folds, of the players who act in a round")
WINNERS = Section("winning_hands", "Winning hands at the showdown")
WINNING_LOWS = Section("winning_lows", "The best low at a hi-lo showdown")

_POT_BANDS = ((0, 10), (10, 25), (25, 50), (50, 100), (100, None))
_LOW_TOPS = {**{rank: str(rank) for rank in range(5, 11)}, 11: "jack", 12: "queen", 13: "king"}


def _has_all_in(played: PlayedHand) -> Observation:
    """An all-in by a bet, or by an ante that takes a whole stack."""
    ante_takes_all = min(played.hand.record.stacks) <= played.rules.ante
    return ante_takes_all or any(event.all_in for event in played.log), 1


def _has_a_called_bet(played: PlayedHand) -> Observation:
    """Whether a bet or raise was called, or a price was paid in a hand that was shown down."""
    if played.has_a_price_paid and played.outcome.showdown:
        return True, 1
    from_the_first_bet = dropwhile(lambda event: type(event) not in (BetMade, Raised), played.log)
    return Called in map(type, from_the_first_bet), 1


def _is_split(played: PlayedHand) -> Observation:
    winners = {share.seat for share in played.outcome.pots[0].shares}
    return (len(winners) > 1, 1) if played.outcome.showdown else NOT_OBSERVED


def _is_tied(played: PlayedHand) -> Observation:
    """Whether players shared one way of winning, which a high and a low hand do not."""
    sides = [share.side for share in played.outcome.pots[0].shares]
    return (len(set(sides)) < len(sides), 1) if played.outcome.showdown else NOT_OBSERVED


def _players_who_fold(played: PlayedHand) -> Observation:
    return len(played.seating) - len(played.views[0].live), len(played.seating)


def _is_scooped(played: PlayedHand) -> Observation:
    is_split, chances = _is_split(played)
    return (chances - is_split, chances) if played.rules.scorer.splits_pots else NOT_OBSERVED


def _early_leaders_share(played: PlayedHand) -> Observation:
    if not played.has_usual_ranking:
        return NOT_OBSERVED
    if played.rules.custom_phases:
        hands = [_first_two_seen(views) for views in played.views_over_time]
    else:
        hands = list(map(_first_two, played.views))
    starts = list(map(played.rules.scorer.value, hands))
    best = max(starts)
    won = [chips for chips, start in zip(played.outcome.won, starts, strict=True) if start == best]
    return (sum(won) / played.pot / len(won), 1) if played.pot else NOT_OBSERVED


def _first_two(view: View) -> Cards:
    """The first two cards that the seat gained, even if it has since parted with them."""
    if any(look.lost for look in view.looks):
        return tuple([look.kept for look in view.looks if look.kept])[:2]
    return (view.cards or ())[:2]


def _first_two_seen(views: list[View]) -> Cards:
    """The same where a designer's phase moves cards, from the first view that has two."""
    return next((view.cards[:2] for view in views if view.cards and view.cards[1:]), ())


def _pots_between(least: int, below: int | None) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        return least <= played.pot and (below is None or played.pot < below), 1

    label = f"{least} to {below - 1} chips" if below else f"{least} or more"
    return Measure(POTS, f"from_{least}", label, observe)


def folds_in_round(number: int) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        folded = played.folds_by_round.get(number, {})
        return sum(folded.values()), len(folded)

    return Measure(FOLDS, f"round_{number}", f"round {number}", observe)


def _winning_high(category: Category) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        if not played.showdown_values or played.rules.scorer.is_lowball:
            return NOT_OBSERVED
        return category_of(played.showdown_values[0]) == category, 1

    return Measure(WINNERS, category.name.lower(), category.label, observe)


def _winning_low(name: str) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        if not played.showdown_values or not played.rules.scorer.is_lowball:
            return NOT_OBSERVED
        best = as_high(played.showdown_values[0])
        is_paired = category_of(best) != Category.HIGH_CARD
        return name == ("paired" if is_paired else _LOW_TOPS[ranks_of(best)[0]]), 1

    return Measure(WINNERS, f"{name}_low", f"{name} low", observe)


def _best_low_in_hi_lo(top: int | None) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        if not played.outcome.showdown or not played.rules.scorer.is_hi_lo:
            return NOT_OBSERVED
        tops = [ranks_of(as_high(low.value))[0] for _, low in played.outcome.ranked("low")]
        return min(tops, default=None) == top, 1

    return Measure(WINNING_LOWS, f"{top or 'no'}_low", f"{top or 'no'} low", observe)


CAN_BET = Measure(
    DRAMA,
    "can_bet",
    "give a chance to bet",
    lambda p: (p.watcher.could_bet or p.has_a_price_paid, 1),
)
CALLED = Measure(DRAMA, "called", "have a bet called", _has_a_called_bet)
FOLDED = Measure(
    DRAMA,
    "folded",
    "players who fold",
    _players_who_fold,
    headline=Headline("players who fold", 0.05, "more folding", "less folding"),
)
SHOWDOWN = Measure(DRAMA, "showdown", "reach a showdown", lambda p: (p.outcome.showdown, 1))
TIED = Measure(DRAMA, "tie", "showdowns with a tie", _is_tied)
DRAMA_MEASURES = (
    CAN_BET,
    CALLED,
    FOLDED,
    SHOWDOWN,
    Measure(DRAMA, "all_in", "have an all-in", _has_all_in),
    Measure(DRAMA, "split", "showdowns split", _is_split),
    TIED,
    Measure(DRAMA, "scoop", "showdowns scooped", _is_scooped),
    Measure(DRAMA, "early_leader_wins", "best first two cards win", _early_leaders_share),
    Measure(POTS, "mean", "mean pot", lambda played: (played.pot, 1), "mean"),
    *(_pots_between(*band) for band in _POT_BANDS),
)
WINNING_HIGHS = tuple(map(_winning_high, Category))
LOWBALL_WINNERS = tuple(map(_winning_low, (*_LOW_TOPS.values(), "paired")))
NO_LOW = _best_low_in_hi_lo(None)
HI_LO_WINNERS = (*map(_best_low_in_hi_lo, (5, 6, 7, 8)), NO_LOW)
