"""Whole hands, by keyboard and by mouse."""

import threading

import pytest

from draftpoker import Rules, load_hand
from draftpoker.cli.common import rules_from
from draftpoker.engine.cards.card import face
from draftpoker.engine.table import Table
from draftpoker.store.files.rules_file import presets
from draftpoker.tui.table.scenes.director import scene_of
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN
from tests.tui.driving import LARGE, NAMES, OWN_KEY, SMALL, TO_THE_FORM, running, table_of
from tests.tui.painting import hand_of, hotseat_at, painted, text_of, up_to


@pytest.mark.parametrize("preset", [*(each.name for each in presets()), "examples/hybrid.py"])
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_every_stage_of_every_preset_is_drawn_whole(preset):
    record = hand_of(preset, 3 if "winston" in preset else 4, seed=1, folding=0.1)
    hotseat = hotseat_at(up_to(record, 0))
    for action in record.actions:
        hotseat.close()
        assert all(name in text_of(painted(hotseat)) for name in hotseat.public.players)
        hotseat.open(action.seat)
        text = text_of(painted(hotseat))
        assert all(face(card) in text for card in hotseat.chooser.decision.cards)
        hotseat.play(action)
    while not hotseat.ending.is_over:
        assert "Space" in text_of(painted(hotseat))
        hotseat.go_on()
    assert "Next hand" in text_of(painted(hotseat))


@pytest.mark.parametrize(("game", "size"), [("yoker", SMALL), ("five-card-draft", LARGE)])
@pytest.mark.sweep(1)
async def test_a_whole_hand_by_mouse(game, size):
    async with running(
        table_of(game, 2, draft="pass") if game == "yoker" else table_of(game, 2), size
    ) as g:
        while "Next hand" not in g.text:
            buttons = ("Hide my cards", "Turn the hands", "Next player", "Pay out")
            if button := next((text for text in buttons if text in "".join(g.lines[:-1])), None):
                await g.click(button)
            elif not g.hotseat.chooser:
                await g.click(g.hotseat.public.players[g.hotseat.awaited])
            else:
                cards = g.hotseat.chooser.decision.cards
                await g.click(face(cards[0]) if cards else "Call" if "Call" in g.text else "Bet ")
                await g.click("Enter ")
        assert g.hotseat.public.outcome.showdown
        assert sorted(g.hotseat.public.stacks) == [87, 113]
        await g.click("Next hand")
        assert "hand 2" in g.text


async def test_from_the_home_screen_to_the_table_with_enter_alone():
    async with running() as g:
        await g.type(*["enter"] * 3)
        assert "Pass the laptop to Player 1" in g.text and len(g.hotseat.public.players) == 4


@pytest.mark.parametrize("count", [2, 5])
async def test_a_new_group_is_dealt_in_with_its_names_and_three_more_keys(count):
    async with running(introductions=True) as g:
        await g.type(*TO_THE_FORM)
        assert "Who is playing?" in g.text
        await g.type(*(key for name in NAMES[:count] for key in (*name, "enter")))
        await g.type("enter", "enter", "enter")
        assert g.showing == "TableScreen" and g.hotseat.public.players == tuple(NAMES[:count])


async def test_setup_by_keyboard_is_remembered():
    async with running() as g:
        await g.type(*TO_THE_FORM, *"Zoë", "enter", *"Bo[/]", "enter")
        await g.type("tab", "right", "enter", "enter")
        await g.choose_game("Classic Five Card")
        assert g.hotseat.public.players == ("Zoë", "Bo[/]", "Otter")
        assert g.hotseat.public.rules.game == "five-card-draft"
    async with running() as g:
        assert "Resume Five Card Draft: Zoë, Bo[/], Otter" in g.text
        await g.type(*TO_THE_FORM)
        assert all(text in g.text for text in ("Bo[/]", "casual"))
        await g.click("Choose the game")
        assert "▶ Classic Five Card Draft" in g.text


async def test_keys_that_arrive_in_one_burst_land_where_they_were_meant_to():
    async with running() as g:
        names = [*"Anx", "backspace", "n", "enter", *"Bo", "enter"]
        setup = [*TO_THE_FORM, *names, "enter", "down", "up", "enter"]
        for key in [*setup, "z", "1", "enter", "q", "down"]:
            g.send(key)
        await g.wait_for("▶ Quit")
        assert (g.hotseat.public.players, g.hotseat.public.held) == (("Ann", "Bo"), (0, 1))


async def test_setup_by_mouse():
    async with running() as g:
        await g.click("New game")
        await g.click("Change game")
        await g.click("Yoker variants")
        await g.click("Quick Yoker")
        await g.click("More rules")
        await g.click_arrow("Jokers", "▸")
        await g.click("Use these rules")
        await g.click_arrow("Players", "▸")
        await g.click("Deal")
        assert (g.hotseat.public.rules.jokers, len(g.hotseat.public.players)) == (1, 5)
        assert g.hotseat.public.rules.bet_after == (4, 7)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["backspace"], "A name is empty"),
        ([*"player 2"], "Two players are called"),
        ([*"Wolfeschlegelstein"], "is too long"),
        (["up", *"55"], "Players: type a whole number from 2 to 10"),
    ],
)
@pytest.mark.sweep(2)
async def test_setup_says_what_is_wrong(keys, message):
    async with running() as g:
        await g.type(*TO_THE_FORM, *keys)
        await g.click("Choose the game")
        assert message in g.words


