"""One laptop, many players: whose cards are open, and what a key does to the game."""

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.view import View
from draftpoker.session import Session
from draftpoker.tui.choices import Chooser


class HotSeat:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.public: View = session.view()
        self.private: View | None = None
        """The view of whoever has their cards open. The only secret that a screen ever gets."""
        self.chooser: Chooser | None = None
        self.lingering = False
        """The open cards are of someone whose turn has ended by taking the stock's top card."""
        self.remembering = False
        """The open player is reading their memory of the draft."""
        self.message = ""
        self._put_away: dict[int, int] = {}
        """By seat, how many of its fresh cards have had their one showing."""
        self.sync()

    @property
    def is_solo(self) -> bool:
        return self.session.only_person is not None

    @property
    def person(self) -> int | None:
        """The seat whose player the game is waiting for."""
        turn = self.session.turn
        return turn if turn is not None and self.session.is_person(turn) else None

    @property
    def fresh(self) -> Cards:
        """The open player's new cards, less any that have had their one showing."""
        if self.private is None or self.private.seat is None:
            return ()
        return self.private.fresh[self._put_away.get(self.private.seat, 0) :]

    @property
    def waits_for_bot(self) -> bool:
        return self.session.turn is not None and self.person is None and not self.lingering

    def sync(self, open_seat: int | None = None) -> None:
        """Catch up with the game, with every hand closed but `open_seat`'s or a lone player's."""
        session, person = self.session, self.person
        self.public = session.view()
        if self.is_solo:
            open_seat = session.only_person
        if self.public.outcome:
            open_seat = None
        self.private = None if open_seat is None else session.look(open_seat)
        self.lingering = not self.is_solo and open_seat not in (None, person)
        self.remembering &= self.private is not None
        self.message, self.chooser = "", None
        view = self.private or self.public
        if person is not None and view.decision and not session.has_unseen_card(person):
            self.chooser = Chooser(view, view.decision)

    def open(self) -> None:
        if self.private is None and self.person is not None:
            self.sync(self.person)

    def close(self) -> None:
        if self.private and not self.is_solo:
            if self.lingering and self.private.seat is not None:
                self._put_away[self.private.seat] = len(self.private.fresh)
            self.sync()

    def confirm(self) -> bool:
        """Make the selected move, if there is one."""
        try:
            action = self.chooser.confirmed() if self.chooser else None
        except IllegalActionError as error:
            self.message = str(error)
            if self.chooser:
                self.chooser.select(None)
            return False
        if action:
            self.play(action)
        return action is not None

    def play(self, action: Action) -> None:
        seat = action.seat
        was_open = self.private is not None and self.private.seat == seat
        self.session.play(action)
        self._put_away.pop(seat, None)
        self.remembering &= not was_open
        took_stock = action.kind == "pass" and self.session.has_unseen_card(seat)
        self.sync(seat if was_open and (self.person == seat or took_stock) else None)

    def undo(self) -> None:
        self.session.undo()
        self.sync()

    def next_hand(self) -> None:
        self.session.next_hand()
        self._put_away.clear()
        self.sync()
