"""A comparison's answer in a sentence: what a variant gains and costs, or that it is not known."""

from collections import defaultdict
from math import ceil, floor, inf, isfinite, log10

from draftpoker.engine.rules.in_use import rules_that_matter
from draftpoker.lab.measures.measure import Measure
from draftpoker.lab.measures.replays import USUAL_HANDS, run_length_for, sample_size
from draftpoker.lab.reports import scorecard
from draftpoker.lab.reports.report import SCORECARD_ALPHA, Report
from draftpoker.lab.reports.scorecard import Change
from draftpoker.lab.reports.warnings import FEW_HANDS, broken_variants, may_be_broken, warnings
from draftpoker.text.lines import counted, listed

_MOSTLY_LEARNING = 3
"""Past this ratio of the variance between learnings to that between deals, hands do not help."""


def verdicts(report: Report) -> list[str]:
    """A sentence or two for each variant of a comparison. Variants that fare alike share them."""
    variants, changes = report.plan.variants, scorecard.changes(report)
    broken = broken_variants(report) if len(variants) > 1 else {}
    names_by_verdict = defaultdict[str, list[str]](list)
    for at, variant in enumerate(variants):
        if at not in (variant.baseline, *broken):
            verdict = _verdict(report, at, [change for change in changes if change.at == at])
            names_by_verdict[verdict].append(variant.name)
    sound = [f"{listed(names)}: {verdict}" for verdict, names in names_by_verdict.items()]
    return [*broken.values(), *sound]


def is_clear(report: Report) -> bool:
    """Whether each variant is surely broken, or looks sound and surely differs."""
    broken, changes = broken_variants(report), scorecard.changes(report)
    differing = {each.at for each in changes if each.mark == "*"}

    def is_settled(at: int) -> bool:
        # Any other question may have a price to set, and its figures want every hand.
        has_only_picks = all(question.is_a_pick for question in report.questions[at])
        return at in differing and has_only_picks and not may_be_broken(report, at)

    variants = enumerate(report.plan.variants)
    return all(at in (each.baseline, *broken) or is_settled(at) for at, each in variants)


def other_warnings(report: Report) -> list[str]:
    """The warnings that the verdicts have not given."""
    given = verdicts(report)
    return [warning for warning in warnings(report) if warning not in given]


def _verdict(report: Report, at: int, changes: list[Change]) -> str:
    baseline = report.plan.variants[report.plan.variants[at].baseline].name
    sure = [each for each in changes if each.mark == "*" and each.meaning]
    likely = [each for each in changes if each.mark == "?" and each.is_gain is not None]
    likely = [each for each in likely if each.meaning not in {each.meaning for each in sure}]
    if sure:
        maybe = f" Perhaps also {_meanings(likely)}." if likely else ""
        return f"{_gains_and_costs(sure, baseline)}{maybe}"
    if _has_no_effect(report, at):
        return f"no effect. Every hand came out as in {baseline}."
    hands = counted(min(report.hands[at], report.hands[report.plan.variants[at].baseline]), "hand")
    cannot_tell = f"{hands} cannot tell it from {baseline}."
    if likely:
        needed = _hands_to_tell(report, likely[0].measure, at)
        return f"{cannot_tell} Perhaps {likely[0].meaning}: {_enough(needed)}."
    needed = max(
        _hands_to_tell(report, row.measure, at, headline.noticeable)
        for _, headline, row in scorecard.rows(report)
        if headline.better in ("higher", "lower") or row.measure.unit == "root-mean"
    )
    if needed <= report.hands[at]:
        return f"the same skill, suspense and pace as {baseline}, as near as anyone would notice."
    return f"{cannot_tell} For any difference that players would notice, {_enough(needed)}."


def _gains_and_costs(changes: list[Change], baseline: str) -> str:
    gains, costs, tastes = (
        _meanings([each for each in changes if each.is_gain is side])
        for side in (True, False, None)
    )
    also = f" Also {tastes}." if tastes else ""
    if gains and costs:
        return f"{gains} than {baseline}, but {costs}.{also}"
    if gains:
        return f"{gains} than {baseline}, at no clear cost.{also}"
    if costs:
        return f"{costs} than {baseline}, for no clear gain.{also}"
    return f"{tastes} than {baseline}, with no clear gain or cost."


def _meanings(changes: list[Change]) -> str:
    return listed(list(dict.fromkeys(change.meaning for change in changes)))


def _has_no_effect(report: Report, at: int) -> bool:
    """Whether no figure moved. In a few hands that may be chance, so the rules must agree too."""
    variant = report.plan.variants[at]
    baseline = report.plan.variants[variant.baseline]
    changes = [change for row in report.rows if (change := row.cells[at].change)]
    is_same_game = rules_that_matter(variant.settled) == rules_that_matter(baseline.settled)
    return not any(change.value for change in changes) and (
        is_same_game or report.hands[at] >= FEW_HANDS
    )


def _hands_to_tell(report: Report, measure: Measure, at: int, size: float | None = None) -> float:
    """About how many hands would star a difference of that size, or of the size that was seen."""
    variants, hands = report.plan.variants, report.hands[at]
    difference = report.difference(measure, at, variants[at].baseline)
    if difference is None:
        return 0
    by_deals, *by_members = difference.errors
    tests = len(scorecard.rows(report)) * (len(variants) - 1)
    margin = max(error.margin(SCORECARD_ALPHA / tests) for error in difference.errors)
    if not isfinite(margin):
        return max(USUAL_HANDS, 10 * hands)
    times_as_many = (margin / (size or difference.estimate.value)) ** 2
    if times_as_many > 1 and any(
        each.variance > _MOSTLY_LEARNING * by_deals.variance for each in by_members
    ):
        return inf
    if measure.replay is None:
        return hands * times_as_many
    usual = measure.replay.hands
    return run_length_for(usual, sample_size(usual, hands) * times_as_many)


def _enough(hands: float) -> str:
    if hands == inf:
        return "more hands would not help, as the luck of the bots' learning is too great"
    step = 10 ** floor(log10(hands))
    return f"about {ceil(hands / step) * step:,} would"
