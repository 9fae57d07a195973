"""The coach's advice on a card: steady, and in words that agree with its figures."""

import re

import pytest

from draftpoker import Action, Hand, Rules, parse_cards
from draftpoker.bots.players import coach
from draftpoker.bots.players.coach import Coach, PickAdvice
from draftpoker.engine.cards.scoring import Scoring
from draftpoker.text.advice import coaching, pick_in_words

LAST_FLOP = Rules(game="own", schedule=["deal 1 down 3 up", "flop"])


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr("draftpoker.bots.players.sharp.MOVES", 2000)


def first_view(rules, players, deck):
    hand = Hand(rules, [50] * players, deck)
    while hand.decision(hand.turn).is_bet:
        hand.play(hand.decision(hand.turn).check_or_call)
    view = hand.view(hand.turn, perfect_memory=True)
    Coach().features(view)  # The rules are learned here, or the coach would ask for time.
    return view


def picks_by_seed(view, monkeypatch, seeds):
    for seed in range(seeds):
        monkeypatch.setattr(coach, "_SEED", seed)
        yield Coach().explain_pick(view).action


@pytest.mark.slow
def test_among_equal_first_picks_the_choice_does_not_hang_on_luck(monkeypatch):
    monkeypatch.setattr("draftpoker.bots.players.sharp.MOVES", 1000)
    view = first_view(Rules(), 7, "2c 4d 6h 8s Tc Qd Ah")
    assert len(set(picks_by_seed(view, monkeypatch, 4))) == 1


def test_passing_a_pile_does_not_hang_on_a_few_random_cards(monkeypatch):
    monkeypatch.setattr(coach, "try_out", lambda model, view, tried, *_: [[] for _ in tried])
    view, chances = first_view(Rules(), 2, "Tc"), []
    for seed in range(8):
        monkeypatch.setattr(coach, "_SEED", seed)
        chances.append(Coach().explain_pick(view).chances[view.decision.actions[-1]])
    assert max(chances) - min(chances) < 0.003


@pytest.mark.slow
@pytest.mark.sweep(0)
def test_one_of_a_pair_that_may_come_back_beats_the_learned_favourite(monkeypatch):
    monkeypatch.setattr("draftpoker.bots.players.sharp.MOVES", 12_000)
    view = first_view(Rules(), 4, "3h 5s 6s 7d 7h 8c Qc")
    assert {str(each) for each in picks_by_seed(view, monkeypatch, 2)} == {"p1 pick 7d"}


@pytest.mark.slow
def test_asking_twice_gives_the_same_words_and_figures():
    view = first_view(Rules(), 4, "9s 9h Ad Qc Tc 4d 2c")
    assert coaching(view) == coaching(view)


def test_the_playouts_overrule_learned_values_that_are_plainly_wrong(monkeypatch):
    view = first_view(LAST_FLOP, 2, "5c 6d 7h 8s  2d Kc Kh 3s  9c 8d 2h")
    backward = dict(zip(view.decision.actions, (0.3, 0.4, 0.5), strict=True))
    monkeypatch.setattr(coach, "chances_by_action", lambda *_: backward)
    assert str(Coach().explain_pick(view).action) == "p1 pick 9c"


def test_a_card_taken_for_a_straight_draw_is_said_to_win_with_a_straight():
    rules = Rules(game="own", schedule=["deal 1 down 2 up", "flop", "flop"])
    text = coaching(first_view(rules, 2, "5c 6d 7h  2d Ac Ah  8s Kd 2h")).text
    assert re.match(r"Take 8♠: \d+% to win(, with a | \()straight", text), text
    assert "about as good" not in text


@pytest.mark.slow
def test_the_hands_that_win_add_up_to_the_chance():
    advice = Coach().explain_pick(first_view(Rules(scoring="hi-lo"), 4, "As 2h 3d Qc Tc 4d 9c"))
    assert {made.side for made, _ in advice.wins} == {"high", "low"}
    assert sum(part for _, part in advice.wins) == pytest.approx(advice.chances[advice.action])


def test_two_cards_that_make_the_same_straight_are_called_close_and_a_third_is_not():
    text = coaching(first_view(LAST_FLOP, 2, "5c 6d 7h 8s  2d Kc Kh 3s  9c 4d 2h")).text
    either = "(9♣|4♦)"
    assert re.fullmatch(
        rf"Take {either}: \d+% to win, with a straight. {either} is about as good.", text
    )


def test_a_block_is_named_only_where_it_costs_the_rival_pots():
    blocking = first_view(LAST_FLOP, 2, "8c 8d 7h 2s  2d Kc 9h 3s  Kh 4d 5c")
    assert re.match(r"Take K♥: .*, and it blocks Player 2\.", coaching(blocking).text)
    safe_anyway = first_view(LAST_FLOP, 2, "8c 8d 8h 8s  2d Kc Kd Ks  9h 9d 9c")
    assert "blocks" not in coaching(safe_anyway).text
    hopeless = first_view(LAST_FLOP, 2, "8c 7d 4h 2s  2d Kc Kd 9s  9h 9d 9c")
    assert "blocks" not in coaching(hopeless).text


@pytest.mark.parametrize(
    ("close", "expected"),
    [
        (0, "Take 2♣: 40% to win (three of a kind 25%, straight flush 10%)."),
        (2, "Take 2♣: 40% to win (three of a kind 25%). 4♦ or 9♥ is about as good."),
        (3, "Take 2♣: 40% to win (three of a kind 25%). 3 more are about as good."),
        (6, "Take 2♣: 40% to win (three of a kind 25%). All are about as good."),
    ],
)
def test_the_words_give_the_likeliest_hands_that_fit_the_line(close, expected):
    pack = parse_cards("2c 4d 9h 9s Tc Qc Ad")
    best, *others = picks = [Action(0, "pick", card=card) for card in pack]
    won = {"2c 2d": 0.05, "2c 3c 4c 5c 6c": 0.1, "2c 2d 2h": 0.09, "9c 9d 9h": 0.16}
    wins = [(Scoring().score(parse_cards(cards)).main, part) for cards, part in won.items()]
    advice = PickAdvice(best, dict.fromkeys(picks, 0.4), others[:close], wins, [])
    assert pick_in_words(first_view(Rules(), 4, pack), advice) == expected
