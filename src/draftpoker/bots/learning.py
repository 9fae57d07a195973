"""Learning a new game for one size of table: its values, and then the answers to its questions."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from draftpoker.bots.answers.choosing import Answers
from draftpoker.bots.answers.learning import Trial, fitted, try_answers, with_round
from draftpoker.bots.players.learned import LearnedPlayer
from draftpoker.bots.value_model.option_values import DRAWS_IN_LEARNING
from draftpoker.bots.value_model.self_play import Course, learn
from draftpoker.bots.value_model.shipped import start_for
from draftpoker.bots.value_model.weights import Weights
from draftpoker.bots.value_model.weights_file import MEMBERS, Ensemble, unpack
from draftpoker.engine.rules.rules import Rules

MOVES = 8000
"""How much self-play goes into one member's values."""
_DEARER = 4
"""How many times fewer go into a round of answers, or into values with a designer's phases."""
_ROUNDS, _CAUTION = 4, 3.0
_ROUNDS_OF_ANSWERS = 6
"""After the values are learned again, with half as many before. Bots go by these."""

Mapper = Callable[[Callable[[int], Any], Iterable[int]], Iterable[Any]]
"""`map`, or something that does its work on other processes."""


def learn_game(draft: Rules, players: int, mapper: Mapper = map) -> Ensemble:
    """The same arguments always give the same, on any number of processes."""
    is_dear = draft.custom_phases and not draft.scorer.custom  # A new scoring needs them all.
    course, rounds = (
        Course(MOVES // _DEARER if is_dear else MOVES, _ROUNDS, _CAUTION),
        list[list[Trial]](),
    )

    def with_values(answers: Answers) -> Ensemble:
        members = mapper(partial(_learn_values, draft, players, course, answers), range(MEMBERS))
        return Ensemble(members, partial(start_for, draft), answers)

    def with_answers(learned: Ensemble) -> Ensemble:
        moves = MOVES // _DEARER // (1 if rounds else _DEARER)
        task = partial(_try_answers, draft, players, learned.packed, moves, len(rounds))
        rounds.append([each for trials in mapper(task, range(MEMBERS)) for each in trials])
        answers = with_round(learned.answers, fitted(rounds), _ROUNDS_OF_ANSWERS)
        return Ensemble([each.weights for each in learned.members], learned.start, answers)

    learned = with_values({})
    if not draft.custom_phases:
        return learned
    learned = with_answers(learned)  # A short round, which is all that picks of cards need.
    if all(trial.is_about_cards for trial in rounds[0]):
        return learned
    for _ in range(_ROUNDS_OF_ANSWERS // 2):
        learned = with_answers(learned)
    learned = with_values(learned.answers)  # A hand's worth depends on how its seat answers.
    for _ in range(_ROUNDS_OF_ANSWERS):
        learned = with_answers(learned)
    return learned


@lru_cache(maxsize=32)
def unpacked(draft: Rules, packed: bytes) -> Ensemble | None:
    """What was learned of that game, from `Ensemble.packed`. It comes again with every batch."""
    return unpack(packed, partial(start_for, draft))


def _learn_values(
    draft: Rules, players: int, course: Course, answers: Answers, member: int
) -> Weights:
    return learn(draft, [players], course, member, start_for(draft, member), answers)


def _try_answers(
    draft: Rules, players: int, packed: bytes, moves: int, number: int, member: int
) -> list[Trial]:
    bot = LearnedPlayer(learned=unpacked(draft, packed))
    bot.draws = DRAWS_IN_LEARNING
    bot.use_member(member)
    return try_answers(draft.for_players(players), players, bot, moves, f"{number} {member}")
