"""One laptop, many players: who has it, whose cards are open, and who is wanted next."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.view import View
from draftpoker.game.commands import Verb, carry_out
from draftpoker.game.reveal import Reveal
from draftpoker.game.session import Session
from draftpoker.game.turns import next_to_call
from draftpoker.tui.table.bet_choices import BetChooser
from draftpoker.tui.table.choices import CardChooser, Chooser
from draftpoker.tui.table.motions import motions_between, motions_of_deal, motions_of_payment
from draftpoker.tui.table.option_choices import OptionChooser
from draftpoker.tui.table.roster import NameChoice
from draftpoker.tui.table.scene import Motion
from draftpoker.tui.table.states import (
    CardsOpen,
    HandOver,
    HotSeatState,
    OnPhones,
    PublicMove,
    Summoning,
    Waiting,
)
from draftpoker.tui.terminal.input import Debounce


class LookOutOfTurn(NamedTuple):
    seat: int
    when: int
    """How many public events came before it."""


@dataclass
class Laptop:
    """Where the laptop has been in this hand, and what was seen on it."""

    holder: int | None = None
    """Whose cards were open last."""
    called: int | None = None
    """Whom it was last being passed to, until they open their cards."""
    is_in_the_middle: bool = False
    """Whether a move has been keyed in on the open table since then."""
    looks: list[LookOutOfTurn] = field(default_factory=list)
    opened_idly: set[int] = field(default_factory=set)
    """The seats whose cards were last opened and closed with no move made."""
    put_away: dict[int, Cards] = field(default_factory=dict)
    """By seat, the fresh cards that have had their one showing."""
    name_choice: NameChoice | None = None


class HotSeat:
    public: View
    state: HotSeatState
    message: str
    """The answer to the latest key, if it needs one."""
    motions: tuple[Motion, ...]

    _deal_id: str
    _decision_id: str
    """The name of the decision that the chooser is for."""
    _pots_paid: int

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self.session, self.debounce = session, Debounce(clock)
        # After a resume, nobody can be taken to have the laptop still.
        self.laptop = Laptop(session.laptop_holder, is_in_the_middle=True)
        self._enter_state(open_seat=None)

    @property
    def is_solo(self) -> bool:
        return self.session.only_person is not None

    @property
    def private(self) -> View | None:
        return self.state.view if isinstance(self.state, CardsOpen) else None

    @property
    def chooser(self) -> Chooser | None:
        return self.state.chooser if isinstance(self.state, CardsOpen | PublicMove) else None

    @property
    def ending(self) -> Reveal | None:
        return self.state.reveal if isinstance(self.state, HandOver) else None

    @property
    def awaited(self) -> int | None:
        """The seat that the table is waiting for."""
        return None if isinstance(self.state, HandOver) else self.state.awaited

    @property
    def person(self) -> int | None:
        """The seat that is awaited, if someone at the keyboard plays it."""
        awaited = self.awaited
        return awaited if awaited is not None and self.session.is_person(awaited) else None

    @property
    def people(self) -> dict[str, int]:
        """By their own keys, the seats of the people in the hand. Someone alone needs none."""
        players = (
            [] if self.is_solo else map(self.session.player_at, range(len(self.public.stacks)))
        )
        return {
            player.key: seat for seat, player in enumerate(players) if self.session.is_person(seat)
        }

    def may_open(self, seat: int) -> bool:
        """Whether that person's key, or a click on their name, opens their cards just now."""
        choice = self.laptop.name_choice
        if self.ending or self.private:
            return False
        if choice and choice.is_out_of_turn:
            return True
        has_a_phone_to_hand = self.session.player_at(seat).id in self.session.phones.connected
        return seat == self.person and not has_a_phone_to_hand

    @property
    def waits_for_bot(self) -> bool:
        return self.awaited is not None and self.person is None and self._opened is None

    def sync(self) -> None:
        """Catch up with the game. Open cards stay open."""
        before = self.state
        self._enter_state(self._opened.seat if self._opened else None)
        if isinstance(before, CardsOpen) and isinstance(now := self.state, CardsOpen):
            self.state = replace(
                now,
                was_opened_before=before.was_opened_before,
                has_moved=before.has_moved,
                is_remembering=before.is_remembering,
            )

    def catch_up(self) -> None:
        """Take in what was done on phones, without disturbing whoever is at the keyboard."""
        session, before, was = self.session, self.public, self.state
        chooser, decision_id, paid = self.chooser, self._decision_id, self._pots_paid
        if session.deal_id != self._deal_id:
            self._begin_hand()
            return
        if chooser and self._opened and decision_id != session.decision_id(chooser.seat):
            self._enter_state(open_seat=None)  # They moved on their phone, so nobody is here.
        else:
            self.sync()
        state = self.state
        if (
            isinstance(state, CardsOpen | PublicMove)
            and chooser
            and decision_id == self._decision_id
        ):
            state.chooser = chooser
        if isinstance(state, HandOver) and isinstance(was, HandOver):
            state.selected, self.motions = (
                was.selected,
                motions_of_payment(state.reveal.paid[paid:]),
            )
        elif len(self.public.log) >= len(before.log):
            self.motions = motions_between(before, self.public)

    def open(self, seat: int) -> None:
        laptop = self.laptop
        if seat != self.awaited and seat not in self.session.to_act:
            laptop.looks.append(LookOutOfTurn(seat, len(self.public.log)))
        laptop.is_in_the_middle, laptop.called, laptop.name_choice = False, None, None
        self.session.note_opened_on_the_laptop(seat)
        self._enter_state(seat)
        if opened := self._opened:
            opened.was_opened_before = seat in laptop.opened_idly
        laptop.opened_idly.discard(seat)

    def close(self) -> None:
        self.laptop.name_choice = None
        if (opened := self._opened) is None:
            return
        if not opened.has_moved:
            self.laptop.opened_idly.add(opened.seat)
        if opened.chooser is None:
            self.laptop.put_away[opened.seat] = opened.view.fresh
        self._enter_state(open_seat=None)
        if opened.chooser and opened.chooser.is_typing:
            # Or the rest of the amount would pass for all of it.
            self.state = PublicMove(opened.seat, opened.chooser)

    def confirm(self) -> bool:
        """Make the selected move, if there is one."""
        chooser = self.chooser
        if chooser and chooser.action:
            self.play(chooser.action)
            return True
        if chooser and chooser.problem:
            self.message = chooser.problem
            chooser.select(None)
        return False

    def play(self, action: Action) -> None:
        seat, session, before, opened = action.seat, self.session, self.public, self._opened
        session.play(action)
        self.laptop.put_away.pop(seat, None)
        if not session.is_person(seat):
            self.sync()
        else:
            self.debounce.start()
            self.laptop.is_in_the_middle, self.laptop.name_choice = opened is None, None
            self._enter_state(seat if opened and self._stays_open(action) else None)
            if isinstance(self.state, CardsOpen):
                self.state.has_moved = True
        self.motions = motions_between(before, self.public)

    def go_on(self, *, to_the_end: bool = False) -> None:
        """Take a step of the showdown."""
        assert self.ending
        paid_before = len(self.ending.paid)
        self.session.go_on(to_the_end=to_the_end)
        self._pots_paid = len(self.ending.paid)
        self.message, self.motions = "", motions_of_payment(self.ending.paid[paid_before:])
        if self.ending.is_over:
            self.debounce.start()

    def carry_out(self, verb: Verb) -> str:
        """Take back a move or show the winner's cards, and give the news of it."""
        news = carry_out(self.session, verb)
        self._enter_state(open_seat=None)
        return news

    def next_hand(self, choice: int | None = None) -> None:
        self.session.next_hand(choice)
        self._begin_hand()

    def _begin_hand(self) -> None:
        self.laptop = Laptop()
        self.debounce.start()
        self._enter_state(open_seat=None)
        self.motions = motions_of_deal(self.public)

    @property
    def _opened(self) -> CardsOpen | None:
        """The state, if it has cards open that need hiding from the others."""
        return self.state if isinstance(self.state, CardsOpen) and not self.is_solo else None

    def _stays_open(self, action: Action) -> bool:
        """Whether the mover has a card to see at once, or is next to move."""
        session, seat = self.session, action.seat
        has_news = action.kind in ("pass", "give", "choose") and session.has_unseen_card(seat)
        return has_news or next_to_call(session, seat, is_looking=True) == seat

    def _enter_state(self, open_seat: int | None) -> None:
        session, laptop = self.session, self.laptop
        self.public, self.message, self.motions = session.view(), "", ()
        self._decision_id, self._pots_paid = "", len(session.reveal.paid) if session.reveal else 0
        self._deal_id = session.deal_id
        if session.reveal:
            self.state, laptop.name_choice = HandOver(session.reveal), None
            return
        seat = session.only_person if self.is_solo else open_seat
        view = self.public
        if seat is not None:
            look = session.look if self.is_solo else session.look_on_the_laptop
            view, laptop.holder = look(seat), seat
        awaited = next_to_call(session, laptop.holder, is_looking=seat is not None)
        if seat is None and self._is_still_on_its_way():
            awaited = laptop.called
        assert awaited is not None
        chooser = self._chooser_for(view, awaited)
        self._decision_id = session.decision_id(awaited) if chooser else ""
        if seat is not None:
            fresh = Counter(view.fresh) - Counter(laptop.put_away.get(seat, ()))
            news = session.secret_news(seat)
            self.state = CardsOpen(seat, view, awaited, chooser, tuple(fresh.elements()), news)
        elif chooser:
            self.state = PublicMove(awaited, chooser)
        elif session.is_on_a_phone(awaited):
            quiet = [s for s in session.to_act if session.player_at(s).id in session.phones.quiet]
            self.state = OnPhones(quiet[0] if quiet else awaited)
        elif session.is_person(awaited):
            self.state, laptop.called = Summoning(awaited), awaited
        else:
            self.state = Waiting(awaited)

    def _is_still_on_its_way(self) -> bool:
        """Whether the laptop is being passed to someone, which no phone's move may change."""
        session, seat = self.session, self.laptop.called
        if seat is None or seat not in session.to_act or not session.phones.players:
            return False
        return session.is_person(seat) and not session.is_on_a_phone(seat)

    def _chooser_for(self, view: View, awaited: int) -> Chooser | None:
        decision, session = view.decision, self.session
        if decision is None or decision.seat != awaited or not session.is_person(awaited):
            return None
        if session.has_unseen_card(awaited) or (
            view.seat != awaited and session.is_on_a_phone(awaited)
        ):
            return None
        if decision.options:
            return OptionChooser(view, decision)
        return (BetChooser if decision.is_bet else CardChooser)(view, decision)
