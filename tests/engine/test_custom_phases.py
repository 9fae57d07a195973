"""What a designer's phases and scorings can do."""

import pickle
from itertools import combinations
from random import Random

import pytest

from draftpoker import (
    Ask,
    Bet,
    Board,
    Deal,
    DealPacks,
    Discard,
    DraftPokerError,
    FlopDraft,
    Hand,
    IllegalActionError,
    Option,
    PassDraft,
    Rules,
    Score,
    evaluate,
    parse_cards,
    phase,
    scoring,
)
from draftpoker.engine.cards.ranking import evaluate_high
from draftpoker.engine.errors import MissingCodeError
from draftpoker.engine.view import cards_seen
from tests.example_games import example, hand_of
from tests.random_play import random_action

ROYAL_PAIR_NOTHING = "As Ks Qs Js Ts  9c 9d 2h 3h 4d  2c 3c 4h 5d 7h"


def play(hand, *moves):
    for move in moves:
        hand.play(move)
    return hand


@phase
def pick_one_of_two(table, public=False, shown=0):
    cards = table.draw(2)
    options = [Option(f"Card {n}", take=[card], value="hush") for n, card in enumerate(cards)]
    yield Ask(0, "Which?", options, public=public, cards=table.draw(shown))


def test_a_secret_question_shows_others_only_that_it_was_answered():
    first, second = (play(hand_of(pick_one_of_two(), Bet()), f"p1 choose {n}") for n in (1, 2))
    before = first.record.replay(0)
    offer = set(before.decision(0).cards)
    assert before.decision(0).kind == "choose" and before.decision(0).is_private
    for viewer in (None, 1):
        assert "Which" not in repr(before.view(viewer))
        assert not offer & cards_seen(before.view(viewer))
        assert first.view(viewer) == second.view(viewer)
    assert first.view().held == (6, 5, 5)
    assert offer <= cards_seen(first.view(0))


def test_a_public_question_shows_its_options_and_answer_but_no_value():
    hand = hand_of(pick_one_of_two(public=True), Bet())
    cards = hand.decision(0).cards
    assert hand.view().decision.prompt == hand.view(1).status.public[0].prompt == "Which?"
    assert set(cards) <= cards_seen(hand.view(1))
    assert "hush" not in repr([hand.view(), hand.view(1)])
    hand.play("p1 choose 2")
    [event] = [event for event in hand.view(1).log if event.kind == "choose"]
    assert (event.label, event.taken) == ("Card 1", cards[1:])


def test_the_cards_of_a_public_question_are_still_for_its_seat_alone():
    hand = hand_of(pick_one_of_two(public=True, shown=1))
    secret = hand.decision(0).cards[0]
    assert hand.view().decision is None
    assert secret not in cards_seen(hand.view()) | cards_seen(hand.view(1))


@pytest.mark.parametrize("move", ["p1 choose 0", "p1 choose 3", "p1 check", "p2 choose 1"])
def test_a_move_that_is_no_option_changes_nothing(move):
    hand = hand_of(pick_one_of_two())
    before = hand.view(0)
    with pytest.raises(IllegalActionError):
        hand.play(move)
    assert hand.view(0) == before


def test_seats_choose_at_once_in_any_order_and_nothing_moves_until_the_last():
    @phase
    def swap(table):
        chosen = yield [
            Ask(
                seat,
                "Give",
                [Option(give=c, to=table.left_of(seat), pay=1) for c in table.down(seat)],
                public=True,
            )
            for seat in table.live
        ]
        table.say(" ".join(str(option.give[0]) for option in chosen))

    hand = hand_of(swap(), Bet(), deck=ROYAL_PAIR_NOTHING)
    before = hand.view(0)
    assert hand.to_act == (0, 1, 2) and hand.decision(0).is_private
    play(hand, "p3 choose 1", "p2 choose 2")
    assert hand.view(0) == before and hand.view().status.done == (1, 2)
    assert hand.view(1).pending.lost == parse_cards("9d")
    hand.play("p1 choose 1")
    assert hand.view(1).cards == parse_cards("9c 2h 3h 4d As")
    assert hand.view(1).fresh == parse_cards("As")
    assert [event.text for event in hand.view().log if event.kind == "say"] == ["As 9d 2c"]
    assert hand.stacks == (48, 48, 48)


