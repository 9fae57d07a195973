"""The guessed length of a hand on phones."""

from random import Random

import pytest

from draftpoker import Hand, Rules
from draftpoker.game.pace import Pace
from draftpoker.game.sampling import sample_of


def pace_of(*schedule):
    rules, pace = Rules(game="own", schedule=schedule), Pace()
    hand = Hand(rules, [10] * 3, rules.shuffled_deck(Random(0)))
    while hand.turn is not None:
        view = hand.view(hand.turn)
        pace.note(view)
        hand.play(view.decision.actions[0])
    return pace


@pytest.mark.parametrize(
    ("schedule", "seconds"),
    [
        (["packs 6", "pass 5"], 20 + 5 * (6 + 1 + 1)),
        (["deal 6 down", "give 2", "discard 1", "bet"], 20 + 3 * (6 + 1 + 1) + 3 * 3),
        (["deal 4 down", "flop"], 20 + 3 * 6),
        (["deal 4 down", "winston 1"], 20 + 3 * 6),
    ],
)
def test_on_phones_only_the_picks_that_all_make_at_once_overlap(schedule, seconds):
    assert pace_of(*schedule).minutes_on_phones == pytest.approx(seconds / 60)


def test_phones_shorten_a_sample_of_yoker():
    sample = sample_of(Rules().for_players(6), (True,) * 6)
    assert sample.minutes_on_phones < sample.minutes / 2
