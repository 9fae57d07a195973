"""A hand that cannot lose is known for one, and never folded. Ties count as shares of the pot."""

from itertools import combinations
from random import Random

import pytest

from draftpoker import Hand, Rules, load_bot, parse_cards
from draftpoker.bots.betting import nuts
from draftpoker.bots.betting.chances import on_the_cards
from draftpoker.bots.betting.equity import equity
from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.betting.tracking import Whereabouts, whereabouts
from draftpoker.bots.players.coach import Coach
from draftpoker.bots.players.untrained import Untrained, _chance
from draftpoker.bots.registry import PLAYING_STYLES
from draftpoker.engine.cards.card import without_each
from draftpoker.text.advice import coaching
from tests.random_play import random_action, random_hand
from tests.sweeps import size

HOLDEM = "deal 2 down, board 5, bet"
ROYAL = "As Ks Qs Js Ts"


def facing_a_bet(schedule, deck, *moves, players=2, **options):
    """The first seat's view, when after `moves` the second has gone all in and the rest called."""
    rules = Rules(game="own", schedule=schedule, betting="no-limit", **options)
    hand = Hand(rules, [500] * players, deck, dealer=1)
    for move in (*moves, "p2 bet 499"):
        hand.play(move)
    while hand.turn:
        hand.play(f"p{hand.turn + 1} call")
    return hand.view(0)


LOCKS = {
    "a royal board": (HOLDEM, f"2c 7d 3c 8d {ROYAL}", {}),
    "a royal board, for four": (HOLDEM, f"2c 7d 3c 8d 4c 9d 5c 9h {ROYAL}", {"players": 4}),
    "its own royal flush": (HOLDEM, "As Ks 3c 8d Qs Js Ts 2d 2h", {}),
    "a straight on the board": (HOLDEM, "2c 7d 3c 8d As Kd Qh Jc Ts", {}),
    "a royal on the flop": ("deal 2 down, board 3, bet, board 2", "As Ks 3c 8d Qs Js Ts", {}),
    "a royal to keep": ("deal 7 down, bet, give 2, discard 2", f"{ROYAL} 2c 7d", {}),
    "a wheel in lowball": (HOLDEM, "Kc Kd 9c 8d As 2d 3h 4c 5s", {"scoring": "low"}),
    "the low half": (HOLDEM, "Ac 2d 9c 9d 3s 7d 8h Kc Ks", {"scoring": "hi-lo"}),
    "five aces": (HOLDEM, "7c 8d 9c 9d As Ad 2h Jk Ac", {"wild": "2", "jokers": 1}),
    "five aces in two decks": ("deal 5 down, bet", "As As Ad Ad Ac", {"decks": 2}),
    "four aces showing": ("deal 4 up, bet, deal 1 down", "Ac Ad Ah As Kc Kd Kh Ks", {}),
    "nothing but a board": ("board 1, bet, board 4", "", {}),
}


@pytest.mark.parametrize("lock", LOCKS)
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_no_bot_folds_a_hand_that_cannot_lose(lock, monkeypatch):
    schedule, deck, options = LOCKS[lock]
    view = facing_a_bet(schedule, deck, **options)
    # However bad a bot takes its chances to be.
    monkeypatch.setattr("draftpoker.bots.betting.wagering.chance_needed", lambda *_: 2)
    for bot in (*map(load_bot, PLAYING_STYLES), Untrained()):
        assert bot.act(view, Random(1)).kind == "call", bot
    assert coaching(view).text == "Call 499: you cannot lose, and at worst you share the pot."


@pytest.mark.parametrize(
    ("schedule", "deck", "options"),
    [
        (HOLDEM, "2c 7d 3c 8d Ks Qs Js Ts 9s", {}),
        (HOLDEM, "2c 7d 3c 8d As Ks Qs Jc Td", {}),
        (HOLDEM, "As Ks 3c 8d Qs Js Ts Td Th", {"jokers": 1}),
        (HOLDEM, "As Ks 3c 8d Qs Js Ts Td Th", {"decks": 2}),
        (HOLDEM, "Ks Qs 3c 8d As 9s 4s 2d 7h", {"decks": 2}),
        (HOLDEM, "Ac 3d 9c 9d 4s 7d 8h Kc Ks", {"scoring": "hi-lo"}),
        ("deal 2 down, board 4, bet, board 1", "As Ks 3c 8d Qs 9s 4s 2d", {}),
        ("deal 4 down, bet, deal 1 down", "As 2d 3h 4c", {"scoring": "low"}),
        ("deal 7 down, bet, give 3", f"{ROYAL} 2c 7d", {}),
        ("deal 5 down, bet, discard 1, deal 1 down", ROYAL, {}),
    ],
)
def test_a_hand_that_is_nearly_the_nuts_can_lose(schedule, deck, options):
    assert not cannot_lose(facing_a_bet(schedule, deck, **options))


