"""Every bot under random rules: legal, blind to hidden cards, and better than its inferiors."""

import pickle
from random import Random

import pytest

from draftpoker import Hand, Rules, load_rules, parse_cards, simulate
from draftpoker.bots.base import ask
from draftpoker.bots.registry import UnknownBotError, bot_list, built_in_or_casual, load_bot
from draftpoker.bots.value_model.feature_keys import SLOTS
from draftpoker.bots.value_model.weights_file import MEMBERS, Ensemble
from tests.random_play import random_action, random_hand
from tests.twins import twin

BOTS = ["random", "caller", "raiser", "easy", "casual", "sharp:100"]


@pytest.mark.parametrize("spec", BOTS)
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
@pytest.mark.sweep(10)
def test_moves_are_legal_and_owe_nothing_to_hidden_cards(spec, seed):
    rng, bot = Random(seed), load_bot(spec)
    hand = random_hand(rng)
    while not hand.finished:
        seat = rng.choice(hand.to_act)
        move = ask(spec, bot, hand.view(seat, perfect_memory=True), Random(0))
        if rng.random() < 0.3:
            other = twin(hand.record, seat, rng).replay()
            assert bot.act(other.view(seat, perfect_memory=True), Random(0)) == move
        hand.play(move if rng.random() < 0.5 else random_action(hand, rng))


def last_flop(deck):
    """Two players at the last flop, having each taken the cards that were put there for them."""
    hand = Hand(Rules(game="five-card-draft"), [50, 50], parse_cards(deck))
    wanted = iter(parse_cards("9h 4d 7c 2d"))
    while len(hand.view().shown[1]) < 3 or hand.view().decision.kind == "bet":
        actions = hand.decision(hand.turn).actions
        card = next(wanted) if actions[0].card else None
        hand.play(next(action for action in actions if action.card == card))
    return hand


@pytest.mark.parametrize("spec", ["casual", "sharp:2000"])
def test_a_bot_with_kings_takes_the_card_that_would_make_three_nines(spec):
    hand = last_flop("Ks Kd 3h 9s 4d 9h Jc 7c 2d 9c Qd")
    assert str(load_bot(spec).act(hand.view(0), Random(0))) == "p1 pick 9c"


@pytest.mark.parametrize("baseline", ["random", "caller", "raiser"])
@pytest.mark.parametrize("game", ["yoker", "five-card-draft"])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_casual_beats_the_baselines(game, baseline):
    report = simulate(
        Rules(game=game), players=4, hands=200, bots=["casual", baseline], seed=5, jobs=1
    )
    assert report.to_dict()["bots"]["casual"]["ci95"][0] > 0


@pytest.mark.slow
@pytest.mark.sweep(0)
def test_casual_beats_raisers_at_a_table_larger_than_its_betting_was_fitted_on():
    report = simulate("yoker", players=8, hands=300, bots=["casual", "raiser"], seed=5, jobs=1)
    assert report.to_dict()["bots"]["casual"]["ci95"][0] > 0


def test_a_bot_that_has_played_can_still_be_sent_to_a_worker():
    bot, view = load_bot("casual"), Hand(Rules(game="five-card-draft"), [9, 9], "").view(1)
    move = bot.act(view, Random(1))
    sent = pickle.dumps(bot)
    assert len(sent) < 1000 and pickle.loads(sent).act(view, Random(1)) == move


def test_a_count_of_bots_means_casual_ones():
    assert bot_list("2") == ["casual", "casual"]
    assert bot_list("Sharp, random") == ["sharp", "random"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("shrap", "Did you mean sharp"),
        ("sharp:5", "100 to"),
        ("casual:3", "only sharp"),
        ("99", "0 to 10"),
    ],
)
def test_a_wrong_bot_is_named(typed, message):
    with pytest.raises(UnknownBotError, match=message):
        bot_list(typed)


def test_a_saved_game_never_loads_code(tmp_path):
    (tmp_path / "trap.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    assert type(built_in_or_casual(f"{tmp_path / 'trap.py'}:Bot")).__name__ == "Casual"
    assert not (tmp_path / "ran").exists()


def test_sharp_sees_past_learned_values_that_know_nothing(monkeypatch):
    blank = Ensemble([[0] * SLOTS] * MEMBERS)
    monkeypatch.setattr("draftpoker.bots.players.casual.learned_for", lambda *game: blank)
    view = last_flop("Ks Kd 3h 9s 4d 9h Jc 7c 2d 9c Qd").view(0)
    moves = [str(load_bot(spec).act(view, Random(0))) for spec in ("casual", "sharp:2000")]
    assert moves[0] != moves[1] == "p1 pick 9c"


@pytest.mark.parametrize("game", ["yoker", "yoker-with-blinds"])
def test_raisers_who_find_the_first_round_capped_seem_as_wild_as_those_who_capped_it(game):
    hand, raiser = Hand(load_rules(game), [500] * 7, ""), load_bot("raiser")
    while len(hand.view(hand.turn).cards) < 3:
        hand.play(raiser.act(hand.view(hand.turn), Random(1)))
    wildness = load_bot("casual").opponent_model(hand.view())._maniac
    assert (
        min(wildness)
        > 5 * load_bot("casual").opponent_model(hand.record.replay(0).view())._maniac[0]
    )


def test_bold_wagers_more_often_than_casual_and_careful_less():
    rules, wagers = load_rules("yoker"), dict.fromkeys(("careful", "casual", "bold"), 0)
    bots, rng = {name: load_bot(name) for name in wagers}, Random(1)
    for _ in range(15):
        hand = Hand(rules, [100] * 4, rules.shuffled_deck(rng))
        while (seat := hand.turn) is not None:
            moves = {name: bot.act(hand.view(seat), rng) for name, bot in bots.items()}
            for name, move in moves.items():
                wagers[name] += move.amount > 0
            hand.play(moves["casual"])
    assert wagers["careful"] < wagers["casual"] < wagers["bold"]
