"""Each person's own key, and that nothing one player does opens another's cards."""

from dataclasses import replace
from random import Random

import pytest

from draftpoker.game.own_keys import OWN_KEYS
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.tui.table.roster import NameChoice
from tests.tui.driving import HUGE, LARGE, NAMES, SMALL, running, table_of
from tests.tui.painting import hand_of, hotseat_at, painted, up_to

DELAYS = (0, 0.05, 0.3, 1.1, 1.6, 30)


class Sitting:
    """One player's time at the laptop, in a random style, with every key and click kept."""

    def __init__(self, g, rng):
        self.g, self.rng, self.seat, self.inputs = g, rng, g.hotseat.person, []

    async def do(self, *inputs):
        for each in inputs:
            self.inputs.append(each)
            await self.enter(each, after=5)

    async def enter(self, key_or_place, after):
        if isinstance(key_or_place, str):
            await self.g.press(key_or_place, after=after)
        else:
            await self.g.click_at(*key_or_place, after=after)

    async def open(self):
        g, seat = self.g, self.seat
        ways = [
            [g.key_of(seat)],
            ["space", *["right"] * (seat + 1), "tab"],
            ["space", *["left"] * (len(g.hotseat.people) - seat), "tab"],
        ]
        if g.calls(NAMES[seat]):
            ways += [[g.find(f"{g.key_of(seat).upper()} {NAMES[seat][:2]}")]] * 2
        await self.do(*self.rng.choice(ways))
        assert g.hotseat.private.seat == seat

    async def play(self):
        g, rng = self.g, self.rng
        await self.open()
        if rng.random() < 0.5:
            await self.do("m", "m")
        if rng.random() < 0.5:
            await self.do(rng.choice(["space", "escape", g.find("Space hide")]))
            await self.open()
        while g.hotseat.private:
            if not g.hotseat.chooser:
                await self.do(rng.choice(["space", g.find("Hide my cards")]))
                continue
            await self.do("c" if g.hotseat.chooser.decision.is_bet else "right")
            await self.do(rng.choice(["enter", g.find("Enter")]))


async def replay_on_the_next_player(game, people, seed, size=SMALL):
    rng = Random(seed)
    async with running(table_of(game, people, seed=seed), size) as g:
        for _ in range(rng.randrange(3)):
            await g.turn()
        if g.hotseat.private:
            await g.press("space")
        sitting = Sitting(g, rng)
        await sitting.play()
        run = sitting.inputs
        for start in (0, rng.randrange(len(run)), len(run) - 1):
            for each in run[start:]:
                is_their_turn_again = g.hotseat.person == sitting.seat
                if is_their_turn_again or g.hotseat.ending:
                    return
                await sitting.enter(each, rng.choice(DELAYS))
                assert g.hotseat.private is None, (run, start, each)


@pytest.mark.parametrize("people", range(2, 11))
@pytest.mark.sweep(3)
async def test_no_run_of_one_players_keys_and_clicks_opens_the_next_players_cards(people):
    game = "yoker" if people % 2 == 0 and people <= 8 else "five-card-draft"
    await replay_on_the_next_player(game, people, seed=people)


@pytest.mark.parametrize("size", [SMALL, LARGE, HUGE])
@pytest.mark.parametrize(
    ("game", "players"), [("yoker", 2), ("yoker-no-limit", 8), ("five-card-draft", 10)]
)
@pytest.mark.sweep(2)
@pytest.mark.slow
def test_a_name_has_a_place_where_nothing_else_is_ever_clicked(game, players, size):
    record = hand_of(game, players, seed=1, folding=0.5)
    hotseat, names, others = hotseat_at(up_to(record, 0)), set(), set()

    def note():
        for area, action in painted(hotseat, size).hotspots:
            (names if action.startswith("open(") else others).add((area, action))

    for action in record.actions:
        hotseat.close()
        hotseat.laptop.name_choice = NameChoice(is_out_of_turn=True)
        note()
        hotseat.open(action.seat)
        note()
        hotseat.state.is_remembering = True
        note()
        hotseat.play(action)
        note()
    while not hotseat.ending.is_over:
        hotseat.go_on()
        note()
    assert len(names) == players
    for place, action in names:
        assert not [
            each for area, each in names | others if area.overlaps(place) and each != action
        ]


async def test_a_key_opens_nothing_until_its_player_is_called():
    async with running(table_of(players=8)) as g:
        called = g.key_of(g.hotseat.person)
        await g.type(*OWN_KEYS.replace(called, "").replace("s", ""))
        assert g.hotseat.private is None and g.showing == "TableScreen"
        await g.press(called.upper())
        assert g.hotseat.private.seat == g.hotseat.person


def keys_at(session):
    return {player.name: player.key for player in session.table.players}


def test_a_key_is_a_letter_of_the_name_where_one_is_free():
    session = Session.start(
        Database(), table_of(players=["Ed", "Di", "Liz", "山田"], bots=["caller"])
    )
    assert list(keys_at(session).values()) == ["e", "d", "i", "w", ""]


def test_keys_last_through_a_new_name_a_newcomer_a_resume_and_a_rematch():
    database = Database()
    session = Session.start(database, table_of(players=3))
    assert keys_at(session) == {"Ann": "w", "Bo": "z", "Cy": "e"}
    session.cancel_hand()
    session.change(session.table.rename(0, "Di").join("Wes", 100).moved(3, 0))
    session.next_hand()
    session.close()
    session = Session.resume(database, list_games(database)[0].key)
    wanted = {"Di": "w", "Bo": "z", "Cy": "e", "Wes": "i"}
    assert keys_at(session) == wanted
    assert keys_at(Session.start(database, session.table.afresh())) == wanted


def test_people_keep_their_keys_in_the_next_game():
    Session.start(Database(), table_of())
    session = Session.start(Database(), table_of(players=["Ed", "bo", "Cy", "Di"]))
    assert keys_at(session) == {"Ed": "w", "bo": "z", "Cy": "e", "Di": "d"}


async def test_a_click_where_a_name_will_be_does_not_close_the_introduction():
    async with running(table_of(), introductions=True) as g:
        for _ in range(2):
            await g.click_at(8, 22)
        assert g.showing == "Introduction"
        await g.click_at(8, 12)
        assert g.calls("Ann")


def test_two_people_never_share_a_key_whatever_was_saved():
    table = table_of("five-card-draft", 10)
    table = replace(table, players=tuple(replace(each, key="w") for each in table.players))
    assert sorted(keys_at(Session.start(Database(), table)).values()) == sorted(OWN_KEYS)