@pytest.mark.parametrize(("second", "is_safe"), [("As", True), ("7d", False)])
def test_the_one_card_that_wins_is_harmless_once_it_is_discarded(second, is_safe):
    deck, moves = f"2c {second} 3c 8d Ks Qs Js Ts 9s", (f"p1 discard {second}", "p2 discard 3c")
    view = facing_a_bet("deal 2 down, discard 1, board 5, bet", deck, *moves)
    assert cannot_lose(view) == is_safe


def test_a_search_that_runs_too_long_claims_nothing(monkeypatch):
    schedule, deck, options = LOCKS["four aces showing"]
    monkeypatch.setattr(nuts, "_MOST_HANDS_SCORED", 100)
    assert not cannot_lose(facing_a_bet(schedule, deck, **options))


def loses_somehow(view, pool):
    """By trying every card to come, and every holding of the one rival, from `pool`."""
    final, score = view.rules.card_counts[-1], view.rules.scorer.score
    for run_out in combinations(pool, final.board - len(view.board)):
        board, left = view.board + run_out, without_each(pool, run_out)
        for drawn in combinations(left, final.held - len(view.cards)):
            unknown = final.held - len(view.upcards[1])
            holdings = combinations(without_each(left, drawn), unknown)
            rivals = [score(view.upcards[1] + cards, board) for cards in holdings]
            if all(
                any((other := rival.on(own.side)) and other.value > own.value for rival in rivals)
                for own in score(view.cards + drawn, board).made
            ):
                return True
    return False


@pytest.mark.parametrize("scoring", ["high", "low", "hi-lo"])
@pytest.mark.parametrize(
    "schedule",
    [
        HOLDEM,
        "deal 2 down, board 3, bet, board 2",
        "deal 4 up, bet, deal 1 down",
        "deal 3 down 3 up, bet, deal 1 down",
        "deal 5 down, bet",
        "deal 7 down, bet",
    ],
)
@pytest.mark.slow
@pytest.mark.sweep(6)
def test_it_agrees_with_brute_force_where_few_cards_are_left(schedule, scoring, monkeypatch):
    rng, answers = Random(1), []
    for _ in range(60):
        options = {"decks": rng.randint(1, 2), "jokers": rng.randint(0, 2), "scoring": scoring}
        options["wild"] = rng.choice(["none", "none", "2"])
        deck = Rules(**options).shuffled_deck(rng)
        if rng.random() < 0.5:  # Two suits make flushes common.
            deck.sort(key=lambda card: card.suit > 1)
        view = facing_a_bet(schedule, deck, **options)
        pool = tuple(sorted(deck[14:23]))
        known = Whereabouts({1: view.upcards[1]}, list(pool))
        monkeypatch.setattr(nuts, "whereabouts", lambda _, known=known: known)
        answers.append(cannot_lose(view))
        assert answers[-1] != loses_somehow(view, pool), (view.cards, view.board, pool, options)
    assert len(set(answers)) == 2


@pytest.mark.slow
def test_under_random_rules_no_card_turns_up_where_a_seat_knew_that_it_could_not():
    rng, showdowns = Random(1), 0
    for _ in range(size(100, 400)):
        hand, known = random_hand(rng), []
        while not hand.finished:
            view = hand.view(hand.turn, perfect_memory=True)
            if view.decision.kind == "bet":
                known.append((view, whereabouts(view)))
            hand.play(random_action(hand, rng))
        for view, (held, pool) in known:
            shown = {seat: each for seat, each in hand.outcome.shown.items() if seat in held}
            others = [c for seat in shown for c in without_each(shown[seat].cards, held[seat])]
            others += hand.view().board[len(view.board) :]
            left = [*pool, *view.cards] if "give" in str(view.rules.to_mapping()) else pool
            assert all(others.count(card) <= left.count(card) for card in others)
            showdowns += bool(shown)
    assert showdowns > size(250, 1000)