def test_one_option_is_played_at_once_and_what_it_showed_is_remembered():
    @phase
    def peek(table):
        yield Ask(1, "Look", [Option(pay=2)], cards=table.down(0)[:1])

    hand = hand_of(peek(), Bet(), deck=ROYAL_PAIR_NOTHING)
    assert hand.decision(hand.turn).is_bet and hand.stacks == (49, 47, 49)
    assert hand.view(1).looks[-1][::2][:2] == ("peek", parse_cards("As"))
    assert parse_cards("As")[0] not in cards_seen(hand.view(2))


def test_face_up_cards_stay_so_when_given_and_a_gift_to_oneself_turns_one_up():
    @phase
    def show_then_give(table):
        yield Ask(0, "", [Option(give="As", to=0, face_up=True)])
        yield Ask(0, "", [Option(give="As Ks", to=1, draw=2)])

    view = hand_of(show_then_give(), Bet(), deck=ROYAL_PAIR_NOTHING).view()
    assert view.upcards == ((), parse_cards("As"), ()) and view.held == (5, 7, 5)
    assert cards_seen(view) == set(parse_cards("As"))


def test_a_drawn_card_is_not_confused_with_its_double_in_the_middle():
    @phase
    def doubles(table):
        table.lay_out(table.draw(2))
        first, _ = table.draw(2)
        yield Ask(0, "", [Option(take=first)])
        yield Ask(1, "", [Option(take=table.middle[1])])

    hand = hand_of(doubles(), Deal(down=5), Bet(), dealt=0, decks=2, deck="As Kd As Kd")
    assert hand.view().flop == parse_cards("As")
    assert [e.taken for e in hand.view().log if e.kind == "choose"] == [(), parse_cards("Kd")]


@phase
def pay(table, prices):
    for seat, price in prices.items():
        yield Ask(seat, "Pay", [Option(pay=price)])


def test_chips_paid_are_dead_money_in_the_main_pot():
    hand = hand_of(pay({1: 20, 2: 7}), deck=ROYAL_PAIR_NOTHING, stacks=(1, 50, 50))
    assert [pot[:2] for pot in hand.outcome.pots] == [(30, (0, 1, 2))]
    assert hand.outcome.net == (29, -21, -8)


def test_whoever_pays_their_last_chip_is_all_in_for_the_main_pot_alone():
    hand = hand_of(pay({0: 9}), Bet("left"), deck=ROYAL_PAIR_NOTHING, stacks=(10, 50, 50))
    assert hand.view().pots == [(12, (0, 1, 2), ())]
    play(hand, "p2 bet 2", "p3 call")
    assert hand.stacks == (12, 51, 47)


@scoring
def has_rank_nine(hand):
    return Score(1, "a nine") if 9 in [card.rank for card in hand.down] else None


@scoring
def nobody(hand):
    return None


@pytest.mark.parametrize(
    ("scorings", "won"),
    [
        (["high", has_rank_nine], (8, 7, 0)),
        ([has_rank_nine, "high"], (7, 8, 0)),
        (["high", nobody, "low"], (8, 0, 7)),
        (["hi-lo", has_rank_nine], (4, 7, 4)),
        (has_rank_nine, (0, 15, 0)),
        ([nobody], (5, 5, 5)),
    ],
)
def test_a_pot_is_shared_among_the_scorings_that_are_claimed(scorings, won):
    assert hand_of(deck=ROYAL_PAIR_NOTHING, ante=5, scoring=scorings).outcome.won == won


def test_a_claim_counts_only_in_the_pots_that_its_seat_contests():
    hand = hand_of(
        deck=ROYAL_PAIR_NOTHING, ante=6, stacks=(9, 2, 9), scoring=["high", has_rank_nine]
    )
    assert hand.outcome.won == (3 + 8, 3, 0)


def test_a_scoring_gets_the_hand_and_only_a_showdown_gets_the_notes():
    @phase
    def note(table):
        table.notes["best"] = 1
        table.set_wild("K", 3)

    @scoring
    def noted(hand):
        return Score(
            hand.seat == hand.notes["best"], f"{hand.down} {hand.up} {hand.board} {hand.wild}"
        )

    phases = Deal(down=1, up=1), Board(1), note()
    hand = hand_of(*phases, dealt=0, scoring=noted, deck="2c 3c 4c 5c 6c", stacks=(9, 9))
    assert hand.outcome.won == (0, 2)
    assert hand.outcome.hands[1].main.name == "(4♣,) (5♣,) (6♣,) (3, 13)"
    assert hand.view().scorer.score(parse_cards("4c 5c")).main.name == "no claim"


