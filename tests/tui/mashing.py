"""Random keys, clicks, pastes and resizes, with a watch kept on whose cards are showing."""

import re
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from textual import events

from draftpoker.engine.cards.card import face
from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.games import Game
from draftpoker.tui.home.screen import Home
from draftpoker.tui.lessons.screen import LessonScreen
from draftpoker.tui.setup.rules_editor import RulesEditor
from draftpoker.tui.table.screen import TableScreen
from draftpoker.tui.terminal.widgets.dialogs import Prompt
from draftpoker.tui.terminal.widgets.form import Form
from tests.example_games import NAMES, example
from tests.random_play import random_action, random_rules
from tests.tui.driving import OWN_KEY, SMALL, running, table_of
from tests.twins import cards_seen

PLAYING = [OWN_KEY, "space", "enter", "enter", "right", "1", "2", "c", "n", "r", "o"]
KEYS = [
    *"abcdefghijklmnpqrstuvwxyzFQ0123456789+-=/<?[.é山",
    *("escape", "escape", "tab", "shift+tab", "backspace", "delete", "home", "end", "pagedown"),
    *("up", "down", "down", "down", "left", "right", "enter", "f1", "ctrl+c", "ctrl+p", "ctrl+a"),
]
PASTES = ["Bo[/]", "\x1b[31m", "a\nb", "9" * 500, "👩‍👩‍👧", "", "'; DROP TABLE games; --", "\u202e"]
SIZES = [(20, 5), (79, 24), (80, 23), (80, 24), (80, 24), (97, 31), (110, 34), (131, 41), (200, 60)]


def stood_for(view, hands):
    """What the jokers play as, in each of these sets of cards."""
    scored = [view.rules.scorer.score(cards, view.board) for cards in hands if cards]
    return {role for hand in scored for made in hand.made for role in made.wild_roles}


def check_privacy(g):
    """Every card on the table screen is one that the person holding the laptop has seen."""
    if not isinstance(g.app.screen, TableScreen) or g.app.is_too_small:
        tables = [each for each in g.app.screen_stack if isinstance(each, TableScreen)]
        assert all(each.hotseat.private is None or each.hotseat.is_solo for each in tables)
        return
    hotseat, view, ending = g.hotseat, g.hotseat.public, g.hotseat.ending
    viewer = hotseat.private.seat if hotseat.private else None
    assert viewer is None or hotseat.is_solo or f"Only {view.players[viewer]} should" in g.text, (
        g.text
    )
    turned, shown_off = (ending.turned, ending.shown_off) if ending else ((), ())
    own = hotseat.private.cards or () if hotseat.private else ()
    action = hotseat.chooser.action if hotseat.chooser else None
    if action and action.card:
        own += (action.card,)
    cards = cards_seen(g.session._hand.record, viewer, turned) | set(shown_off)
    cards |= stood_for(view, [own, shown_off, *(view.shown[seat] for seat in turned)])
    assert set(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]|Jk★", g.text)) <= set(map(face, cards)), g.text


async def mash_once(g, rng):
    roll, app = rng.random(), g.app
    app.clock.now += rng.choice([0, 0.3, 2, 2])
    if roll < (0.3 if app.is_too_small else 0.01):
        await g.pilot.resize_terminal(*rng.choice(SIZES))
    elif roll < 0.02:
        app.post_message(events.Paste(rng.choice(PASTES)))
    elif roll < 0.025:
        app.post_message(events.AppBlur())
    elif roll < 0.04 and type(app.screen) is TableScreen:
        # Mashing alone seldom finishes a hand, and much of the game lies beyond that.
        g.hotseat.close()
        while g.session.turn is not None:
            g.hotseat.play(random_action(g.session._hand, rng))
        g.table.conceal()
    elif roll < 0.17:
        x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
        for kind in (events.MouseDown, events.MouseUp) * rng.choice([1, 1, 2]):
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    else:
        leaving = 0.18 if isinstance(app.screen, Form | Prompt) else 0.3  # They have more to try.
        if roll < leaving and not isinstance(app.screen, TableScreen | Home):
            g.send("escape")
        is_playing = isinstance(app.screen, TableScreen) and roll < 0.8
        # Several at once, as from a hand laid on the keyboard.
        for _ in range(rng.choice([1, 1, 1, 4])):
            key = rng.choice(PLAYING if is_playing else KEYS)
            g.send((g.key_of(g.hotseat.awaited or 0) or "w") if key == OWN_KEY else key)
    await g.pilot.pause(0)
    await g.keys_taken()


async def check_way_home(g):
    await g.pilot.resize_terminal(*SMALL)
    for _ in range(30):
        if isinstance(g.app.screen, Home):
            return
        if isinstance(g.app.screen, LessonScreen):
            await g.type("right", "q", "y")
        elif isinstance(g.app.screen, TableScreen):
            await g.type("right", "q", "down", "down", "enter")
        else:
            await g.type("escape")
    raise AssertionError(f"No way home from:\n{g.text}")


@patch("ifaddr.get_adapters", list)  # A key may ask for phones, and must find no network.
async def mash(rng, inputs):
    """One run of the program, from a random table or the home screen. Gives the screens seen."""
    rules, seats = random_rules(rng)
    if rng.random() < 0.25:
        rules, seats = example(rng.choice(NAMES)), rng.randint(2, 5)
    bots = rng.choice([0, 0, seats - 1, rng.randrange(seats)])
    table = table_of(rules, seats - bots, ["casual"] * bots, rng.choice([5, 100, 10**9]), seed=1)
    if rng.random() < 0.3:  # So that the night may end.
        table = replace(table, ending="hands", hand_limit=2)
    if rng.random() < 0.3:
        others = [Game(example(name)) for name in rng.sample(NAMES, 2)]
        games = [*table.games, *(game for game in others if can_seat(game.rules, seats))]
        table = replace(table.with_games(games), rotate_every=rng.choice([0, 0, 1]))
    seen = Counter()
    openings = [
        None,
        lambda app: app.learn(),
        lambda app: app.set_up(table, asks_for_game=False),
        lambda app: app.push_screen(RulesEditor(rules, seats)),
    ]
    start = {"table": table} if rng.random() < 0.6 else {"opening": rng.choice(openings)}
    async with running(**start, introductions=True) as g:
        g.app.exit = lambda: None  # Quitting would end the test.
        for _ in range(inputs):
            await mash_once(g, rng)
            check_privacy(g)
            seen[g.showing] += 1
        await check_way_home(g)
    return seen
