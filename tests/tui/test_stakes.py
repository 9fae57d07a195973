"""Stakes on the setup and rules screens, and through a change of game."""

from dataclasses import replace

import pytest

from draftpoker.engine.rules.stakes import Stakes
from tests.tui.driving import running, table_of
from tests.tui.test_night import QUICK, fold_round, menu

YOKER, FIVE_CARD_DRAFT = ["Classic Yoker"], ["Classic Five Card"]
WITH_BLINDS = ["Yoker variants", "Yoker with blinds"]


def set_up(table):
    return running(opening=lambda app: app.set_up(table, asks_for_game=False))


async def test_a_change_of_game_keeps_all_the_stakes():
    table = table_of(QUICK, 2, ante=0, blinds=[2, 4], bet=4, big_bet=10)
    async with running(replace(table, stakes_double_every=1)) as g:
        await g.play_out()
        await menu(g, "Change the game")
        await g.choose_game(*YOKER)
        await g.type("n")
        rules = g.hotseat.public.rules
        assert (rules.game, Stakes.of(rules)) == ("yoker", (0, (4, 8), 8, 20))


@pytest.mark.parametrize(
    ("answer", "stakes"), [("The table's", (5, (), 2, 4)), ("This game's own", (0, (1, 2), 2, 4))]
)
@pytest.mark.sweep(1)
async def test_a_game_with_stakes_of_its_own_asks_which(answer, stakes):
    async with running(table_of(QUICK, 2, ante=5)) as g:
        await fold_round(g)
        await menu(g, "Change the game")
        await g.choose_game(*WITH_BLINDS)
        await g.choose(answer)
        await g.type("n")
        assert Stakes.of(g.hotseat.public.rules) == stakes


@pytest.mark.parametrize(
    ("table", "game", "stakes"),
    [
        (table_of(ante=0, blinds=[5, 10], bet=10), FIVE_CARD_DRAFT, (0, (5, 10), 10, 20)),
        (table_of("yoker-with-blinds"), FIVE_CARD_DRAFT, (1, (), 2, 4)),
        (table_of(ante=5), WITH_BLINDS, (0, (1, 2), 2, 4)),
    ],
)
@pytest.mark.sweep(1)
async def test_in_setup_a_change_of_game_keeps_stakes_that_were_set(table, game, stakes):
    async with set_up(table) as g:
        await g.click("Change game")
        await g.choose_game(*game)
        await g.click("Deal")
        assert Stakes.of(g.hotseat.public.rules) == stakes


async def test_the_fullest_setup_screen_cuts_nothing_off():
    async with set_up(replace(table_of(QUICK, 10), ending="hands")) as g:
        assert all(text in g.text for text in ("Jo", "How many", "Change game", "Deal"))


@pytest.mark.parametrize("on_the_rules_screen", [False, True])
@pytest.mark.parametrize(("steps", "stakes"), [(4, (1, (10, 20), 20, 40)), (8, (1, (), 3, 6))])
@pytest.mark.sweep(2)
async def test_the_bet_follows_the_big_blind(on_the_rules_screen, steps, stakes):
    async with set_up(table_of(bet=3, big_bet=5)) as g:
        if on_the_rules_screen:
            await g.click("More rules")
        await g.click_arrow("Blinds", "▸", times=steps)
        if on_the_rules_screen:
            await g.click("Use these rules")
        await g.click("Deal")
        assert Stakes.of(g.hotseat.public.rules) == stakes


async def test_a_bet_below_the_big_blind_is_pointed_out_and_kept(run):
    warning, table = "The bet of 2 is less than the big blind", table_of(blinds=[10, 20])
    async with set_up(table) as g:
        await g.wait_for(warning)
        await g.click("More rules")
        await g.click_arrow("Ante", "▸")
        await g.wait_for(warning)
        await g.type("escape")
        await g.click("Deal")
        assert warning in g.text and g.hotseat.public.rules.bet == 2
    status, out, err = run("rules", "yoker", "--set", "blinds=10/20")
    assert (status, "\nbet = 2\n" in out, warning in err) == (0, True, True)
    assert not run("rules", "yoker-with-blinds")[2]