PACKS = "2c 3c 4c 5c 6c 7c 2d 3d 4d 5d 6d 7d 2h 3h 4h 5h 6h 7h"
PICKS = ["p1 pick 2c", "p2 pick 2d", "p3 pick 2h"]
NEIGHBOUR_FOLDS = ["p2 check", "p3 bet 2", "p1 raise 4", "p2 fold"]
BURYING = ["p2 pass", "p2 pick 3c", "p3 pass", "p3 pick 6c", "p1 pick 2c"]
ONE_PICK = "packs 6, pass 1, bet left"


@pytest.mark.parametrize(
    ("schedule", "moves", "card", "is_in_reach"),
    [
        (f"{ONE_PICK}, deal 4 down", PICKS, "3c", False),
        (f"{ONE_PICK}, pass 4", PICKS, "3c", True),
        (f"{ONE_PICK}, packs 4, pass 4", PICKS, "3c", False),
        (f"{ONE_PICK}, pass 4", [*PICKS, *NEIGHBOUR_FOLDS], "3c", False),
        ("flop, bet, deal 4 down", ["p2 pick 2c", "p3 pick 3c", "p1 pick 4c"], "5c", False),
        ("flop, bet, flop 4", ["p2 pick 2c", "p3 pick 3c", "p1 pick 4c"], "5c", True),
        ("deal 1 down, give 1, bet, deal 4 down", [], "2c", False),
        ("deal 1 down, give 1, bet, give 1, deal 4 down", [], "2c", True),
        ("winston 1, bet, deal 4 down", BURYING, "5c", False),
        ("winston 1, bet, winston 6", BURYING, "5c", True),
    ],
)
def test_cards_that_a_seat_saw_leave_play_are_out_of_reach(schedule, moves, card, is_in_reach):
    hand = Hand(Rules(game="own", schedule=schedule), [50] * 3, PACKS)
    for move in moves:
        hand.play(move)
    assert (parse_cards(card)[0] in whereabouts(hand.view(0)).pool) == is_in_reach


def test_a_tie_is_worth_a_share_among_all_who_tie():
    assert equity([(0, 1)] * 3) == 1 / 4
    assert equity([(0.5, 0.25), (0, 1)]) == pytest.approx(0.5 / 2 + 0.25 / 3)


def chances(view):
    bot = load_bot("careful")
    counted = bot.opponent_model(view).chance(on_the_cards(bot.features(view)), bot.style.respect)
    return counted, Coach().explain_bet(view).chance


@pytest.mark.parametrize("players", [2, 4])
def test_a_board_that_plays_for_everyone_is_an_even_share_whatever_was_bet(players):
    deck = " ".join(["2c 7d", "3c 8d", "4c 9d", "5c 9h"][:players])
    view = facing_a_bet(HOLDEM, f"{deck} {ROYAL}", players=players)
    assert chances(view) == pytest.approx((1 / players, 1 / players))
    assert _chance(view, Random(1)) == pytest.approx(1 / players, abs=0.05)


@pytest.mark.parametrize(
    ("schedule", "deck", "options"),
    [
        ("deal 1 down 4 up, bet", "2c Ac Kd Qh 9s 3c As Kh Qd 9c", {}),
        ("deal 1 down, board 4, bet", "Ac 3c 8s 8d 8h 8c", {"decks": 2}),
        (HOLDEM, "2c 2d 3c 3d 9s 8d 7h 6c 5s", {}),
        (HOLDEM, "Ac 3d 9c 9d 4s 7d 8h Kc Ks", {"scoring": "hi-lo"}),
    ],
)
def test_a_counted_chance_is_the_mean_share_of_every_showdown(schedule, deck, options):
    view = facing_a_bet(schedule, deck, **options)
    rules, cards, down = view.rules, parse_cards(deck), view.rules.card_counts[-1].down
    at, rules = len(view.cards), rules.changed({"ante": 2})
    before, after, shares = cards[:at], cards[at + down :], []
    for hole in combinations(without_each(tuple(rules.full_deck), before + after), down):
        shares.append(Hand(rules, [2, 2], before + hole + after).outcome.won[0] / 4)
    bot = load_bot("casual")
    chance = bot.opponent_model(view).chance(on_the_cards(bot.features(view)), respect=0)
    assert chance == pytest.approx(sum(shares) / len(shares))
