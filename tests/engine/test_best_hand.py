"""`best_hand`, against PokerKit with no wild cards, and against brute force with them."""

from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pokerkit
import pytest

from draftpoker import DraftPokerError, Hand, Rules, best_hand, parse_cards, scoring
from draftpoker.engine.cards.card import ALL_CARDS, JOKER, format_cards, in_play
from tests.example_games import example
from tests.sweeps import size

POKERKIT = {
    "high": pokerkit.StandardHighHand,
    "low": pokerkit.RegularLowHand,
    "eight-or-better": pokerkit.EightOrBetterLowHand,
    "deuce-to-seven": pokerkit.StandardLowHand,
    "short-deck": pokerkit.ShortDeckHoldemHand,
}


def deck_for(ranking):
    return [card for card in ALL_CARDS[:52] if card.rank >= 6 or ranking != "short-deck"]


def narrow_deck(ranking, rng):
    """Few ranks or few suits, so that straights, flushes and full houses are common."""
    deck = deck_for(ranking)
    low = rng.choice(deck).rank
    close = [card for card in deck if (card.rank - low) % 13 < 5 or card.rank == 14]
    choices = [deck, close, [c for c in deck if c.suit < 2], [c for c in close if c.suit < 2]]
    return rng.choice([each for each in choices if len(each) >= 7])


def value_of(cards, ranking):
    score = best_hand(cards, ranking)
    return -1 if score is None else score.value


@pytest.mark.slow
@pytest.mark.parametrize("ranking", POKERKIT)
def test_it_orders_hands_as_pokerkit_does(ranking):
    rng, ranked = Random(ranking), []
    for _ in range(size(400, 20_000)):
        cards = rng.sample(narrow_deck(ranking, rng), rng.randint(5, 7))
        theirs = POKERKIT[ranking].from_game_or_none(format_cards(cards).replace(" ", ""))
        score = best_hand(cards, ranking)
        assert (score is None) == (theirs is None)
        if score:
            assert POKERKIT[ranking](format_cards(score.cards).replace(" ", "")) == theirs
            ranked.append((score.value, theirs))
    ranked.sort(key=lambda pair: pair[0])
    for (ours, theirs), (our_next, their_next) in pairwise(ranked):
        assert theirs < their_next if ours < our_next else theirs == their_next
    assert len({ours for ours, _ in ranked}) > 20


def by_brute_force(natural, wild, ranking):
    """A wild card may be any card, but in a flush no rank is repeated."""

    def is_allowed(five):
        return len({card.suit for card in five}) > 1 or len(set(five)) == 5

    stand_ins = combinations_with_replacement(deck_for(ranking), wild)
    fives = (five for more in stand_ins for five in combinations((*natural, *more), 5))
    return max(value_of(five, ranking) for five in fives if is_allowed(five))


@pytest.mark.slow
@pytest.mark.parametrize("ranking", POKERKIT)
def test_wild_cards_make_the_best_that_any_cards_would(ranking):
    rng = Random(ranking)
    for wild in [1] * size(30, 1500) + [2] * size(6, 200) + [3] * size(0, 10):
        natural = rng.sample(narrow_deck(ranking, rng), rng.randint(5, 6) - wild)
        cards = [*natural, *[JOKER, in_play(ALL_CARDS[0], {2}), JOKER][:wild]]
        assert value_of(cards, ranking) == by_brute_force(natural, wild, ranking), cards
        if score := best_hand(cards, ranking):
            assert value_of(score.cards, ranking) == score.value and len(score.stand_for) == 5


@pytest.mark.parametrize(
    ("cards", "ranking", "name", "five"),
    [
        ("Ac 2d 3h 4s 5c 9c", "high", "straight, five high", "5c 4s 3h 2d Ac"),
        ("Ac 2d 3h 4s 5c 9c", "low", "5-4-3-2-A low", "5c 4s 3h 2d Ac"),
        ("Ac 2d 3h 4s 5c", "deuce-to-seven", "A-5-4-3-2 low", "Ac 5c 4s 3h 2d"),
        ("2d 3d 4d 5d Jk", "Deuce to seven", "7-5-4-3-2 low", "Jk 5d 4d 3d 2d"),
        ("Ac 6d 7h Jk 9c", "short-deck", "straight, nine high", "9c Jk 7h 6d Ac"),
        ("6c 6d Jk Jk 6h", "short-deck", "five sixes", "6h 6d 6c Jk Jk"),
        ("Ah Kh 9h 7h Jk", "short-deck", "flush, ace high", "Ah Kh Jk 9h 7h"),
        ("9c Kd 9d", "short-deck", "pair of nines", "9d 9c Kd"),
        ("9c Kd", "deuce-to-seven", "K-9 low", "Kd 9c"),
    ],
)
def test_its_name_and_its_cards(cards, ranking, name, five):
    score = best_hand(cards, ranking)
    assert (score.name, score.cards) == (name, parse_cards(five))


def test_in_a_short_deck_five_of_a_kind_is_on_top():
    hands = [
        "9c 9d 9h Kd Kh",
        "6h 7h 8h 9h Jh",
        "6c 6d 6h 6s 7c",
        "Ac Kc Qc Jc Tc",
        "6c 6d 6h 6s Jk",
    ]
    values = [value_of(cards, "short-deck") for cards in hands]
    assert values == sorted(set(values))


@pytest.mark.parametrize(
    ("cards", "ranking", "words"),
    [
        ("As", "hi", "no ranking.*They are high, low"),
        ("As 2c", "short-deck", "lowest_rank=6"),
        (ALL_CARDS[:11], "high", "at most 10"),
        (5, "high", "list of cards"),
    ],
)
def test_misuse_is_refused(cards, ranking, words):
    with pytest.raises(DraftPokerError, match=words):
        best_hand(cards, ranking)


def test_the_showdown_says_what_a_wild_card_stands_for():
    rules = Rules.from_mapping(example("short_deck").to_mapping() | {"jokers": 1})
    hand = Hand(rules, [1, 1], "Ac Jk  Kd Kh  6d 7h 9c Qs Qd")
    assert hand.outcome.hands[0].main.wild_roles == parse_cards("8s")


@pytest.mark.parametrize("ranking", ["high", "short-deck"])
def test_it_names_the_card_that_decides(ranking):
    winner, loser = (best_hand(f"Ah Kh {third} 7h 6h", ranking) for third in ("Jh", "9h"))
    assert winner.why_it_beats(loser).endswith("wins on the next card: jack beats nine")


def test_a_scoring_may_rank_a_card_that_stands_in_for_one_of_the_hands():
    @scoring
    def lowest_is_wild(hand):
        return best_hand([JOKER, *sorted(hand.down)[1:]])

    rules = Rules(game="own", scoring=lowest_is_wild, schedule="deal 3 down")
    hand = Hand(rules, [9, 9], "2c Kd Kh  As Ad Qc")
    assert [each.main.name for each in hand.outcome.hands] == ["three kings", "three aces"]
    assert hand.outcome.hands[0].main.cards == parse_cards("Kh Kd 2c")
