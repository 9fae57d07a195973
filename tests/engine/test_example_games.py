"""What must hold of every game in examples/games."""

import ast
from random import Random

import pokerkit
import pytest

import draftpoker
from draftpoker import Hand, Rules, parse_cards
from draftpoker.engine.custom.trial import try_out
from tests.example_games import NAMES, PATHS, example, example_hand
from tests.invariants import play_checked
from tests.random_play import random_action
from tests.twins import twin

each_game = pytest.mark.parametrize("name", NAMES)


def views(hand):
    return [hand.view(seat) for seat in (None, *range(len(hand.stacks)))]


def checked_down(hand):
    while not hand.finished:
        hand.play(hand.decision(hand.turn).check_or_call)
    return hand


def test_none_has_been_lost():
    assert len(NAMES) == 17


@each_game
def test_it_uses_the_public_api_alone(name):
    for node in ast.walk(ast.parse(PATHS[name].read_text())):
        if isinstance(node, ast.ImportFrom) and node.module != "itertools":
            assert node.module == "draftpoker"
            assert {alias.name for alias in node.names} <= set(draftpoker.__all__)
        assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))


@each_game
@pytest.mark.sweep(4)
@pytest.mark.slow
def test_it_passes_its_trial_with_two_to_six_players(name):
    for players in range(2, 7):
        assert try_out(example(name).for_players(players), players) is None


@each_game
@pytest.mark.slow
def test_no_chip_or_card_appears_or_vanishes(name):
    rng = Random(name)
    for _ in range(40):
        play_checked(example_hand(name, rng), rng)


@each_game
def test_a_copy_plays_on_alone_and_alike(name):
    rng = Random(name)
    for _ in range(3):
        hand = example_hand(name, rng)
        while not hand.finished:
            before, other = views(hand), hand.copy()
            assert views(other) == before
            action = random_action(other, rng)
            other.play(action)
            assert views(hand) == before
            hand.play(action)
            assert views(hand) == views(other)


@each_game
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_no_view_tells_twins_apart(name):
    rng, changed = Random(name), 0
    for _ in range(8):
        hand = example_hand(name, rng, stacks=[60] * rng.randint(2, 4))
        while not hand.finished:
            hand.play(random_action(hand, rng))
        for steps in rng.sample(range(len(hand.record.actions) + 1), 2):
            record = hand.record._replace(actions=hand.record.actions[:steps])
            for viewer in (None, rng.randrange(len(record.stacks))):
                other = twin(record, viewer, rng)
                changed += other.deck != record.deck
                assert other.replay().view(viewer) == record.replay().view(viewer)
    assert changed


@each_game
def test_its_rules_come_back_from_their_stored_form(name, forget_code):
    assert Rules.from_mapping(example(name).to_mapping()) == example(name)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("omaha", pokerkit.OmahaHoldemHand), ("short_deck", pokerkit.ShortDeckHoldemHand)],
)
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_showdowns_agree_with_pokerkit(name, kind):
    rng, splits = Random(1), 0
    for _ in range(150):
        view = checked_down(example_hand(name, rng, stacks=[50] * 6)).view()
        board = "".join(map(str, view.board))
        theirs = [kind.from_game("".join(map(str, cards)), board) for cards in view.shown]
        ours = [hand.main.value for hand in view.outcome.hands]
        assert [[a < b for a in ours] for b in ours] == [[a < b for a in theirs] for b in theirs]
        winners = [seat for seat, won in enumerate(view.outcome.won) if won]
        assert winners == [seat for seat, hand in enumerate(theirs) if hand == max(theirs)]
        splits += len(winners) > 1
    assert splits


def test_in_short_deck_a_flush_beats_a_full_house_and_the_ace_plays_low():
    hand = Hand(example("short_deck"), [9] * 3, "Kh 6h  9c 7s  Ad 6d  9h 9s 7h 8h Qc")
    outcome = checked_down(hand).outcome
    assert [made.name for _, made in outcome.ranked("short_deck")] == [
        "flush, king high",
        "full house, nines over sevens",
        "straight, nine high",
    ]


