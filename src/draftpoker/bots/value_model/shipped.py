"""The presets' weights, which come with the package, and the start that they give a new game."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from draftpoker.bots.value_model import feature_keys as fk
from draftpoker.bots.value_model.features import ValueModel
from draftpoker.bots.value_model.hand_features import Progress
from draftpoker.bots.value_model.weights import Term, Values
from draftpoker.bots.value_model.weights_file import SUFFIX, Ensemble, game_line, read_weights
from draftpoker.engine.phases.choosing import Give
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.rules.rules import Rules

SHIPPED = Path(__file__).with_name("preset_weights")
_PER_STEP, _MIDDLE_STEP = 55, 9
"""What a step of percentile adds to a finished hand, and the step that adds nothing.

They are the line nearest to the strength that wins p³ of four players' pots at percentile p.
"""


@lru_cache(maxsize=64)
def shipped(draft: Rules) -> Ensemble | None:
    path = _files().get(game_line(draft))
    return read_weights(path, draft) if path else None


@lru_cache(maxsize=32)
def start_for(draft: Rules, member: int | None) -> Callable[[Term], int]:
    """What terms are worth before a game is learned. None is for the mean of the members.

    Built-in scorings go by the nearest preset, and a designer's by a hand's percentile.
    """
    preset, scorer = nearest_preset(draft), draft.scorer
    learned = shipped(preset)
    assert learned, "Run make learn"
    known = _stages_of(preset)
    built_in = 1 - len(scorer.custom) / len(scorer.sides)

    @cache
    def value(term: Term) -> int:
        at, progress = next((at, each) for at, each in enumerate(term) if type(each) is tuple)
        if term[1] == fk.PERCENTILE:
            if scorer.sides[term[2]] not in scorer.custom:
                return 0
            dealt: float = progress[0] / max(1, sum(progress[:2]))
            steps: int = term[-1] - _MIDDLE_STEP
            return round(dealt * _PER_STEP * steps / len(scorer.sides))
        if term[1] == fk.RIVALS_AHEAD or not built_in:
            return 0
        alike = min(
            known, key=lambda each: (abs(each[0] - progress[0]), abs(each[1] - progress[1]))
        )
        values = learned.mean if member is None else learned.members[member]
        return round(built_in * values[(*term[:at], alike, *term[at + 1 :])])

    return value


def start_name(draft: Rules) -> str:
    """A name for `start_for`, which changes when the presets are learned again."""
    return sha256(_files()[game_line(nearest_preset(draft))].read_bytes()).hexdigest()[:16]


@lru_cache(maxsize=64)
def nearest_preset(draft: Rules) -> Rules:
    """The shipped game most like this one. What matters most is compared first."""

    def traits(rules: Rules) -> tuple[set[str], int, int, int, set[type]]:
        ranking = {"high", "low"}.intersection(rules.scorer.sides)
        wild = rules.jokers + 4 * rules.decks * len(rules.scorer.wild_ranks)
        last = rules.card_counts[-1]
        return ranking, last.in_hand, wild, last.up, set(map(type, rules.phases))

    ranking, cards, wild, up, kinds = traits(draft)

    def distance(preset: Rules) -> tuple[int, ...]:
        its_ranking, its_cards, its_wild, its_up, its_kinds = traits(preset)
        return (
            its_ranking != ranking,
            abs(its_cards - cards),
            abs(its_wild - wild),
            len(its_kinds ^ kinds) + abs(its_up - up),
            preset.decks != draft.decks,
            len(set(preset.phases) ^ set(draft.phases)),
        )

    return min(_presets(), key=distance)


def _stages_of(preset: Rules) -> list[Progress]:
    """Each progress that a hand of that preset goes through."""
    model, stages, before = ValueModel(preset, 2, Values(())), [], 0
    for at, (phase, counts) in enumerate(zip(preset.phases, preset.card_counts, strict=True)):
        fewest, most = sorted((before, counts.in_hand))
        if isinstance(phase, Give):
            fewest -= phase.cards
        elif isinstance(phase, Deal):
            fewest = most
        stages += [model.progress(at, cards) for cards in range(fewest, most + 1)]
        before = counts.in_hand
    return stages


@cache
def _presets() -> list[Rules]:
    return [Rules.from_mapping({"game": "draft", **json.loads(line)}) for line in _files()]


@cache
def _files() -> dict[bytes, Path]:
    """The package's files, by their first lines."""
    files = {}
    for path in sorted(SHIPPED.glob(f"*{SUFFIX}"), key=lambda path: (len(path.name), path.name)):
        with path.open("rb") as file:
            files[file.readline()] = path
    return files
