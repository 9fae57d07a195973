"""Runs, their reports, and what goes wrong in them."""

import csv
import io
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_all_start_methods, get_context
from random import Random

import pytest
from rich.cells import cell_len
from rich.console import Console

from draftpoker import Rules, load_hand, simulate
from draftpoker.bots.base import BotError
from draftpoker.bots.players.casual import Casual
from draftpoker.lab.reports.csv_table import format_table
from draftpoker.lab.reports.json_report import as_dict
from draftpoker.lab.reports.page import format_page
from draftpoker.lab.reports.terminal import print_report
from draftpoker.lab.run.plan import Plan, Variant
from draftpoker.lab.run.runner import run
from tests.sweeps import size

SHORT = {"players": 3, "hands": size(120, 240), "bots": ["casual", "random"], "seed": 7}
HANDS = size(60, 300)
GAME = Rules(game="five-card-draft")


def compared(*variants, hands=HANDS, bots=("casual",)):
    return run(
        Plan(tuple(Variant(name, rules, 4) for name, rules in variants), bots, hands, 1, 100),
        jobs=1,
    )


@pytest.mark.parametrize("method", [m for m in ("fork", "spawn") if m in get_all_start_methods()])
@pytest.mark.filterwarnings("ignore:.*use of fork")
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_a_seed_gives_one_result_on_any_workers(method):
    alone = simulate(GAME, **SHORT, jobs=1).to_dict()
    with ProcessPoolExecutor(3, get_context(method)) as pool:
        assert simulate(GAME, **SHORT, executor=pool).to_dict() == alone


@pytest.mark.slow
def test_any_executor_will_do_and_another_seed_differs():
    alone = simulate(GAME, **SHORT, jobs=1).to_dict()
    with ThreadPoolExecutor(2) as pool:
        assert simulate(GAME, **SHORT, executor=pool).to_dict() == alone
    assert simulate(GAME, **SHORT | {"seed": 8}, jobs=1).to_dict()["seats"] != alone["seats"]


@pytest.mark.slow
def test_a_report_adds_up_and_records_how_it_was_made():
    report = simulate(GAME, **SHORT, jobs=1).to_dict()
    assert (report["hands"], report["seed"], report["lineup"]) == (
        SHORT["hands"],
        7,
        ["casual", "random"],
    )
    assert report["rules"]["game"] == "five-card-draft" and report["version"]
    assert sum(seat["chips_per_100"] for seat in report["seats"]) == pytest.approx(0, abs=1e-4)
    assert sum(each["value"] for each in report["winning_hands"].values()) == pytest.approx(
        1, abs=1e-4
    )


@pytest.mark.parametrize(
    ("game", "looks", "decisions"), [("yoker", 27, 60), ("five-card-draft", 6, 42)]
)
def test_callers_take_the_known_number_of_looks_and_decisions(game, looks, decisions):
    report = simulate(Rules(game=game), hands=10, bots=["caller"], seed=1, jobs=1).to_dict()
    assert report["length"]["private_looks"]["value"] == looks
    assert report["length"]["decisions"]["value"] == decisions
    assert report["drama"]["showdown"]["value"] == 1


@pytest.mark.slow
def test_identical_variants_show_no_difference():
    differences = as_dict(compared(("a", Rules()), ("b", Rules())))["differences"]
    assert differences
    assert not any(each["difference"] or each["stands_out"] for each in differences)


@pytest.mark.slow
def test_a_planted_difference_stands_out():
    differences = as_dict(compared(("a", Rules()), ("b", Rules(ante=9))))["differences"]
    assert next(each for each in differences if each["measure"] == "pots.mean")["stands_out"]


class DealerAlwaysFolds:
    def act(self, view, rng):
        actions = view.decision.actions
        return actions[0] if view.seat == view.dealer else actions[-1]