def test_the_wild_rank_follows_the_latest_queen():
    hand = Hand(example("follow_the_queen"), [9] * 2, "2c 3c 2d 3d  Qh 7s  8c Qd  9c 4h", dealer=1)
    wild = [hand.view().scorer.wild_ranks]
    for _ in range(2):
        for _ in range(2):
            hand.play(hand.decision(hand.turn).check_or_call)
        wild.append(hand.view().scorer.wild_ranks)
    assert wild == [(7, 12), (12,), (9, 12)]
    assert checked_down(hand).outcome.hands[0].main.wild_roles


def test_in_chicago_only_a_spade_in_the_hole_takes_half():
    hand = Hand(example("chicago"), [9] * 2, "Ah Ad 3s 8d  As 4c Ac 9c Kd Jh Kh 6h 2h 7d")
    outcome = checked_down(hand).outcome
    assert outcome.pots[0].shares == ((0, 1, "high"), (1, 1, "high_spade"))
    assert outcome.hands[1].on("high_spade").cards == parse_cards("3s")


@pytest.mark.parametrize(
    ("declared", "won"), [((1, 1, 2), (2, 0, 1)), ((2, 2, 1), (0, 1, 2)), ((1, 1, 1), (3, 0, 0))]
)
def test_a_declared_hand_contests_only_its_half(declared, won):
    deck = "Ah Ad Ac Kd Kh  2c 3c 4d 5d 7h  9s 9d 2d 3h 8c"
    hand = Hand(example("draw_and_declare"), [9] * 3, deck, dealer=2)
    for move in ("check", "choose 1", "check"):
        for seat in (1, 2, 3):
            hand.play(f"p{seat} {move}")
    for seat, number in enumerate(declared, start=1):
        hand.play(f"p{seat} choose {number}")
    assert hand.outcome.won == won


def test_of_two_who_declare_low_the_wheel_beats_a_pair():
    hand = Hand(example("draw_and_declare"), [1, 1], "Ac 2d 3h 4s 5c  9c 9d Kh Qs Jd", dealer=1)
    for move in ("p1 choose 1", "p2 choose 1", "p1 choose 2", "p2 choose 2"):
        hand.play(move)
    assert hand.outcome.won == (2, 0)
    assert [event.text for event in hand.view().log if event.kind == "tag"] == ["Low", "Low"]


def test_in_chicago_a_wild_spade_is_no_spade():
    rules = example("chicago").changed({"wild": "A"})
    hand = Hand(rules, [1, 1], "As Ad 3s 8d  Kc 4c Ac 9c Kd Jh Kh 6h 2h 7d")
    assert [seat for seat, _ in hand.outcome.ranked("high_spade")] == [1]


def test_the_highest_sealed_bid_picks_first_and_pays_everyone():
    hand = Hand(example("sealed_bid"), [20] * 3, "", dealer=2)
    for move in ("p3 check", "p1 check", "p2 check", "p1 choose 2", "p2 choose 4", "p3 choose 1"):
        hand.play(move)
    assert hand.turn == 1 and hand.stacks == (19, 13, 19)


@pytest.mark.slow
def test_omaha_hi_lo_agrees_with_pokerkit():
    rng, lows = Random(1), 0
    for _ in range(25):
        view = checked_down(example_hand("omaha_hi_lo", rng, stacks=[50] * 3)).view()
        board = "".join(map(str, view.board))
        kinds = pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand
        for side, kind in zip(view.scorer.sides, kinds, strict=True):
            theirs = [kind.from_game_or_none("".join(map(str, own)), board) for own in view.shown]
            best = max(filter(None, theirs), default=None)
            winners = {share.seat for share in view.outcome.pots[0].shares if share.side == side}
            assert winners == {seat for seat, hand in enumerate(theirs) if best and hand == best}
        lows += bool(winners)
    assert 0 < lows < 25
