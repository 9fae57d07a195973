"""Setup: who is offered, the list of variants, bots, numbers, and how long a hand takes."""

import re
from dataclasses import replace

import pytest

from draftpoker import Deal, Rules, phase
from draftpoker.bots.registry import BUILT_IN, describe_bot
from draftpoker.engine.games import Game
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.game.sampling import Sample
from draftpoker.store.database.connection import Database
from draftpoker.store.files.preset_groups import presets_by_heading
from draftpoker.store.files.rules_file import presets
from draftpoker.tui.setup.catalogue import grouped, named_variants, suited
from tests.store.test_past_tables import play_timed, sit
from tests.tui.driving import NAMES, TO_THE_FORM, running, table_of
from tests.tui.test_night import QUICK, fold_round, menu
from tests.tui.test_stakes import set_up


def seated(g):
    return re.findall(r"\d+  (\w+(?: \d+)?) +▶?◂ +(\w+) +▸", g.text)


def listed(g):
    return [line[:32].strip(" ▶") for line in g.lines[:-1]]


async def test_new_game_offers_the_group_after_a_game_alone_from_setup():
    sit(Database(), table_of(players=3))
    async with set_up(table_of(players=["Zed"], bots=["easy"])) as g:
        await g.click("Deal")
    async with running() as g:
        await g.type(*TO_THE_FORM)
        assert seated(g) == [(name, "person") for name in NAMES[:3]]


async def test_with_no_group_new_game_offers_the_last_setup():
    async with set_up(table_of(players=["Zed"], bots=["easy"])) as g:
        await g.click("Deal")
    async with running() as g:
        await g.type(*TO_THE_FORM)
        assert seated(g) == [("Zed", "person"), ("Otter", "easy")]


async def test_an_added_seat_brings_back_whoever_left_early():
    sit(Database(), table_of(players=3), lambda table: table.with_status(0, "left"))
    async with running() as g:
        await g.type(*TO_THE_FORM)
        assert [name for name, _ in seated(g)] == ["Bo", "Cy"]
        await g.type("right")
        assert [name for name, _ in seated(g)] == ["Bo", "Cy", "Ann"]


async def test_the_play_command_offers_the_group_with_its_own_rules_and_chips(run, monkeypatch):
    openings = []
    monkeypatch.setattr("draftpoker.cli.game.launch", lambda opening, **_: openings.append(opening))
    sit(Database(), table_of(players=3))
    run("play", QUICK, "--stack", 40)
    async with running(opening=openings[0]) as g:
        await g.click("Deal")
        table = g.session.table
        assert [player.name for player in table.players] == NAMES[:3]
        assert (table.rules.game, table.buy_in) == (QUICK, 40)


async def test_a_letter_leaves_the_number_of_players_as_it_was():
    async with set_up(table_of()) as g:
        await g.type(*"Zoë")
        assert re.search("Players +◂ +4 ", g.text) and "type a whole number" in g.words
        await g.type("3")
        await g.click("Deal")
        assert len(g.session.table.players) == 3


@pytest.mark.parametrize(("typed", "shown"), [("2k", "2?"), ("1e3", "1?3"), ("5abc", "5?")])
@pytest.mark.sweep(1)
async def test_a_letter_in_a_number_is_not_taken_and_makes_no_other_number(typed, shown):
    async with set_up(table_of()) as g:
        g.app.screen.stack.focus()
        await g.type(*typed, "enter")
        await g.click("Deal")
        assert re.search(rf"×Chips each +◂ +{re.escape(shown)} ", g.text)


def test_every_preset_has_one_heading():
    names = [name for group in presets_by_heading().values() for name in group]
    assert sorted(names) == sorted(preset.name for preset in presets())


@pytest.mark.parametrize("players", range(2, MOST_PLAYERS + 1))
def test_each_variant_is_listed_once_and_those_suggested_can_seat_the_table(players):
    variants = named_variants()
    groups = grouped(variants, players)
    assert sorted(v.preset for group in groups.values() for v in group) == sorted(
        variant.preset for variant in variants
    )
    assert suited(variants, players)
    for variant in suited(variants, players):
        variant.rules.for_players(players)


async def test_the_variants_are_one_step_aside_and_listed_for_the_number_of_players():
    sit(Database(), table_of(players=8))
    async with running() as g:
        await g.type(*TO_THE_FORM)
        await g.click("Choose the game")
        assert listed(g)[:3] == ["Which game?", "Classic Yoker", "Classic Five Card Draft"]
        assert "Quick Yoker" not in listed(g) and "Examples" in listed(g)
        await g.click("Yoker variants")
        assert {v.title for v in named_variants() if v.family == "yoker"} < set(listed(g))
        assert listed(g).index("Quick Yoker") > listed(g).index("Cannot seat 8")
        await g.choose_game("Quick Yoker", key="f12")
        assert "It seats 2 to 7 players." in g.text
        await g.type("enter")
        assert g.showing == "GameList" and "Quick Yoker cannot seat 8." in g.text
        await g.click("Two-deck Yoker")
        assert (len(g.session.table.players), g.session.table.rules.decks) == (8, 2)


