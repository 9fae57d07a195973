"""The fitting of the numbers that bots bet by, and the late bluffs that judge it."""

from random import Random

import pytest

from benchmarks.bot_matches import GAMES
from benchmarks.branching import CachingCasual, branch, deal, play_out
from benchmarks.late_bluffs import bluffers_winnings
from benchmarks.late_wagers import LateWager
from draftpoker import load_rules
from draftpoker.bots.betting.parameters import FITTED, STEADY, Style, read_parameters
from draftpoker.bots.players.casual import Casual
from scripts.fit_betting.__main__ import main
from scripts.fit_betting.close_decisions import Sample, Sampler
from scripts.fit_betting.field import BestReplies
from scripts.fit_betting.fitting import RANGES
from scripts.fit_betting.step import Range, step

NO_LIMIT = load_rules("yoker-no-limit")


@pytest.mark.parametrize(
    ("preset", "fitted_on"),
    [
        *((game, game) for game in GAMES),
        ("yoker-hi-lo", "yoker"),
        ("snake-draft", "five-card-draft"),
    ],
)
def test_a_game_bets_by_the_numbers_of_the_fitted_game_most_like_it(preset, fitted_on):
    assert STEADY.parameters_for(load_rules(preset)) is FITTED[fitted_on]


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_numbers_are_ones_that_the_fit_could_give(game):
    for group, values in FITTED[game]._asdict().items():
        assert list(values._fields) == list(RANGES[group])
        for value, allowed in zip(values, RANGES[group].values(), strict=True):
            assert allowed.least <= value <= allowed.most


@pytest.mark.slow
def test_the_command_writes_a_file_that_bots_can_read_and_that_its_seed_repeats(tmp_path):
    def fitted(seed):
        path = tmp_path / "fitted.toml"
        main(["--iterations", "1", "--hands", "10", "--seed", str(seed), "--output", str(path)])
        return read_parameters(path)

    first = fitted(1)
    assert tuple(first) == GAMES
    assert first == fitted(1) != fitted(2)


@pytest.mark.parametrize(("won", "expected"), [(0.2, 0.2), (-0.2, -0.2), (5, 1)])
def test_a_step_moves_a_margin_to_what_the_move_won_within_its_range(won, expected):
    samples = [Sample("calling", margin=0, slopes=[1, 0], advantage=won, weight=1)]
    stepped = step([0, 0.5], [Range(0, -1, 1), Range(0.5, 0, 1)], samples, rate=1)
    assert stepped == pytest.approx([expected, 0.5], abs=0.01)


def test_a_close_call_that_ends_the_hand_has_the_advantage_only_if_it_wins():
    rng, bots = Random(1), [CachingCasual(), CachingCasual()]
    sampler, outcomes = Sampler(FITTED["yoker-no-limit"], rng), set()
    for _ in range(400):
        line = play_out(deal(NO_LIMIT, 2, rng), bots, rng)
        last = line.turns[-1]
        if last.action.kind == "call":
            for sample in sampler.calls(line._replace(turns=[last]), bots, weight=1):
                outcomes.add((line.net[last.action.seat] >= 0, sample.advantage > 0))
    assert outcomes == {(True, True), (False, False)}


def test_a_bluff_that_wins_counts_for_more_and_one_that_loses_for_less():
    winner, loser = (
        LateWager("bluff raise", size, line=None, gain=gain, pot=20, risk=10)
        for size, gain in (("least", 20), ("pot", -10))
    )
    replies = BestReplies()
    before = [replies.weigh(2, each) for each in (winner, loser)]
    assert replies.update() == 0.5
    assert replies.weigh(2, winner) > before[0] == before[1] > replies.weigh(2, loser)


@pytest.mark.parametrize("game", ["yoker-no-limit", "five-card-draft"])
def test_keeping_chances_between_branches_changes_no_move(game):
    def lines(kind):
        rng, bots = Random(1), [kind() for _ in range(3)]
        for _ in range(4):
            for turn in play_out(deal(load_rules(game), 3, rng), bots, rng).turns:
                line = branch(turn, turn.decision.check_or_call, bots, rng)
                yield [each.action for each in line.turns], line.net

    assert list(lines(CachingCasual)) == list(lines(Casual))


@pytest.mark.slow
@pytest.mark.sweep(0)
def test_a_late_raise_loses_to_casual_and_wins_from_a_bot_that_believes_every_raise():
    fitted = FITTED["yoker-no-limit"]
    trusting = Style(parameters=fitted._replace(calling=fitted.calling._replace(bluff_raise=-9)))
    won = {
        style: bluffers_winnings(NO_LIMIT, 3, 500, Random(1), style)["bluff raise", "least"]
        for style in (STEADY, trusting)
    }
    assert sum(won[STEADY]) < 0 < won[trusting][0] - won[trusting][1]
