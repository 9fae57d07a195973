"""A hot seat and its pictures with no application round them, which is far quicker."""

from random import Random

from draftpoker import Hand
from draftpoker.cli.common import rules_from
from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.saved_games import Unsaved
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.paint.window import draw_scene
from draftpoker.tui.table.scenes.director import scene_of
from draftpoker.tui.terminal.drawing.canvas import Appearance, Canvas
from tests.tui.driving import NAMES, SMALL

PLAIN = Appearance()


def hotseat_at(record, bots=()):
    table, hand = Table.around(record, bots), record.replay()
    return HotSeat(
        Session(Unsaved(Database()), table.settle(hand) if hand.finished else table, hand),
        lambda: 0,
    )


def painted(hotseat, size=SMALL, progress=1, appearance=PLAIN):
    """The footer has the last row."""
    canvas = Canvas(size[0], size[1] - 1, appearance)
    draw_scene(canvas, scene_of(hotseat), progress)
    return canvas


def text_of(canvas):
    return "\n".join(canvas.strip(y).text.rstrip() for y in range(canvas.area.height))


def cells_of(canvas):
    """Everything about a picture: its text, its colours and its places to click."""
    return [list(canvas.strip(y)) for y in range(canvas.area.height)], canvas.hotspots


def played_out(hand, rng, folding=0.3):
    while (seat := hand.turn) is not None:
        actions = hand.decision(seat).actions
        action = rng.choice(actions)
        hand.play(actions[1] if action.kind == "fold" and rng.random() >= folding else action)
    return hand.record


def hand_of(source, players, seed, folding=0.3):
    rules, rng = rules_from(source), Random(seed)
    hand = Hand(rules, [100] * players, rules.shuffled_deck(rng), players=NAMES[:players])
    return played_out(hand, rng, folding)


def up_to(record, steps):
    return record._replace(actions=record.actions[:steps])
