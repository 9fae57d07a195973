"""Showdowns under a designer's scorings fit the screen, however odd they are."""

from random import Random

import pytest

from draftpoker import Board, Deal, Hand, Rules, Score, phase, scoring
from draftpoker.tui.table.scenes.director import scene_of
from tests.example_games import example
from tests.tui.driving import LARGE, NAMES, SMALL
from tests.tui.painting import hotseat_at, painted, played_out, text_of
from tests.tui.test_nothing_overlaps import watched


@scoring
def most_red(hand):
    red = [card for card in hand.down + hand.board if card.suit in (1, 2)]
    return Score(len(red), f"[b]{len(red)}[/b] red", red)


@scoring
def nobody(hand):
    return None


@phase
def uneven(table):
    for count, seat in enumerate(table.live):
        table.deal(seat, table.draw(2 * count))


GAMES = {
    **{name: example(name) for name in ("chicago", "omaha", "draw_and_declare")},
    "four ways": Rules(
        game="own", scoring=[most_red, "hi-lo", nobody], schedule=[Deal(7), Board(3)]
    ),
    "an empty hand": Rules(game="own", scoring=most_red, schedule=[uneven()]),
    "no claim": Rules(game="own", scoring=nobody, schedule=[Deal(2)]),
}


def stages(rules, players=5):
    """The hot seat at each step of one showdown."""
    rng = Random(1)
    hand = Hand(rules, [100] * players, rules.shuffled_deck(rng), players=NAMES[:players])
    hotseat = hotseat_at(played_out(hand, rng, folding=0))
    for _ in range(players + 5):
        hotseat.go_on()
        yield hotseat


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_nothing_overlaps_at_any_step(name):
    for hotseat in stages(GAMES[name]):
        for size in (SMALL, LARGE):
            assert watched(scene_of(hotseat), size).faults == set(), text_of(painted(hotseat, size))


def test_each_way_to_win_has_its_line_and_a_name_stays_text():
    text = text_of(painted(next(stages(GAMES["four ways"], 2))))
    assert "Most red: [b]" in text and "No nobody" in text
