"""One laptop, many players: who has it, whose cards are open, and who is wanted next."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.view import View
from draftpoker.game.session import Session
from draftpoker.tui.table.bet_choices import BetChooser
from draftpoker.tui.table.choices import CardChooser, Chooser
from draftpoker.tui.table.ending import Reveal
from draftpoker.tui.table.guard import Guard
from draftpoker.tui.table.motions import motions_between, motions_of_deal, motions_of_payment
from draftpoker.tui.table.scene import Motion
from draftpoker.tui.table.turns import next_to_call


class LookOutOfTurn(NamedTuple):
    seat: int
    when: int
    """How many public events came before it."""


class HotSeat:
    ending: Reveal | None
    holder: int | None
    """Whose cards were open last."""
    is_in_the_middle: bool
    """Whether a move has been keyed in on the open table since then."""
    looks: list[LookOutOfTurn]
    was_opened_before: bool
    """Whether the open cards were last opened, and closed again, with no move made."""
    _open_seat: int | None
    _is_idle: bool
    """Whether no move has been made since the cards were opened."""
    _opened_idly: set[int]
    _put_away: dict[int, Cards]
    """By seat, the fresh cards that have had their one showing."""

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self.session, self.guard = session, Guard(clock)
        self.public: View = session.view()
        self.private: View | None = None
        """The view of whoever has their cards open. The only secret that a scene is made from."""
        self.called: int | None = None
        """The seat that the table is waiting for."""
        self.chooser: Chooser | None = None
        self.is_remembering = False
        """The open player is reading their memory of the draft."""
        self.message = ""
        self.motions: tuple[Motion, ...] = ()
        self._begin_hand()

    @property
    def is_solo(self) -> bool:
        return self.session.only_person is not None

    @property
    def person(self) -> int | None:
        """The seat that is called, if someone at the keyboard plays it."""
        called = self.called
        return called if called is not None and self.session.is_person(called) else None

    @property
    def waits_for_bot(self) -> bool:
        return self.called is not None and self.person is None and self._open_seat is None

    @property
    def fresh(self) -> Cards:
        """The open player's new cards, less any that have had their one showing."""
        if self.private is None or self.private.seat is None:
            return ()
        seen = self._put_away.get(self.private.seat, ())
        return tuple((Counter(self.private.fresh) - Counter(seen)).elements())

    def sync(self) -> None:
        """Catch up with the game."""
        session = self.session
        self.public = session.view()
        looker = session.only_person if self.is_solo else self._open_seat
        if self.public.outcome:
            self.ending = self.ending or Reveal(self.public)
            looker = self._open_seat = None
        else:
            self.ending = None
        self.private = None if looker is None else session.look(looker)
        self.holder = self.holder if looker is None else looker
        self.called = next_to_call(session, self.holder, is_looking=looker is not None)
        self.is_remembering = self.is_remembering and looker is not None
        self.message, self.motions, self.chooser = "", (), self._new_chooser()

    def open(self, seat: int) -> None:
        self.was_opened_before = seat in self._opened_idly
        self._opened_idly.discard(seat)
        if seat != self.called and seat not in self.session.to_act:
            self.looks.append(LookOutOfTurn(seat, len(self.public.log)))
        self._is_idle = True
        self._open_seat, self.is_in_the_middle = seat, False
        self.sync()

    def close(self) -> None:
        seat, chooser = self._open_seat, self.chooser
        if seat is None:
            return
        if self._is_idle:
            self._opened_idly.add(seat)
        if chooser is None and self.private:
            self._put_away[seat] = self.private.fresh
        self._open_seat = None
        self.guard.hand_over()
        self.sync()
        if chooser and chooser.is_typing:  # Or the rest of the amount would pass for all of it.
            self.chooser = chooser

    def confirm(self) -> bool:
        """Make the selected move, if there is one."""
        chooser = self.chooser
        if chooser and chooser.action:
            self.play(chooser.action)
            return True
        if chooser and chooser.problem:
            self.message = chooser.problem.removesuffix(" Esc clears it.")
            chooser.select(None)
        return False

    def play(self, action: Action) -> None:
        seat, session, before = action.seat, self.session, self.public
        session.play(action)
        self._put_away.pop(seat, None)
        if session.is_person(seat):
            self.guard.hand_over()
            self.is_in_the_middle = self._open_seat is None
            self.is_remembering = self.was_opened_before = self._is_idle = False
        has_news = action.kind in ("pass", "give") and session.has_unseen_card(seat)
        if seat != self._open_seat or not (has_news or self._is_wanted_again(seat)):
            self._open_seat = None
        self.sync()
        self.motions = motions_between(before, self.public)

    def go_on(self, *, to_the_end: bool = False) -> None:
        """A step of the showdown."""
        assert self.ending
        paid_before = len(self.ending.paid)
        if to_the_end:
            self.ending.skip()
        else:
            self.ending.go_on()
        self.message, self.motions = "", motions_of_payment(self.ending.paid[paid_before:])
        if self.ending.is_over:
            self.guard.hand_over()

    def show_winners_cards(self) -> None:
        assert self.ending
        [winner] = self.public.live
        self.session.keep_last_move()
        self.ending.shown_off, self.ending.selected = self.session.view(winner).cards or (), None

    def undo(self) -> None:
        self.session.undo()
        self._open_seat = None
        self.guard.hand_over()
        self.sync()

    def next_hand(self) -> None:
        self.session.next_hand()
        self._begin_hand()
        self.guard.hand_over()
        self.motions = motions_of_deal(self.public)

    def _begin_hand(self) -> None:
        self.ending = self.holder = self._open_seat = None
        self.was_opened_before = self._is_idle = self.is_in_the_middle = False
        self.looks, self._opened_idly, self._put_away = [], set(), {}
        self.sync()

    def _is_wanted_again(self, seat: int) -> bool:
        return next_to_call(self.session, seat, is_looking=True) == seat

    def _new_chooser(self) -> Chooser | None:
        view = self.private or self.public
        if view.decision is None or view.decision.seat != self.person:
            return None
        if self.person is not None and self.session.has_unseen_card(self.person):
            return None
        kind = BetChooser if view.decision.is_bet else CardChooser
        return kind(view, view.decision)
