"""Whole screens, drawn on a canvas that notices what is drawn over or cut off."""

import sys
from functools import cache
from itertools import groupby

import pytest
from textual.geometry import Region

from draftpoker import Hand
from draftpoker.cli.common import rules_from
from draftpoker.game.draft_grid import draft_grid
from draftpoker.tui.replay.grid import draw_grid
from draftpoker.tui.table.paint.window import draw_scene
from draftpoker.tui.table.scenes.director import scene_of
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Appearance, Canvas
from tests.tui.driving import HUGE, LARGE, NAMES, SMALL
from tests.tui.painting import hand_of, hotseat_at, up_to

SIZES = [SMALL, (91, 27), (100, 30), LARGE, (132, 43), (160, 45), HUGE, (240, 30), (80, 60)]
GAMES = {"yoker": 8, "five-card-draft": 10, "anaconda": 7, "yoker-board": 6, "snake-draft": 6}
THINGS = {
    *("draw_plate", "draw_row", "draw_packs", "_draw_slot", "draw_chips"),
    *("draw_big", "draw_slab", "_draw_summary", "_draw_banner", "_draw_cell"),
}
"""Painters of one thing, whose own parts may lie on each other."""
BACKGROUNDS = {"draw_cloth", "draw_confetti"}
MAY_BE_SHORTENED = {"draw_heading", "draw_plate", "_draw_cell", "_draw_summary"}


