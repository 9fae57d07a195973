"""What release 1.0.0 promised in Python. A later release may add to it, and take nothing away."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from inspect import Parameter, signature
from pathlib import Path
from random import Random

import pytest

import draftpoker
from draftpoker import (
    Action,
    Bet,
    Card,
    Deal,
    DealPacks,
    Decision,
    DraftPokerError,
    FlopDraft,
    Hand,
    IllegalActionError,
    PassDraft,
    Rules,
    View,
    WinstonDraft,
    evaluate,
    hand_name,
    load_hand,
    load_rules,
    parse_cards,
    simulate,
)

FIXTURES = Path(__file__).parent / "fixtures"
NAMES = """
    Action Bet Bot Card Deal DealPacks Decision DraftPokerError FlopDraft Hand IllegalActionError
    PassDraft Rules View WinstonDraft evaluate hand_name load_hand load_rules parse_cards play
    simulate
"""
OPTIONS = {
    "game": "yoker",
    "betting": "fixed-limit",
    "ante": 1,
    "bet": 2,
    "big_bet": None,
    "cap": 4,
    "scoring": "high",
    "reseat_every": 0,
    "draft": "auto",
    "hand_size": None,
    "decks": 1,
    "jokers": 0,
    "bet_after": None,
    "pass_direction": "left",
    "button_moves": "each-hand",
    "peek": "any-time",
    "spare_cards": 1,
    "draft_order": "weakest-first",
    "schedule": None,
}


def simulate_as_released(
    rules,
    *,
    players=6,
    hands=2000,
    bots=("casual",),
    seed=None,
    stack=100,
    jobs=None,
    executor=None,
): ...


SIGNATURES = {
    "Action": lambda seat, kind, amount=0, card=None: ...,
    "Action.parse": lambda text: ...,
    "Bet": lambda opener="dealer": ...,
    "Bot.act": lambda self, view, rng: ...,
    "Deal": lambda down=0, up=0: ...,
    "DealPacks": lambda size: ...,
    "Decision.wager": lambda self, amount: ...,
    "FlopDraft": lambda: ...,
    "Hand": lambda rules, stacks, deck, *, dealer=0, number=1, players=None: ...,
    "Hand.decision": lambda self, seat: ...,
    "Hand.play": lambda self, action: ...,
    "Hand.view": lambda self, seat=None: ...,
    "PassDraft": lambda picks: ...,
    "Rules.changed": lambda self, typed: ...,
    "Rules.shuffled_deck": lambda self, rng: ...,
    "WinstonDraft": lambda picks: ...,
    "evaluate": lambda cards: ...,
    "hand_name": lambda value: ...,
    "load_hand": lambda path: ...,
    "load_rules": lambda source: ...,
    "parse_cards": lambda text: ...,
    "play": lambda rules, players, *, bots=(), stack=100, seed=None: ...,
    "simulate": simulate_as_released,
}
SPADES, HEARTS = "8s 9s Ts Js Qs Ks As", "8h 9h Th Jh Qh Kh Ah"


def cards(text):
    return tuple(parse_cards(text))


def played(rules, deck, moves="", stacks=(50, 50), **options):
    hand = Hand(rules, stacks, parse_cards(deck), **options)
    for move in filter(None, moves.split(",")):
        hand.play(Action.parse(move))
    return hand


def five_card_draft(moves="", **options):
    rules = Rules(game="five-card-draft", betting="no-limit")
    return played(rules, "2c 9h 3c Kd 7d 8d Td", moves, **options)


def passing(moves="", **options):
    return played(Rules(draft="pass", **options), f"{SPADES} {HEARTS}", moves)


def winston(moves=""):
    return played(Rules(draft="winston"), f"{SPADES} {HEARTS}", moves)


def events(hand):
    return [(event.kind, event.seat, event.amount, event.cards) for event in hand.view().log]


def looks(hand, seat):
    return [(look.seen, look.kept, look.passed_to) for look in hand.view(seat).looks]


def test_every_name_is_still_exported():
    assert set(NAMES.split()) <= set(draftpoker.__all__)
    assert all(hasattr(draftpoker, name) for name in NAMES.split())


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_only_gains_optional_parameters(name):
    found = draftpoker
    for part in name.split("."):
        found = getattr(found, part)
    now, released = signature(found).parameters, signature(SIGNATURES[name]).parameters
    for key, then in released.items():
        assert (now[key].kind, now[key].default) == (then.kind, then.default)
    in_order = [key for key, then in released.items() if then.kind != Parameter.KEYWORD_ONLY]
    assert list(now)[: len(in_order)] == in_order
    assert all(now[key].default is not Parameter.empty for key in now if key not in released)


def test_every_option_is_a_keyword_and_an_attribute_with_its_default():
    assert {key: getattr(Rules(), key) for key in OPTIONS} == OPTIONS
    assert Rules(**OPTIONS) == Rules()


def test_changed_gives_new_rules():
    rules = Rules(ante=3)
    assert rules.changed({"jokers": 1}) == Rules(ante=3, jokers=1)
    assert rules.jokers == 0


def test_a_shuffled_deck_is_whole_and_follows_its_seed():
    rules = Rules(jokers=1)
    deck = rules.shuffled_deck(Random(1))
    assert len(set(deck)) == len(deck) == 53
    assert deck == rules.shuffled_deck(Random(1)) != rules.shuffled_deck(Random(2))


def test_cards_have_a_rank_and_a_suit():
    found = parse_cards("2c Td Kh As")
    assert all(isinstance(card, Card) and not card.is_joker for card in found)
    assert [(card.rank, card.suit) for card in found] == [(2, 0), (10, 1), (13, 2), (14, 3)]
    assert [str(card) for card in found] == ["2c", "Td", "Kh", "As"]
    assert parse_cards("Jk")[0].is_joker


def test_values_compare_and_have_names():
    flush, straight = evaluate(cards("Kh 9h 7h 4h Jk 2c 2d")), evaluate(cards("As Kd Qh Jc Ts"))
    assert flush > straight > evaluate(cards("As Ad"))
    assert (hand_name(flush), hand_name(straight)) == ("flush, ace high", "straight, ace high")


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("p1 check", (0, "check", 0, None)),
        ("p2 call", (1, "call", 0, None)),
        ("p3 fold", (2, "fold", 0, None)),
        ("p1 bet 2", (0, "bet", 2, None)),
        ("p1 raise 8", (0, "raise", 8, None)),
        ("p1 pass", (0, "pass", 0, None)),
        ("p1 pick As", (0, "pick", 0, *cards("As"))),
    ],
)
def test_actions_are_read_and_written(text, fields):
    action = Action.parse(text)
    assert (action.seat, action.kind, action.amount, action.card) == fields
    assert (action, str(action)) == (Action(*fields), text)


def test_a_hand_says_who_may_act():
    hand = passing()
    assert (hand.turn, hand.to_act, hand.finished, hand.stacks) == (0, (0, 1), False, (49, 49))
    hand = five_card_draft("p2 bet 2,p1 fold")
    assert (hand.turn, hand.to_act, hand.finished, hand.stacks) == (None, (), True, (49, 51))


def test_a_betting_decision_gives_the_price_and_the_range():
    hand = five_card_draft("p2 bet 5")
    decision = hand.decision(0)
    assert isinstance(decision, Decision)
    assert (decision.kind, decision.cards, decision.to_call) == ("bet", (), 5)
    assert (decision.least, decision.most) == (10, 49)
    assert decision.actions == (Action(0, "fold"), Action(0, "call"), Action(0, "raise", 10))
    assert decision.wager(12) == Action(0, "raise", 12)
    assert five_card_draft().decision(1).wager(12) == Action(1, "bet", 12)
    assert hand.decision(1) is None


@pytest.mark.parametrize(
    ("position", "kind", "offered", "others"),
    [
        (passing, "pack", SPADES, []),
        (lambda: five_card_draft("p2 check,p1 check"), "flop", "7d 8d Td", []),
        (winston, "pile", "8s", ["pass"]),
    ],
)
def test_a_drafting_decision_offers_cards(position, kind, offered, others):
    hand = position()
    seat, decision = hand.turn, hand.decision(hand.turn)
    picks = [Action(seat, "pick", card=card) for card in cards(offered)]
    assert (decision.kind, decision.cards) == (kind, cards(offered))
    assert decision.actions == (*picks, *(Action(seat, other) for other in others))
    assert (decision.to_call, decision.least, decision.most) == (0, 0, 0)


def test_an_illegal_action_raises_and_changes_nothing():
    hand = five_card_draft()
    before = hand.view(1)
    with pytest.raises(IllegalActionError):
        hand.play(Action(1, "bet", 1))
    assert hand.view(1) == before
    assert issubclass(IllegalActionError, DraftPokerError)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: parse_cards("Zz"),
        lambda: Action.parse("p1 dance"),
        lambda: Rules(jokers=9),
        lambda: Hand(Rules(), [50], []),
        lambda: load_rules("no-such-game"),
        lambda: load_hand(FIXTURES / "no-such-hand.toml"),
        lambda: simulate(Rules(), hands=0),
    ],
)
def test_bad_input_raises_our_error(mistake):
    with pytest.raises(DraftPokerError):
        mistake()


def test_a_view_has_the_table_and_its_own_cards():
    hand = five_card_draft("p2 bet 5", dealer=1, players=["Ann", "Bo"])
    view = hand.view(0)
    expected = {
        "seat": 0,
        "players": ("Ann", "Bo"),
        "dealer": 1,
        "live": (0, 1),
        "pot": 7,
        "stacks": (49, 44),
        "wagers": (0, 5),
        "committed": (1, 6),
        "shown": (cards("9h"), cards("Kd")),
        "flop": (),
        "draft_order": (),
        "piles": (),
        "pile": 0,
        "decision": hand.decision(0),
        "cards": cards("2c 9h"),
        "outcome": None,
    }
    assert {name: getattr(view, name) for name in expected} == expected
    assert isinstance(view, View)
    assert view.rules.game == "five-card-draft"
    assert hand.view(1).decision is None


def test_a_view_has_the_flop_and_the_piles():
    view = five_card_draft("p2 check,p1 check").view()
    assert (view.flop, view.draft_order) == (cards("7d 8d Td"), (0, 1))
    view = winston("p2 pass").view()
    assert (view.piles, view.pile) == ((2, 1, 1), 1)


def test_the_public_view_has_no_secrets():
    view = passing("p1 pick As").view()
    assert (view.seat, view.cards, view.looks, view.decision) == (None, None, (), None)


def test_peek_hides_a_seats_own_cards():
    view = passing("p1 pick As", peek="showdown").view(0)
    assert (view.cards, view.looks) == (None, ())


def test_a_view_is_immutable_and_stays_as_it_was():
    hand = five_card_draft()
    view = hand.view(1)
    with pytest.raises(AttributeError):
        view.stacks = (0, 0)
    hand.play(Action(1, "bet", 2))
    assert view == five_card_draft().view(1) != hand.view(1)
    assert (len(view.log), view.log[-1].kind, view.stacks) == (4, "round", (49, 49))
    assert [event.kind for event in view.log] == ["ante", "deal", "deal", "round"]


def test_a_view_pickles():
    view = five_card_draft("p2 bet 5").view(0)
    assert pickle.loads(pickle.dumps(view)) == view


def test_the_events_of_five_card_draft():
    moves = "p2 check,p1 bet 2,p2 raise 6,p1 call,p1 pick 7d,p2 pick Td,p2 bet 3,p1 fold"
    assert events(five_card_draft(moves)) == [
        ("ante", None, 1, ()),
        ("deal", 0, 1, cards("9h")),
        ("deal", 1, 1, cards("Kd")),
        ("round", 1, 1, ()),
        ("check", 1, 0, ()),
        ("bet", 0, 2, ()),
        ("raise", 1, 6, ()),
        ("call", 0, 4, ()),
        ("flop", None, 0, cards("7d 8d Td")),
        ("flop-pick", 0, 0, cards("7d")),
        ("flop-pick", 1, 0, cards("Td")),
        ("round", 1, 2, ()),
        ("bet", 1, 3, ()),
        ("fold", 0, 0, ()),
        ("refund", 1, 3, ()),
        ("win", 1, 14, ()),
    ]


def test_the_events_of_a_pass_draft():
    assert events(passing("p1 pick As,p2 pick Ah,p1 pick Kh,p2 pick Ks")) == [
        ("ante", None, 1, ()),
        ("packs", None, 7, ()),
        ("drafted", None, 2, ()),
        ("round", 0, 1, ()),
    ]


def test_the_events_of_a_winston_draft():
    assert events(winston("p2 pass,p2 pick 9s,p1 pass,p1 pass,p1 pass")) == [
        ("ante", None, 1, ()),
        ("pile-pass", 1, 1, ()),
        ("pile-pick", 1, 2, ()),
        ("pile-pass", 0, 1, ()),
        ("pile-pass", 0, 2, ()),
        ("pile-pass", 0, 3, ()),
        ("stock-pick", 0, 0, ()),
    ]


def test_the_log_works_as_a_tuple_does():
    hand = five_card_draft("p2 bet 2")
    log = hand.view().log
    ante, first, second, opening, bet = same = tuple(log)
    hand.play(Action(0, "call"))
    assert (len(log), log[0], log[-1]) == (5, ante, bet)
    assert (log[1:3], log[-2:], log[3:99]) == ((first, second), (opening, bet), (opening, bet))
    assert log[::2] == (ante, second, bet)
    assert list(reversed(log)) == [bet, opening, second, first, ante]
    assert (bet in log, log.index(bet), log.count(bet)) == (True, 4, 1)
    assert hand.view().log[5] not in log
    assert log == same
    assert same == log
    assert log == five_card_draft("p2 bet 2").view().log != hand.view().log
    assert hash(log) == hash(same)
    assert pickle.loads(pickle.dumps(log)) == same
    with pytest.raises(IndexError):
        log[5]
    with pytest.raises(TypeError):
        log[0] = bet


def test_a_look_at_a_pack_says_what_was_kept_and_who_got_the_rest():
    assert looks(passing("p1 pick As,p2 pick Ah,p1 pick Kh"), 0) == [
        (cards(SPADES), *cards("As"), 1),
        (cards("8h 9h Th Jh Qh Kh"), *cards("Kh"), 1),
    ]


def test_a_look_at_a_pile_the_stock_or_a_hole_card_passes_nothing_on():
    assert looks(winston("p2 pass,p2 pass,p2 pass"), 1) == [
        (cards("8s"), None, None),
        (cards("9s"), None, None),
        (cards("Ts"), None, None),
        (cards("As"), *cards("As"), None),
    ]
    assert looks(winston("p2 pick 8s"), 1) == [(cards("8s"), *cards("8s"), None)]
    assert looks(five_card_draft(), 0) == [(cards("2c"), *cards("2c"), None)]


def test_the_outcome_says_who_won_what():
    outcome = five_card_draft("p2 bet 2,p1 fold").view().outcome
    assert (outcome.showdown, outcome.won, outcome.net) == (False, (0, 2), (-1, 1))
    rules = Rules(game="own", schedule=[Deal(down=5), Bet()])
    outcome = played(rules, "As Ah 9c 7d 2s Ks Kh 9d 7h 2c", "p1 bet 2,p2 call").view().outcome
    assert (outcome.showdown, outcome.won, outcome.net) == (True, (6, 0), (3, -3))


@pytest.mark.parametrize(
    ("phases", "texts"),
    [
        (
            [DealPacks(5), PassDraft(3), Bet(), FlopDraft(), Bet("showing"), Deal(down=1, up=1)],
            ["packs 5", "pass 3", "bet", "flop", "bet showing", "deal 1 down 1 up"],
        ),
        ([Deal(down=3), WinstonDraft(2)], ["deal 3 down", "winston 2"]),
    ],
)
def test_phases_may_be_objects_or_text(phases, texts):
    assert Rules(game="own", schedule=phases) == Rules(game="own", schedule=texts)


@pytest.mark.parametrize("as_path", [Path, str])
def test_files_load_from_a_path_or_its_text(as_path):
    assert isinstance(load_rules(as_path(FIXTURES / "rules-v1.toml")), Rules)
    hand = load_hand(as_path(FIXTURES / "hand-v1.toml"))
    assert isinstance(hand, Hand)
    assert (hand.stacks, hand.view(0).cards) == ((47, 47), cards("2c Kh 6d"))


class Own:
    def act(self, view, rng):
        assert isinstance(rng, Random)
        assert view.cards is not None
        return view.decision.actions[0]


def test_any_object_with_act_is_a_bot_and_always_knows_its_cards():
    with ThreadPoolExecutor(1) as executor:
        rules, bots = Rules(peek="showdown"), [Own(), "caller"]
        report = simulate(rules, players=4, hands=2, bots=bots, seed=1, executor=executor)
    assert list(report.to_dict()["bots"]) == ["Own", "caller"]
