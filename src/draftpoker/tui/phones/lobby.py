"""The code to scan, the same address as text, and who has joined."""

from functools import lru_cache
from typing import ClassVar

import segno
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from draftpoker.phones.address import PhonesError
from draftpoker.phones.room import Room
from draftpoker.phones.service import Service
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.bitmaps import Bitmap, enlarged
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import draw_buttons
from draftpoker.tui.terminal.drawing.spans import Span
from draftpoker.tui.terminal.widgets.dialogs import Menu
from draftpoker.tui.terminal.widgets.keys import button, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

SECONDS_BEFORE_ADVICE = 20
_QUIET_ZONE = 3
"""The margin round a QR code, in modules: the most that fits 24 rows."""
_WIDEST = 120
_ADVICE = (
    "Nothing opens? Put the phones on this laptop's Wi-Fi, not a guest network. Turn off any VPN, "
    "and let Python through the firewall. Or join everyone to one phone's hotspot."
)
_START = key("enter,escape,j", "back", "go on", "Go to the table")
_OTHER_ADDRESS = key("a", "other_address", "another address", "Try this laptop's next address")
_RELEASE = key("r", "release", "release a phone", "Take someone's cards off a phone")
_STOP = key("x", "stop", "stop using phones", "Stop serving phones, and play hot seat")


class Lobby(GameScreen[bool]):
    """It gives True if the table has had enough of phones."""

    BINDINGS: ClassVar[list[BindingType]] = [_START, _RELEASE, _OTHER_ADDRESS, _STOP]

    def __init__(self, service: Service, room: Room) -> None:
        super().__init__()
        self._service, self._room, self._advice = service, room, ""
        self._has_other_addresses = bool(service.other_addresses())
        self._has_phones = bool(room.held)

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def on_mount(self) -> None:
        self.set_timer(SECONDS_BEFORE_ADVICE, self._advise)

    def catch_up(self) -> None:
        """Show who has joined, and offer to release a phone if there is one."""
        now = bool(self._room.held), bool(self._service.other_addresses())
        if now != (self._has_phones, self._has_other_addresses):
            self._has_phones, self._has_other_addresses = now
            self.refresh_bindings()
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == _RELEASE.action:
            return bool(self._room.held)
        return action != _OTHER_ADDRESS.action or self._has_other_addresses

    def action_back(self) -> None:
        if not self.app.is_key_held:  # The Enter that left setup may still be down.
            self.leave()

    def action_stop(self) -> None:
        self.leave(True)

    @work(exclusive=True)
    async def action_release(self) -> None:
        people = self._room.session.table.people
        items = [(each.name, each) for each in people if each.id in self._room.held.values()]
        note = "They play on the laptop, until a phone asks for their seat."
        menu = Menu("Release whose phone?", items, note, has_default=False)
        if player := await self.app.push_screen_wait(menu):
            self._room.release(player.id)

    async def action_other_address(self) -> None:
        try:
            await self._service.move_to_the_next_address()
        except PhonesError as error:
            self._advice = str(error)
        self.redraw()

    def _advise(self) -> None:
        if not self._service.server.has_been_reached:
            self._advice = _ADVICE + " Or press a." * self._has_other_addresses
            self.redraw()

    def _paint(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        url = self._service.server.url
        area = canvas.area.shrink((max(0, height - 44) // 2, max(1, (width - _WIDEST) // 2)) * 2)
        title, rest = area.split_horizontal(1)
        middle, foot = rest.split_horizontal(-4)
        heading = "Scan this with your phone's camera, and tap your name"
        canvas.write(0, title.y, heading, align="centre", colour=palette.GOLD, bold=True)
        code, people = middle.split_vertical(_draw_code(canvas, middle, url) + 3)
        self._draw_people(canvas, people.shrink((1, 0, 0, 0)))
        address = [Span("Or type  ", palette.MUTED), Span(url, bold=True)]
        canvas.write(code.x, foot.y, *address, width=area.width)
        label = "Start without the others" if self._room.session.phones.is_gathering else "Go on"
        draw_buttons(canvas, foot.shrink((1, 0, 0, 0)), [button(_START, label, "urged")], "centre")

    def _draw_people(self, canvas: Canvas, area: Region) -> None:
        phones, people = self._room.session.phones, self._room.session.table.people
        rows = min(len(people), area.height - 6)
        for y, player in enumerate(people[:rows], start=area.y):
            status = Span("not yet", palette.MUTED)
            if player.id in phones.connected:
                status = Span("on a phone", palette.GOOD, bold=True)
            elif player.id in self._room.held.values():
                status = Span("phone is quiet", palette.BAD)
            canvas.write(area.x, y, player.name, colour=palette.player_colour(player.id), bold=True)
            canvas.write(area.x + 15, y, status)
        words = "Anyone without a phone plays on the laptop."
        if phones.is_gathering:
            asks = " The laptop asks about each phone." * self._room.session.has_begun
            words = f"Play starts when everyone has joined.{asks} {words}"
        else:
            words += " Someone new is added with t, between hands."
        advice = "" if self._service.server.has_been_reached else self._advice
        colour = palette.GOLD if advice else palette.MUTED
        canvas.write_wrapped(area.shrink((rows + 1, 0, 0, 0)), advice or words, colour=colour)


@lru_cache(maxsize=4)
def _modules(url: str) -> Bitmap:
    code = segno.make(url, error="l", micro=False)
    rows = code.matrix_iter(border=_QUIET_ZONE)
    return ["".join("#" if dark else "-" for dark in row) for row in rows]


def _draw_code(canvas: Canvas, area: Region, url: str) -> int:
    """Draw the QR code as large as it fits, and give its width."""
    modules, inks = _modules(url), {"#": palette.BLACK, "-": palette.CARD}
    side, room = len(modules), min(2 * area.height, area.width - 36)
    # Without half blocks a module takes two whole cells, which is an even scale.
    step = 2 if canvas.appearance.ascii_only else 1
    scale = room // (side * step) * step
    if not scale:
        words = "The code needs a larger window here. Type the address below."
        canvas.write_wrapped(area._replace(y=area.y + 1, width=side), words, colour=palette.MUTED)
        return side
    canvas.dots(area.x, 2 * area.y, enlarged(modules, scale), inks)
    return side * scale
