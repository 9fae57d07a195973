"""What a reader must know before the figures: that a game is broken, or a run cannot show much."""

from collections.abc import Iterator
from math import inf

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.limits import big_bet_of
from draftpoker.engine.rules.in_use import no_effect
from draftpoker.engine.rules.rules import Rules
from draftpoker.lab.measures import drama, fairness, picking_skill, skill, suspense
from draftpoker.lab.measures.measure import Measure
from draftpoker.lab.reports.describing import not_simulated, rules_without_effect
from draftpoker.lab.reports.questions import beats_the_bots, faults_of, is_as_good_at_random
from draftpoker.lab.reports.report import Report
from draftpoker.lab.run.plan import Variant
from draftpoker.store.files.supplied import with_options
from draftpoker.text.lines import listed

FEW_HANDS = 200
_TOO_LITTLE_TO_NOTICE, _HARDLY_ANY, _NEARLY_ALL = 0.05, 0.1, 0.99
_MOST_BETS_OF_A_SEAT, _MOST_SWINGS_OF_A_SEAT = 25, 8
_MOST_BETS_ANTED = 25
_MOST_EDGE_OF_A_SEAT, _MOST_EDGE_OF_A_LEADER = 0.25, 0.75
"""On the scale of skill, where 0 is an even share of the pots and 1 is all of them."""


def _faults(report: Report, at: int, *, surely: bool = True) -> Iterator[str]:
    """How a variant is broken: `surely` by the whole of an interval, or else by its middle."""

    def is_below(measure: Measure, limit: float) -> bool:
        estimate = report.row(measure).cells[at].estimate
        return estimate is not None and (estimate.high if surely else estimate.value) < limit

    def is_above(measure: Measure, limit: float) -> bool:
        estimate = report.row(measure).cells[at].estimate
        return estimate is not None and (estimate.low if surely else estimate.value) > limit

    if is_below(drama.CAN_BET, _HARDLY_ANY):
        yield "nobody can bet"
    elif _has_tiny_bets(report.plan.variants[at], report.plan.stack):
        yield "bets are too small to matter beside the antes"
    elif _is_bet_blind(report.plan.variants[at].settled):
        yield "every bet is made before anyone has a card"
    elif _has_thoughtful_bots(report, at) and is_below(drama.CALLED, _HARDLY_ANY):
        yield "hardly any bet is made and called"
    big_bet, questions = big_bet_of(report.plan.variants[at].settled), report.questions[at]
    judged = [each if surely else each.without_margins() for each in questions]
    if of_questions := [fault for each in judged for fault in faults_of(each, big_bet)]:
        yield from of_questions
    elif is_above(skill.FORCED, 1 - _HARDLY_ANY):
        yield "no pick is a choice"
    elif is_below(picking_skill.OVER_RANDOM, _least_skill(report, at)):
        asked = [question.quoted for question in questions]
        why = f", as a random answer to {listed(asked)} does as well" if asked else ""
        yield f"picks make no difference{why}"
    seats = report.plan.variants[at].players
    if is_above(suspense.LEADER_WINS, _as_a_share(_MOST_EDGE_OF_A_LEADER, seats)):
        yield "an early leader nearly always wins"
    most, too_often = _most_chips_of_a_seat(report, at), _as_a_share(_MOST_EDGE_OF_A_SEAT, seats)
    unfair = [
        f"one seat wins far too often ({wins.label})"
        for wins in map(fairness.seat_wins, range(seats))
        if is_above(wins, too_often)
    ]
    unfair += [
        f"with nobody folding, {wins.label} far too often"
        for wins in (suspense.DEALER_WINS, suspense.FIRST_WINS)
        if is_above(wins, too_often)
    ]
    for who, chips, limit in (
        ("the dealer's left", fairness.LEFT_HALF, most),
        ("the dealer", fairness.DEALER, 2 * most),  # One seat, against the mean of several.
    ):
        if is_above(chips, limit) or is_below(chips, -limit):
            unfair.append(f"{who} {'wins' if is_above(chips, limit) else 'loses'} far too much")
    yield from unfair[:1]  # What one seat wins, another loses.
    if is_below(drama.SHOWDOWN, _HARDLY_ANY):
        yield "hardly any hand is shown down"
    if is_above(drama.TIED, 1 / 2):
        yield "most pots are split by a tie"
    if report.plan.variants[at].rules.scorer.is_hi_lo and is_above(drama.NO_LOW, _NEARLY_ALL):
        yield "nobody makes a low"


