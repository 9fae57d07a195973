"""The audit of a designer's questions: what a seat would win by always giving one answer.

Each deal is played by `casual`, and again for each seat, question and answer.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import ceil
from random import Random

from draftpoker.bots.answers.appraisal import appraise, is_about_cards
from draftpoker.bots.answers.branching import Asked, play_line
from draftpoker.bots.answers.naming import answer_names, question_name
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View
from draftpoker.lab.measures.replays import Deal, Replay

AT_RANDOM = ""
"""The name of answering at random. No answer has it."""
DEALS = ("", "", "deals")
_HANDS = 800
_MOST_WAYS = 3
"""How many ways of answering are tried for a seat. Of more, a sample stands for the rest."""

Sums = Counter[tuple[str, str, str]]
"""By question, answer and one of these:

- `given`, `offered`: how often. `several`: how often it stood for more than one option.
- `not a pick`: how often the question was more than a choice of cards to take.
- `gain`, `squares`: the chips that always giving it won a seat, deal by deal, and their squares.
- `as TEXT`: how often it had that label, or for `AT_RANDOM` that prompt.
"""


def audit(deal: Deal) -> Sums | None:
    if deal.casual is None or deal.record.actions or not deal.record.rules.custom_phases:
        return None
    line, sums = play_line(deal.record, (), deal.casual.act, deal.seed), Sums({DEALS: 1})
    first_difference: dict[tuple[str, str, int], int] = {}
    for asked in line.asked:
        question, names = question_name(asked.view), answer_names(asked.view)
        move = line.actions[asked.step]
        sums.update(_counts(asked, question, names, names[move.amount - 1]))
        others = [name for name in dict.fromkeys(names) if name != names[move.amount - 1]]
        for answer in (AT_RANDOM, *others):
            first_difference.setdefault((question, answer, move.seat), asked.step)
    gains, rng = Counter[tuple[str, str]](), Random(deal.seed)
    ways = Counter((question, seat) for question, _, seat in first_difference)
    for (question, answer, seat), step in first_difference.items():
        one_in = ceil(ways[question, seat] / _MOST_WAYS)
        if rng.randrange(one_in) == 0:
            act = partial(_always_answering, deal.casual, seat, question, answer)
            other = play_line(deal.record, line.actions[:step], act, deal.seed)
            gains[question, answer] += one_in * (other.net[seat] - line.net[seat])
    for key, gain in gains.items():  # In whole chips, so that sums are the same in any order.
        sums.update({(*key, "gain"): gain, (*key, "squares"): gain * gain})
    return sums


def _counts(
    asked: Asked, question: str, names: list[str], given: str
) -> Iterator[tuple[str, str, str]]:
    decision = asked.view.decision
    assert decision
    yield from ((question, AT_RANDOM, "offered"), (question, given, "given"))
    if not is_about_cards(decision):
        yield question, AT_RANDOM, "not a pick"
    if "[card]" not in question:
        yield question, AT_RANDOM, f"as {decision.prompt}"
    for name, count in Counter(names).items():
        yield question, name, "offered"
        if count > 1:
            yield question, name, "several"
        elif "[n]" in name and "[card]" not in name:
            yield question, name, f"as {decision.options[names.index(name)].label}"


def _always_answering(
    bot: Casual, seat: int, question: str, answer: str, view: View, rng: Random
) -> Action:
    """The bot's move, unless that seat can give that answer. Then it is the best way to give it."""
    decision = view.decision
    assert decision
    if view.seat != seat or not decision.options or question_name(view) != question:
        return bot.act(view, rng)
    if answer == AT_RANDOM:
        return rng.choice(decision.actions)
    names, features = answer_names(view), bot.features(view)
    assert isinstance(features, CustomFeatures)
    ways = [action for action, name in zip(decision.actions, names, strict=True) if name == answer]
    if len(ways) > 1:
        return max(appraise(features, ways, rng), key=lambda each: each.net).action
    return ways[0] if ways else bot.act(view, rng)


AUDIT = Replay(audit, _HANDS, is_from_every_seat=True)