@pytest.mark.slow
def test_a_planted_disadvantage_of_one_seat_is_found():
    dealer, *others = simulate(
        GAME, players=3, hands=600, bots=[DealerAlwaysFolds()], seed=1, jobs=1
    ).to_dict()["seats"]
    assert dealer["chips_per_100"] == -100 and dealer["ci95"][1] < 0
    assert sum(seat["chips_per_100"] for seat in others) == pytest.approx(100)


def test_a_figure_of_exactly_zero_is_charted_like_any_other():
    """With no ante and no bet, every seat breaks even."""
    plan = Plan((Variant("a", Rules(ante=0), 4),), ("caller",), 2, 1, 100)
    report, console = run(plan, jobs=1), Console(width=80, file=io.StringIO())
    print_report(report, console, full=True)
    for text in (console.file.getvalue(), format_page(report)):
        chips_by_seat = text.partition("100 hands, by seat")[2].partition("Fairness")[0]
        assert chips_by_seat.count("dealer") == 4
        for label in ("have an all-in", "round 4", "100 or more", "straight flush"):
            assert label in text
        assert "scooped" not in text and "as timed" not in text


def test_ctrl_c_reports_on_what_has_finished():
    def interrupt(doing, total):
        if total.hands >= [200]:
            raise KeyboardInterrupt

    plan = Plan((Variant("a", GAME, 3),), ("caller",), 10_000, 1, 100)
    report = as_dict(run(plan, jobs=1, on_progress=interrupt))
    assert (report["hands"], report["interrupted"]) == (200, True)


class Crasher:
    def act(self, view, rng):
        return view.decision.actions[0] if len(view.cards) < 4 else 1 / 0


class Cheat:
    def act(self, view, rng):
        return view.decision.wager(1000) if view.decision.kind == "bet" else None


@pytest.mark.parametrize(
    ("bot", "problem"), [(Crasher(), "ZeroDivisionError"), (Cheat(), "bet 1000")]
)
def test_a_failing_bot_is_named_and_leaves_its_position(bot, problem):
    with pytest.raises(BotError, match=f"{type(bot).__name__}.*{problem}") as failure:
        simulate(GAME, players=2, hands=10, bots=[bot], seed=1, jobs=1)
    hand = load_hand(str(failure.value).rpartition("is in ")[2])
    view = hand.view(hand.turn)
    if isinstance(bot, Crasher):
        with pytest.raises(ZeroDivisionError):
            bot.act(view, Random())
    else:
        assert not view.decision.allows(bot.act(view, Random()))


def test_names_stay_text_in_every_format():
    name = "=1+1 <script>[/]"
    report = compared((name, Rules()), ("b", Rules(jokers=2)), hands=40, bots=("casual", "random"))
    page = format_page(report)
    assert "<script" not in page and "&lt;script&gt;" in page
    assert not re.search(r"(src|href)=|url\(|@import", page)
    cells = [cell for row in csv.reader(io.StringIO(format_table(report))) for cell in row]
    assert f"'{name}" in cells and name not in cells
    console = Console(width=80, file=io.StringIO())
    print_report(report, console)
    assert name in console.file.getvalue()
    assert max(map(cell_len, console.file.getvalue().splitlines())) <= 80


@pytest.mark.slow
def test_copies_that_disagree_widen_the_interval_and_star_nothing(monkeypatch):
    """Under one variant a copy raises all it can; under the other, none does."""

    def act(bot, view, rng):
        is_wild = bot._member == 0 and view.rules.jokers
        actions = view.decision.actions
        return actions[-1] if is_wild else actions[1 if view.decision.to_call else 0]

    monkeypatch.setattr(Casual, "act", act)
    found = as_dict(compared(("a", Rules()), ("b", Rules(jokers=2)), hands=160))
    [pot] = [each for each in found["differences"] if each["measure"] == "pots.mean"]
    assert pot["difference"] == 4 * (8 + 8 + 16 + 16) / 4
    assert pot["ci95"][0] < 0 and not pot["stands_out"]
