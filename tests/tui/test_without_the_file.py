"""The screens, when a game's Python file is not loaded or its code fails."""

from pathlib import Path

from tests.own_games import FRAGILE, names_a_card, play_night, resume, start, write
from tests.tui.driving import TO_THE_FORM, running


async def test_the_home_screen_says_what_is_needed_or_does_without(forget_code, no_copies):
    play_night(write(Path("market.py")))
    forget_code()
    async with running() as g:
        await g.type("r")
        await g.wait_for("draftpoker resume 1 --with market.py")
        await g.type("enter", "h")
        await g.wait_for("Market")
        await g.type("enter")
        await g.choose("Replay a hand", "Hand 3")
        await g.wait_for("Hand 3 cannot be replayed without market.py")
        await g.type("enter", "escape", "escape", "escape", *TO_THE_FORM)
        await g.wait_for("Chips each")
        assert all(text in g.text for text in ("Who is playing?", "Ann", "Bo", "Cy"))


async def test_a_recap_opens_and_a_rematch_says_what_is_needed(forget_code, no_copies):
    play_night(write(Path("market.py")), moves=None)
    session = resume()
    session.end()
    session.close()
    forget_code()
    async with running() as g:
        await g.type("h")
        await g.wait_for("Market")
        await g.type("enter")
        await g.choose("Recap")
        await g.wait_for("after 3 hands")
        await g.type("r")
        await g.wait_for("draftpoker play market.py")


async def test_a_deal_that_fails_waits_for_the_table(forget_code):
    session = start(write(Path("fragile.py"), FRAGILE))
    session.cancel_hand()
    for player in session.table.players:
        session.change(session.table.with_bot(player.id, "caller"))
    Path("break-the-deal").touch()
    async with running(opening=lambda app: app.sit_down(session)) as g:
        await g.type("n")
        await g.wait_for("The full message and the position are in")
        assert not names_a_card(g.words)
        await g.type("enter")
        await g.wait_for("fragile.py, line 7")
        assert session.table.cancellations == 2
