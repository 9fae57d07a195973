"""Whose cards a key or a click opens, and how often the laptop changes hands."""

import pytest

from tests.tui.driving import OWN_KEY, TO_THE_FORM, key_event, running, table_of


async def keep_a_card(g):
    await g.press(OWN_KEY, "1", "enter")


async def take_the_stock(g):
    await g.press(OWN_KEY, *["p", "enter"] * 3)


async def test_no_habit_opens_cards_while_a_bot_is_thinking():
    async with running(table_of(players=2, bots=["caller"])) as g:
        await g.press(OWN_KEY, "1")
        g.app.pace = 1000
        for key in ("enter", "space", "z", "w", "1", "enter"):
            g.app.clock.now += 2
            await g.app.on_event(key_event(key))
            await g.keys_taken()
        assert g.hotseat.waits_for_bot and (g.showing, g.hotseat.laptop.holder) == (
            "TableScreen",
            1,
        )


async def test_a_hand_over_takes_one_key_however_soon_it_comes():
    async with running(table_of()) as g:
        await keep_a_card(g)
        assert "Bo, press Z" in g.text
        await g.press("z", after=0)
        assert "Only Bo should be looking" in g.text


@pytest.mark.parametrize("button", ["Enter take", "Space hide"])
async def test_a_double_click_that_ends_a_sitting_opens_nothing(button):
    async with running(table_of()) as g:
        await g.press(OWN_KEY, "1")
        await g.click(button, times=3)
        assert (g.showing, g.hotseat.private) == ("TableScreen", None)


async def test_a_double_click_opens_the_cards_and_leaves_them_open():
    async with running(table_of()) as g:
        await g.click("Ann", times=2)
        assert g.hotseat.private.seat == 0 and g.hotseat.chooser.selected is None


async def test_a_double_click_on_a_name_changes_nobodys_place():
    async with running(table_of()) as g:
        await g.type("t")
        await g.choose("Someone has to go")
        await g.click("  Cy", times=2)
        assert "No change" in g.text
        assert {player.status for player in g.session.table.players} == {"playing"}


async def test_quick_clicks_on_an_arrow_all_count():
    async with running() as g:
        await g.type(*TO_THE_FORM)
        await g.click_arrow("Players", "▸", times=3)
        assert g.app.screen.count.value == 7


async def test_anyone_can_look_out_of_turn_and_the_log_says_so():
    async with running(table_of()) as g:
        await g.press(OWN_KEY, "1")
        kept = g.hotseat.chooser.action.card
        await g.press("enter")
        await g.type("o", "space", "enter")
        assert g.hotseat.private is None
        await g.type("o", "w")
        assert "Only Ann should be looking" in g.text and g.shows(kept)
        assert g.hotseat.chooser is None
        await g.type("space", "l")
        assert "Ann looks at their cards, out of turn" in g.text


@pytest.mark.parametrize(("peek", "may_look"), [("any-time", True), ("betting", False)])
async def test_a_look_out_of_turn_keeps_to_the_peek_rule(peek, may_look):
    async with running(table_of(peek=peek)) as g:
        await g.press(OWN_KEY, "1")
        kept = g.hotseat.chooser.action.card
        await g.press("enter")
        await g.type("o", "w")
        assert g.shows(kept) == may_look


@pytest.mark.parametrize("table", [table_of(), table_of("five-card-draft")], ids=["pack", "hole"])
async def test_a_player_is_told_once_that_their_cards_were_opened_before(table):
    async with running(table) as g:
        await g.press(OWN_KEY)
        assert "opened before" not in g.text
        await g.press("space", OWN_KEY)
        assert "opened before" in g.text
        await g.turn()
        await g.press(OWN_KEY)
        assert "opened before" not in g.text


@pytest.mark.parametrize(
    ("game", "passes"), [("yoker", 24), ("yoker-moving-button", 24), ("five-card-draft", 6)]
)
@pytest.mark.sweep(1)
async def test_how_often_six_players_pass_the_laptop(game, passes):
    """Bets and flop picks are spoken aloud, and keyed in by whoever had it last."""
    async with running(table_of(game, 6)) as g:
        holders = []
        while not g.hotseat.ending:
            if "Laptop in the middle" not in g.text and not g.hotseat.private:
                await g.press(OWN_KEY)
            if g.hotseat.private and holders[-1:] != [g.hotseat.private.seat]:
                holders.append(g.hotseat.private.seat)
            await g.turn()
        assert g.hotseat.public.outcome.showdown
        assert len(holders) == passes


async def test_a_new_card_must_be_seen_before_a_bet():
    async with running(table_of("five-card-draft")) as g:
        await g.press("k", "enter")
        assert g.hotseat.public.log[-1].kind == "round"
        assert ", press " in g.text
        await g.press(OWN_KEY)
        assert g.shows(g.hotseat.private.fresh[0]) and "hole" in g.text


async def test_the_top_of_the_stock_is_shown_once_and_a_held_enter_does_not_hide_it():
    async with running(table_of(players=2, peek="showdown")) as g:
        await take_the_stock(g)
        await g.press("enter", "enter", after=0.5)
        [card] = g.hotseat.state.fresh
        assert g.shows(card)
        await g.press("enter")
        assert not g.shows(card)
        await g.turn()
        await g.press(OWN_KEY)
        assert not g.shows(card)


async def test_the_curtain_stays_for_a_hand_that_two_people_began():
    async with running(table_of(players=2)) as g:
        await g.type("t")
        await g.choose("Someone has to go", "Bo", "Let a bot", "casual")
        await g.settle()
    async with running() as g:
        await g.type("r")
        assert g.hotseat.private is None and g.calls("Ann")


async def test_a_look_is_saved_once_the_cards_are_drawn():
    async with running(table_of("five-card-draft", 3)) as g:
        await g.type("o", "z")
        await g.pilot.pause()
        assert g.session.saved.seen.holder == 1
