"""What a thinking bot must do where there is only one sensible move."""

from random import Random

import pytest

from draftpoker import Action, Hand, Rules, load_rules, parse_cards
from draftpoker.bots.registry import load_bot

pytestmark = pytest.mark.parametrize("spec", ["casual", "sharp:2000"])

# The hole card is first. The aces open, and whatever either hole card is, they win.
ACES, JACK_HIGH = "As Ah Ad 4c 2d", "3s Jh 9d 7s 5c"


def choices(spec, hand, seat):
    """The different moves that the bot makes here, over several seeds."""
    bot = load_bot(spec)
    return {str(bot.act(hand.view(seat), Random(seed))) for seed in range(5)}


def last_round(first, second, *moves):
    """Five Card Draft for two, checked to the last round. Each holds these cards, in order."""
    wanted = [parse_cards(first), parse_cards(second)]
    first_flop = [wanted[0][2], wanted[1][2], *parse_cards("Tc")]
    deck = [*wanted[0][:2], *wanted[1][:2], *first_flop]
    deck += [wanted[0][3], wanted[1][3], wanted[0][4], wanted[1][4]]
    hand = Hand(Rules(game="five-card-draft"), [50, 50], deck)
    while any(len(hand.view(seat).cards) < 5 for seat in (0, 1)):
        view = hand.view(hand.turn)
        if view.decision.kind == "bet":
            hand.play(Action(view.seat, "check"))
        else:
            hand.play(Action(view.seat, "pick", card=wanted[view.seat][len(view.cards)]))
    for move in moves:
        hand.play(Action.parse(move))
    return hand


def fourth_pick(packs, picks):
    """Yoker for four. The first seat has made these picks, and the others took their lowest."""
    hand = Hand(Rules(), [50] * 4, parse_cards(" ".join(packs)))
    wanted = parse_cards(picks)
    while True:
        view = hand.view(hand.turn)
        if view.decision.kind == "bet":
            hand.play(Action(view.seat, "check"))
        elif view.seat != 0:
            lowest = min(view.decision.cards, key=lambda card: card.rank)
            hand.play(Action(view.seat, "pick", card=lowest))
        elif len(view.cards) < 3:
            hand.play(Action(0, "pick", card=wanted[len(view.cards)]))
        else:
            return hand


def test_a_hand_that_cannot_lose_bets(spec):
    assert choices(spec, last_round(ACES, JACK_HIGH), 0) == {"p1 bet 4"}


def test_a_hand_that_cannot_lose_raises(spec):
    hand = last_round(ACES, JACK_HIGH, "p1 check", "p2 bet 4")
    assert choices(spec, hand, 0) == {"p1 raise 8"}


def test_a_hand_that_cannot_win_folds_to_a_bet(spec):
    assert choices(spec, last_round(ACES, JACK_HIGH, "p1 bet 4"), 1) == {"p2 fold"}


@pytest.mark.parametrize(
    ("packs", "picks", "best"),
    [
        (
            [
                "9s 2c 3d 5h 7c Jd Kh",
                "9c 2d 3h 4s 6c Qd Ah",
                "9d 2h 3s 5c 7d Th Ks",
                "9h 2s 4c 6d 8h Js Qc",
            ],
            "9s 9h 9d",
            "9c",
        ),
        (
            [
                "Qs 2c 3d 5h 7c 9d Kh",
                "Qc 2d 3h 4s 6c 8d Th",
                "Qd 2h 3s 5c 7d 9h Js",
                "Qh 2s 4c 6d 8h Ts Ac",
            ],
            "Qs Qh Qd",
            "Qc",
        ),
    ],
    ids=["below the top of the pack", "at the top of the pack"],
)
@pytest.mark.slow
def test_three_of_a_kind_takes_the_fourth_from_a_pack(spec, packs, picks, best):
    assert choices(spec, fourth_pick(packs, picks), 0) == {f"p1 pick {best}"}


@pytest.mark.slow
@pytest.mark.sweep(1)
def test_four_aces_are_neither_given_away_nor_discarded(spec):
    hand, bot, rng = (
        Hand(load_rules("anaconda"), [1, 1], "As Ah Ad Ac 7d 2c 9s"),
        load_bot(spec),
        Random(1),
    )
    while (seat := hand.turn) is not None:
        hand.play(bot.act(hand.view(seat), rng))
    assert set(parse_cards("As Ah Ad Ac")) <= set(hand.view(0).cards)