def test_built_in_phases_cope_with_hands_of_different_sizes():
    @phase
    def uneven(table):
        table.deal(0, table.draw(3))
        table.deal(1, table.draw(1))
        table.lay_out(table.draw(6))

    phases = uneven(), Discard(2), DealPacks(6), PassDraft(4), FlopDraft(), Bet("showing")
    hand, rng = hand_of(*phases, dealt=0), Random(1)
    while not hand.decision(hand.turn).is_bet:
        hand.play(random_action(hand, rng))
    assert hand.view().held == (6, 5, 5) and len(hand.view().flop) == 3


def test_the_cards_of_a_designers_phases_are_counted_by_playing_them():
    counts = example("market").card_counts
    assert [(count.down, count.up) for count in counts[::2]] == [(2, 1), (2, 2), (2, 3)]
    assert example("keep_and_burn").cards_gained == (1, 3, 0, 1, 0)


def test_one_phase_can_run_another():
    @phase
    def twice(table):
        for _ in range(2):
            yield from pick_one_of_two(table)

    assert play(hand_of(twice), "p1 choose 1", "p1 choose 2").view().held == (7, 5, 5)


def test_functions_of_one_name_stay_apart_when_stored_or_pickled():
    def suit(number):
        @scoring
        def most(hand):
            return Score([card.suit for card in hand.down].count(number), "suited")

        return most

    rules = Rules(game="own", scoring=[suit(0), suit(1)], schedule=[Deal(down=5), pay({0: 1})])
    assert len(set(rules.scorer.sides)) == 2
    assert Rules.from_mapping(rules.to_mapping()) == rules == pickle.loads(pickle.dumps(rules))


@pytest.mark.parametrize(
    ("file", "words"), [("gone.py", "--with gone.py"), ("market.py", "has changed")]
)
def test_stored_rules_name_their_file_and_cannot_be_played_without_it(file, words):
    stored = example("market").to_mapping() | {"code": {file: "0" * 64}}
    rules = Rules.from_mapping(stored)
    assert rules.lacks_code and rules.to_mapping() == stored
    assert rules.changed({"ante": 2}).to_mapping() == stored | {"ante": 2}
    with pytest.raises(MissingCodeError, match=words):
        Hand(rules, [9, 9], "")


def test_stored_arguments_are_never_run():
    stored = example("market").to_mapping() | {"schedule": ["market(__import__('os').getpid())"]}
    with pytest.raises(DraftPokerError, match="is not a phase"):
        Rules.from_mapping(stored)


def test_ten_cards_make_their_best_five_and_evaluate_keeps_its_limit():
    rng, deck = Random(1), Rules(decks=2, jokers=2).full_deck
    for _ in range(150):
        cards = rng.sample(deck[rng.choice([0, 60]) :], rng.randint(8, 10))
        assert evaluate_high(cards) == max(map(evaluate, combinations(cards, 5)))
    with pytest.raises(ValueError, match="at most 7"):
        evaluate(deck[:8])
    assert len(hand_of(Board(4), dealt=6).outcome.hands[0].main.cards) == 5
    with pytest.raises(DraftPokerError, match="10 is the most"):
        hand_of(Board(1), dealt=10)


def test_lowest_rank_shortens_the_deck_and_is_stored_only_when_set():
    rules = Rules(lowest_rank=9, jokers=1)
    assert len(rules.full_deck) == 25 and str(rules.full_deck[0]) == "9c"
    assert rules.to_mapping()["lowest_rank"] == 9
    with pytest.raises(DraftPokerError, match="change lowest_rank"):
        Hand(rules, [9, 9], "8s")
    with pytest.raises(DraftPokerError, match="Lower lowest_rank"):
        rules.for_players(4)


def test_the_live_seats_start_from_the_dealers_left():
    seen = []

    @phase
    def looks(table):
        seen.append(table.live)

    Hand(Rules(game="own", schedule=[Deal(down=5), looks()]), [9] * 4, "", dealer=1)
    assert seen[-1] == [2, 3, 0, 1]


def test_a_gift_cannot_be_taken_back_and_a_discard_can():
    @phase
    def parts(table):
        yield Ask(0, "", [Option(give="As"), Option(give="As", to=1)])

    hands = [hand_of(parts(), Bet(), deck=ROYAL_PAIR_NOTHING) for _ in range(3)]
    before, discarded = hands[0].undo_barrier, play(hands[1], "p1 choose 1").undo_barrier
    assert before == discarded < play(hands[2], "p1 choose 2").undo_barrier