async def test_at_the_table_the_list_is_for_those_who_are_playing():
    async with running(table_of(QUICK, 3)) as g:
        await fold_round(g)
        await menu(g, "Change the game")
        await g.choose_game("Yoker variants")
        assert "Good for 3 players" in g.text


async def test_a_number_only_selects_a_lesson():
    async with running() as g:
        await g.type("l", "2")
        assert g.showing == "GameChoice" and "▶ Five Card Draft" in g.text


async def test_a_seat_says_what_kind_of_player_each_bot_is():
    async with set_up(table_of(QUICK, 10)) as g:
        for description in BUILT_IN.values():
            await g.click_arrow(" 10  Jo", "▸")
            assert description in g.text


def test_a_bot_with_a_budget_or_from_a_file_is_described_too():
    assert describe_bot("sharp:2000") == BUILT_IN["sharp"]
    assert "Casual plays for it" in describe_bot("bots.py:sharp")


async def test_quick_game_describes_its_bots_and_starts_on_the_easiest():
    async with running() as g:
        await g.type("b")
        assert all(BUILT_IN[level] in g.text for level in ("easy", "casual", "sharp"))
        await g.type("enter", *"Fox", "enter")
        assert {player.bot for player in g.session.table.players} == {None, "easy"}
        assert g.text.count("easy bot") == 3
    async with running() as g:
        await g.type("b", "enter")
        assert [player.name for player in g.session.table.people] == ["Fox"]


@pytest.fixture
def fixed_samples(monkeypatch):
    """Yoker takes 2 minutes a betting round, other games 3 in all, and phones halve it."""

    def sample_of(rules, people):
        minutes = 2 * rules.betting_rounds if rules.family == "yoker" else 3
        return Sample(minutes, minutes / 2, None)

    monkeypatch.setattr("draftpoker.tui.setup.hand_length.sample_of", sample_of)


async def test_a_long_hand_is_estimated_with_what_is_quicker(fixed_samples):
    async with set_up(table_of(players=6)) as g:
        await g.wait_for("Quicker: phones 4 min, Quick Yoker 4 min, Five Card Draft 3 min.")
        assert "A rough estimate: 8 minutes a hand." in g.text
        await g.click_arrow("Cards are on", "▸")
        await g.wait_for("A rough estimate: 4 minutes a hand on phones.")
        while any(worker.group == "meaning" for worker in g.app.workers):
            await g.settle()
        assert "Quicker" not in g.text


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        (table_of(players=8), "Quicker: phones 4 min, Yoker with a board 3 min, Five"),
        (table_of("yoker-quick", 5, bet_after=[2, 4, 7]), "Quicker: phones 3 min, Quick Yoker"),
        (table_of(players=1, bots=["easy"] * 5), "Quicker: Quick Yoker"),
        (table_of(players=3), "Yoker with a board 3 min, Five Card Draft 3 min."),
    ],
    ids=["only what seats them", "changed rules", "no phones alone", "the longest line fits"],
)
async def test_the_advice_is_for_this_table(fixed_samples, monkeypatch, table, advice):
    monkeypatch.setattr(
        "draftpoker.tui.setup.catalogue.presets_suited_to",
        lambda players: ["yoker-quick" if players in (5, 6) else "yoker-board", QUICK],
    )
    async with set_up(table) as g:
        await g.wait_for(advice)
        assert "Deal" in g.text


async def test_timed_hands_replace_the_estimate_and_scale_the_advice(fixed_samples):
    table = table_of(players=6)
    play_timed(Database(), table, [16, 16])
    async with set_up(table) as g:
        await g.wait_for("A rough estimate: 8 minutes")
    play_timed(Database(), table, [10])
    async with set_up(table) as g:
        await g.wait_for("Quicker: phones 7 min, Quick Yoker 7 min, Five Card Draft 5 min.")
        assert "Timed from your last 3 hands: 14 minutes a hand." in g.text
        await g.type("enter", "A", "enter", "B", "enter", "C")
        await g.wait_for("A rough estimate: 8 minutes")


@phase
def in_pairs(table):
    assert len(table.notes.setdefault("seats", table.live)) in (4, 6)


async def test_setup_offers_only_the_sizes_that_a_game_can_seat():
    rules = Rules(game="pairs", schedule=[in_pairs(), Deal(down=5)])
    table = replace(table_of(players=9, rules="five-card-draft"), games=(Game(rules),))
    async with running(opening=lambda app: app.set_up(table, asks_for_game=False)) as g:
        await g.wait_for("Pairs cannot seat 9, so the table is set for 6.")
        sizes = []
        for key in ("right", "left", "left", "right"):
            await g.type(key)
            sizes.append(g.app.screen.table_size())
        assert sizes == [6, 4, 4, 6]
