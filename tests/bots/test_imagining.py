"""An imagined hand gives the same view, and differs in what the view does not hold."""

from random import Random

import pytest

from draftpoker import DraftPokerError, Hand, Rules, imagine, load_bot, load_rules
from draftpoker.bots.betting.chances import on_the_cards
from draftpoker.bots.players.coach import Coach
from draftpoker.bots.search import imagining
from draftpoker.engine.resampling.faces import ConflictError
from tests.random_play import random_action, random_hand
from tests.tui.painting import played_out


def check_all_through(hand, rng, often):
    while not hand.finished:
        if rng.random() < often:
            view = hand.view(rng.randrange(len(hand.stacks)), perfect_memory=True)
            imagined = imagine(view, rng)
            assert imagined.record.replay().view(view.seat, perfect_memory=True) == view
            assert sum(played_out(imagined, rng).replay().stacks) == sum(hand.record.stacks)
        hand.play(random_action(hand, rng))


@pytest.mark.slow
def test_under_random_rules():
    rng = Random(1)
    for _ in range(150):
        check_all_through(random_hand(rng), rng, often=0.1)


@pytest.mark.parametrize("preset", ["anaconda", "yoker-open", "yoker-winston", "yoker-two-decks"])
def test_where_seen_cards_come_round_again(preset):
    rng, rules = Random(2), load_rules(preset)
    check_all_through(Hand(rules, [100] * 3, rules.shuffled_deck(rng)), rng, often=1)


def test_a_rivals_hole_card_can_be_any_that_is_unseen():
    view = Hand(Rules(game="five-card-draft"), [9, 9], "As Ks Qs Js").view(0)
    rng = Random(3)
    holes = {str(imagine(view, rng).view(1).cards[0]) for _ in range(600)}
    assert len(holes) == 49 and not holes & {"As", "Ks", "Js"}


def after_22_gives(players):
    rules, rng = Rules(game="own", schedule=["deal 7 down", *["give 3"] * 22, "bet"]), Random(1)
    hand = Hand(rules, [100] * players, rules.shuffled_deck(rng))
    while hand.decision(hand.turn).kind != "bet":
        hand.play(random_action(hand, rng))
    return hand.view(hand.turn)


def limit_moves_in_vain(monkeypatch, most):
    """Fails the test as soon as tries that do not fit have made more moves than that."""
    run, moves = imagining._resample_each_phase, []

    def counting(view, replay):
        try:
            run(view, replay)
        except ConflictError:
            moves.append(len(replay.actions))
            assert sum(moves) <= most
            raise

    monkeypatch.setattr(imagining, "_resample_each_phase", counting)


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_a_long_run_of_gives_is_imagined_or_refused_after_bounded_work(players, monkeypatch):
    view = after_22_gives(players)
    limit_moves_in_vain(monkeypatch, 100_000)
    try:
        assert imagine(view, Random(1)).view(view.seat) == view
    except DraftPokerError as error:
        assert "No hand was found" in str(error) and "gives" in str(error)


@pytest.mark.parametrize("bot", [lambda: load_bot("sharp"), Coach], ids=["sharp", "coach"])
@pytest.mark.slow
def test_a_bot_that_can_imagine_no_deal_soon_goes_by_learned_values(bot, monkeypatch):
    view, bot = after_22_gives(6), bot()
    limit_moves_in_vain(monkeypatch, 4000)
    learned = bot.opponent_model(view).chance(on_the_cards(bot.features(view)), bot.style.respect)
    advice = bot.advise(view, Random(1))
    assert view.decision.allows(advice.action) and advice.chance == pytest.approx(learned)


def test_a_view_without_a_seat_is_refused():
    with pytest.raises(DraftPokerError, match="a seat's view"):
        imagine(Hand(Rules(), [9, 9], "").view(), Random(1))