async def test_setup_will_not_deal_under_the_name_of_rules_that_it_cannot_read(data_home):
    (data_home / "rules").mkdir(parents=True)
    (data_home / "rules/typo.toml").write_text('game = "yoker"\njokerz = 2')
    async with running() as g:
        await g.type("n", "enter")
        await g.choose_game("typo")
        beside_the_list = " ".join(line[32:].strip() for line in g.lines)
        assert g.showing == "GameList" and "Did you mean jokers" in beside_the_list


async def test_rules_can_be_saved_under_a_name():
    async with running() as g:
        await g.type(*TO_THE_FORM)
        await g.click("More rules")
        await g.click_arrow("Scoring", "▸")
        await g.click("Save as")
        await g.type(*"Friday", "enter")
        await g.wait_for("draftpoker play friday")
    assert rules_from("friday") == Rules(scoring="hi-lo")


async def test_hidden_picks_are_all_counted_within_one_sitting():
    async with running(table_of(peek="showdown")) as g:
        await g.turn()
        await g.turn()
        assert "Pick 2 of 7" in g.text and scene_of(g.hotseat).hand.cards == (FACE_DOWN,)


async def test_someone_who_sits_down_in_mid_hand_sees_their_cards_first():
    record = load_hand("tests/fixtures/hand-v1.toml").record
    async with running(Table.around(record), position=record) as g:
        assert "Pass the laptop to Ann" in g.text


async def test_help_gives_the_rules_in_force_and_this_screens_keys():
    async with running(table_of(players=8, jokers=1, pass_direction="right")) as g:
        await g.type("?")
        first_page = g.words
        await g.type("pagedown")
        for text in ("pack of 6", "Pass the rest right", "1 joker", "2, 4, 5 and 6"):
            assert text in first_page + g.words
        await g.type("right")
        assert "Five of a kind" in g.text
        await g.type("right")
        assert "Confirm what is selected" in g.text


@pytest.mark.parametrize(
    "keys", [[], ["n"], ["n", "enter"], ["b"], ["d"], ["h"], ["s"], ["l", "1"]]
)
@pytest.mark.sweep(4)
async def test_help_is_on_every_screen(keys):
    async with running() as g:
        await g.type(*keys)
        before = g.showing
        await g.type("?")
        assert g.showing == "Help"
        await g.type("?")
        assert g.showing == before


async def test_help_works_while_the_rules_cannot_seat_the_table():
    async with running(
        opening=lambda app: app.set_up(table_of("yoker-winston", 3), asks_for_game=False)
    ) as g:
        await g.type("5")
        await g.click("More rules")
        await g.type("?")
        assert "Winston draft" in g.text


@pytest.mark.parametrize("key", ["q", "ctrl+c", "ctrl+q"])
async def test_quitting_asks_first(key):
    async with running(table_of()) as g:
        await g.type(key, key, "enter")
        assert g.showing == "TableScreen"
        assert g.app.is_running


async def test_a_small_window_says_what_it_needs_and_takes_no_keys():
    async with running(table_of()) as g:
        await g.press(OWN_KEY, "1")
        await g.pilot.resize_terminal(40, 10)
        await g.press("enter")
        assert "80×24" in g.words
        await g.pilot.resize_terminal(*SMALL)
        assert g.calls("Ann")


async def test_alone_against_bots_there_is_no_curtain_and_a_hint():
    async with running(table_of(players=1, bots=["casual"] * 3)) as g:
        await g.press("h")
        await g.wait_for("Take ")
        assert await g.play_out() == 0


async def test_a_bot_does_not_move_once_the_game_has_gone_on_without_it():
    async with running(table_of(players=0, bots=["caller"] * 2)) as g:
        g.hotseat.next_hand()
        g.table.conceal()
        while not g.hotseat.public.outcome:
            g.hotseat.play(g.session.bot_thought(g.session.turn)())
        await g.pilot.pause()
        assert g.app.return_code is None


async def test_a_bot_that_hangs_is_replaced(monkeypatch):
    class Stuck:
        def act(self, view, rng):
            released.wait()

    released = threading.Event()
    monkeypatch.setattr("draftpoker.game.bot_turns.PATIENCE_SECONDS", 1)
    table = table_of(players=1, bots=["x.py:Stuck"])
    async with running(table, bots={"x.py:Stuck": Stuck()}) as g:
        await g.wait_for("x.py:Stuck made no move")
        monkeypatch.setattr("draftpoker.game.bot_turns.PATIENCE_SECONDS", 60)
        await g.type("enter")
        assert g.hotseat.public.held == (0, 1)
    released.set()


async def test_a_bot_that_fails_is_replaced():
    class Broken:
        def act(self, view, rng):
            raise KeyError("oops")

    async with running(
        table_of("five-card-draft", 1, ["x.py:Broken"]), bots={"x.py:Broken": Broken()}
    ) as g:
        while g.showing == "TableScreen":
            await g.turn()
        await g.wait_for("x.py:Broken crashed")
        await g.type("enter")
        await g.play_out()
        assert sum(g.hotseat.public.stacks) == 200