def may_be_broken(report: Report, at: int) -> bool:
    """Whether it looks broken, though more hands may be needed to say so."""
    return any(_faults(report, at, surely=False))


def _as_a_share(edge: float, seats: int) -> float:
    """The share of the pots at that point on the scale of skill."""
    return (1 + edge * (seats - 1)) / seats


def _least_skill(report: Report, at: int) -> float:
    """The skill that choices should show. One light question adds little, and a peek none."""
    if questions := report.questions[at]:
        edge = report.row(picking_skill.OVER_RANDOM).cells[at].estimate
        is_unseen = edge and edge.low <= 0 and all(map(is_as_good_at_random, questions))
        return _TOO_LITTLE_TO_NOTICE if is_unseen else -inf
    return _HARDLY_ANY if report.row(skill.FORCED).cells[at].estimate else -inf


def _most_chips_of_a_seat(report: Report, at: int) -> float:
    """What a place at the table may win, in big bets per 100 hands. Blinds are meant to lose."""
    swing = report.row(skill.SWING).cells[at].estimate
    if swing is None or report.plan.variants[at].rules.blinds:
        return inf
    return max(_MOST_BETS_OF_A_SEAT, _MOST_SWINGS_OF_A_SEAT * swing.value)


def _has_thoughtful_bots(report: Report, at: int) -> bool:
    """Whether a bot that learns is playing. A table of `caller` bots never bets in any game."""
    return report.row(picking_skill.OVER_RANDOM).cells[at].estimate is not None


def _has_tiny_bets(variant: Variant, stack: int) -> bool:
    rules = variant.settled
    if not rules.betting_rounds or rules.ante >= stack:
        return False
    largest = big_bet_of(rules) if rules.betting == "fixed-limit" else stack - rules.ante
    return rules.ante * variant.players > _MOST_BETS_ANTED * largest


def _is_bet_blind(rules: Rules) -> bool:
    if rules.custom_phases or not rules.betting_rounds:  # A designer's phase may show anything.
        return False
    phases = zip(rules.phases, rules.card_counts, strict=True)
    return not any(counts.in_hand for phase, counts in phases if isinstance(phase, Bet))


def broken_variants(report: Report) -> dict[int, str]:
    """By the place of each variant that gets no verdict, a sentence that says why."""
    found = {}
    for at, variant in enumerate(report.plan.variants):
        if how := beats_the_bots(report.questions[at], big_bet_of(variant.settled)):
            found[at] = (
                f"{variant.name} gets no verdict. The bots have not learned this game: {how}."
            )
        elif faults := list(_faults(report, at)):
            found[at] = f"{variant.name} is broken: {'; '.join(faults)}."
    return found


def warnings(report: Report, only: int | None = None) -> list[str]:
    """Those for the whole run, after those for each variant or `only` for one."""
    plan = report.plan
    places = range(len(plan.variants)) if only is None else [only]
    found = [how for at, how in broken_variants(report).items() if at in places]
    found += [warning for at in places for warning in _of_a_variant(report, at)]
    found += [f"{key} cannot be simulated: {why}." for key, why in not_simulated(plan).items()]
    if (fewest := min(report.hands)) < FEW_HANDS:
        hands = "1 hand is" if fewest == 1 else f"{fewest} hands are"
        found.append(f"{hands} a small sample. Trust only what is starred.")
    return list(dict.fromkeys(found))


def _of_a_variant(report: Report, at: int) -> Iterator[str]:
    variants = report.plan.variants
    variant = variants[at]
    for key in rules_without_effect(variant, variants[variant.baseline]):
        yield no_effect(key)
    rules = variant.settled
    if not (variant.recorded or rules.ante or rules.blinds or rules.custom_phases):
        yield f"{variant.name} has no ante or blinds. Unlike bots, people may wait for sure things."
    if variant.rules.lacks_code:
        yield (
            f"{variant.name} is measured from its results alone. For picks, suspense, folds, "
            f"winning hands and length, add {with_options(variant.rules)}, as it was then."
        )