class WatchedCanvas(Canvas):
    def __init__(self, size, appearance):
        super().__init__(size[0], size[1] - 1, appearance)
        self.faults, self.cards, self._owners = set(), [], {}

    def _claim(self, area, *, is_fill=False):
        frames, frame = [], sys._getframe(2)
        while frame:
            frames.append(frame)
            frame = frame.f_back
        names = [frame.f_code.co_name for frame in frames]
        thing = next((f for f in reversed(frames) if f.f_code.co_name in THINGS), None)
        if BACKGROUNDS & set(names) or (is_fill and not thing):
            return
        owner = thing or next(f for f in frames if "canvas.py" not in f.f_code.co_filename)
        name = owner.f_code.co_name
        if not self.area.contains_region(area):
            self.faults.add(f"{name} is off the screen")
        for cell in ((x, y) for x in range(*area.column_span) for y in range(*area.line_span)):
            before, line = self._owners.get(cell, (owner, owner.f_lineno))
            if before is not owner or (not thing and line != owner.f_lineno):
                self.faults.add(f"{name} is on {before.f_code.co_name}")
            self._owners[cell] = owner, owner.f_lineno

    def fill(self, area, *arguments):
        self._claim(area, is_fill=True)
        super().fill(area, *arguments)

    def paste(self, picture, left, top):
        self._claim(picture.area.translate((left, top)))
        self.cards.append((picture.strip(0).text[:3].strip(), picture.area.height))
        super().paste(picture, left, top)

    def dots(self, x, half_row, rows, inks):
        for down, row in enumerate(rows, start=half_row):
            if inked := [across for across, dot in enumerate(row, start=x) if dot in inks]:
                self._claim(Region(inked[0], down // 2, inked[-1] + 1 - inked[0], 1))
        super().dots(x, half_row, rows, inks)

    def _put_run(self, x, y, span):
        self._claim(Region(x, y, len(span.text), 1))
        return super()._put_run(x, y, span)

    def _put(self, x, y, glyph, cells, span):
        writer = sys._getframe(2).f_code.co_name
        if glyph == "…" and "…" not in span.text and writer not in MAY_BE_SHORTENED:
            self.faults.add(f"{writer} cuts {span.text!r}")
        self._claim(Region(x, y, cells, 1))
        super()._put(x, y, glyph, cells, span)


def watched(scene, size, *, large=False):
    canvas = WatchedCanvas(size, Appearance(large_private_cards=large))
    draw_scene(canvas, scene)
    return canvas


@cache
def scenes_of(source, players):
    """The felt and a private screen in each kind of phase's last round, and the showdown."""
    record, scenes = hand_of(source, players, 1, folding=0), []
    hand, phases = record.replay(0), []
    for action in record.actions:
        phases.append((hand.view().phase_index, type(hand.view().phase)))
        hand.play(action)
    runs = [[step for step, _ in run] for _, run in groupby(enumerate(phases), lambda e: e[1])]
    first_and_last = {(phases[run[0]][1], at < 2): run for at, run in enumerate(runs)}
    for run in first_and_last.values():
        hotseat = hotseat_at(up_to(record, run[len(run) // 2]))
        for step in (lambda h: None, lambda h: h.open(h.awaited), lambda h: h.close()):
            step(hotseat)
            if hotseat.chooser:
                hotseat.chooser.select(0)
            scenes.append(scene_of(hotseat))
    hotseat = hotseat_at(record)
    for _ in range(2):
        hotseat.go_on()
    scenes.append(scene_of(hotseat))
    hotseat.go_on(to_the_end=True)
    return [*scenes, scene_of(hotseat)]


def faults_of(source, players, sizes):
    faults = {}
    for size in sizes:
        for at, scene in enumerate(scenes_of(source, players)):
            for large in {False, hasattr(scene, "hide")}:
                for fault in watched(scene, size, large=large).faults:
                    faults[fault] = size, at
        canvas = WatchedCanvas(size, Appearance())
        grid = draft_grid(hand_of(source, players, 1, folding=0).replay())
        draw_grid(canvas, canvas.area.shrink((2, 1, 0, 1)), grid, [palette.GOLD] * players)
        faults |= dict.fromkeys(canvas.faults, size)
    return faults


@pytest.mark.slow
@pytest.mark.parametrize("source", GAMES)
@pytest.mark.sweep(1)
def test_nothing_overlaps_or_is_cut_off(source):
    for players in range(2, GAMES[source] + 1):
        others = SIZES[1:3] + SIZES[4:]
        sizes = [SMALL, LARGE, others[players % len(others)]]
        assert faults_of(source, players, sizes) == {}, players


def test_the_canvas_notices():
    scene = scenes_of("five-card-draft", 10)[-1]
    assert watched(scene, (50, 14)).faults


def heights_of(cards, scene, **options):
    faces = {str(card)[0].replace("T", "10") + "♣♦♥♠"[card.suit] for card in cards}
    return [rows for index, rows in watched(scene, LARGE, **options).cards if index in faces]


@pytest.mark.parametrize("source", ["five-card-draft", "yoker", "anaconda"])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_a_secret_card_is_small_and_an_upcard_large(source):
    record = hand_of(source, 5, 1, folding=0)
    for steps in range(0, len(record.actions), 7):
        hotseat = hotseat_at(up_to(record, steps))
        felt, seat = scene_of(hotseat), hotseat.awaited
        hotseat.open(seat)
        view, private = hotseat.private, scene_of(hotseat)
        upcards = [card for at in view.live if at != seat for card in view.upcards[at]]
        secrets = {*view.cards, *view.decision.cards} - {*view.flop, *view.upcards[seat]}
        assert (
            max(heights_of(secrets, private)) <= 4 < max(heights_of(secrets, private, large=True))
        )
        for scene in (felt, private):
            heights = heights_of(upcards, scene)
            assert len(heights) == len(upcards) and min(heights, default=5) >= 5


def test_a_large_pot_keeps_every_stack_of_its_chips():
    rules = rules_from("five-card-draft").changed({"ante": 37})
    hand = Hand(rules, [37] * 5, "", players=NAMES[:5])
    while not hand.finished:
        hand.play(hand.decision(hand.turn).actions[0])
    hotseat = hotseat_at(hand.record)
    hotseat.go_on()
    for size in SIZES:
        canvas = watched(scene_of(hotseat), size)
        dots = {canvas.dot_at(x, y) for x in range(size[0] - 1) for y in range(2 * size[1])}
        assert all(dots & set(chip) for chip in palette.CHIPS), size


def test_snake_drafts_upcards_are_as_tall_as_five_card_drafts():
    for players in range(2, 7):
        heights = []
        for source in ("five-card-draft", "snake-draft"):
            record = hand_of(source, players, 1, folding=0)
            hotseat = hotseat_at(up_to(record, len(record.actions) - 1))
            upcards = [card for cards in hotseat.public.upcards for card in cards]
            heights.append(min(5, *heights_of(upcards, scene_of(hotseat))))
        assert heights[1] >= heights[0] == 5
