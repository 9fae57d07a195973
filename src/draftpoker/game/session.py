"""A game in progress: the table, its hand, its bots, and the saving of every change.

Every change to a game that people are playing is made here. Screens get views from it.
"""

import secrets
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from draftpoker.bots.base import Bot, BotError
from draftpoker.bots.registry import bot_label
from draftpoker.engine.actions import Action
from draftpoker.engine.errors import DesignError, DraftPokerError, TableError
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.player import Player
from draftpoker.engine.table import Table
from draftpoker.engine.view import View
from draftpoker.game.bot_seats import BotSeats
from draftpoker.game.dealing import automatic_show, deal
from draftpoker.game.looks import Looks
from draftpoker.game.mistakes import hand_at, keep_for_designer
from draftpoker.game.own_keys import with_own_keys
from draftpoker.game.phones_in_use import PhonesInUse
from draftpoker.game.resuming import resumed
from draftpoker.game.reveal import Reveal
from draftpoker.game.seats import Seat, seats_of
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_rows import played_again
from draftpoker.store.database.last_group import usual_keys
from draftpoker.store.database.playtests import Opinion, Timing
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.files.kept_code import keep_code
from draftpoker.store.files.supplied import SuppliedFile
from draftpoker.text.games import title_of_hand
from draftpoker.text.lines import Line
from draftpoker.text.memory import secret_news


class UndoError(DraftPokerError):
    """There is nothing that can fairly be taken back."""


class _Checkpoint(NamedTuple):
    """The moment before a person's latest action."""

    table: Table
    steps: int
    undo_barrier: int


class Session:
    _hand: Hand
    _checkpoint: _Checkpoint | None
    _looks: Looks
    _has_shown_the_end: bool
    _timing: Timing
    _last_move: float
    reveal: Reveal | None
    """Once the hand is over, how much of its result the table has been shown."""
    _only_person: int | None
    title: str
    """That of the game in play."""

    def __init__(
        self,
        saved: SavedGame,
        table: Table,
        hand: Hand,
        own_bots: Mapping[str, Bot] | None = None,
        usual_keys: Mapping[str, str] | None = None,
    ) -> None:
        self.saved, self.table, self._usual_keys = saved, table, usual_keys or {}
        self.warning = ""
        """Why the latest change could not be saved, if it could not."""
        self.is_new = False
        """Whether this table has only just met, and is neither resuming nor playing again."""
        self.phones = PhonesInUse()
        if saved.phones:
            self.phones.restore(saved.phones)
            self.phones.release_those_gone(table)
        self.watchers: list[Callable[[], None]] = []
        """Each is called after every change."""
        self._undos, self._has_unsaved_look = 0, False
        seed = secrets.randbits(64) if table.seed is None else table.seed
        self.bots = BotSeats(own_bots or {}, seed)
        self._begin(hand)

    @classmethod
    def start(
        cls,
        database: Database,
        table: Table,
        own_bots: Mapping[str, Bot] | None = None,
        position: HandRecord | None = None,
    ) -> "Session":
        """A new game, from its first deal or from `position`."""
        saved = SavedGame(database)
        if position:
            hand = hand_at(position, saved.news)
        else:
            table, hand = table.waiting_to_deal() if table.chooser else deal(table, saved.news)
        session = cls(saved, table, hand, own_bots, usual_keys(database))
        session.is_new = True
        if position:
            view = hand.view()
            session._looks.newcomers = {s for s in view.live if view.held[s] > len(view.shown[s])}
        if table.is_yet_to_deal:
            session._save()
        else:
            session._settle_and_save()
        return session

    @classmethod
    def resume(
        cls, database: Database, key: str, supplied: Sequence[SuppliedFile] = ()
    ) -> "Session":
        """A saved game. Its code comes from the kept copies, or from `supplied`."""
        saved = SavedGame(database, key)
        saved.claim()
        try:
            table, hand, seen, has_changed = resumed(saved, supplied)
        except DraftPokerError:
            saved.release()
            raise
        session, timing = cls(saved, table, hand), saved.timing_of(hand.record.number)
        if timing and len(timing.seconds) == len(hand.record.actions) and not has_changed:
            session._timing = timing
        session._looks = Looks(len(hand.stacks), seen)
        if session.reveal and seen and seen.the_result:
            session.reveal.skip()
        is_settled = table.was_cancelled or table.hands_played >= hand.record.number
        if not is_settled and (has_changed or hand.finished or automatic_show(hand)):
            session._settle_and_save()
        elif has_changed:
            session._save()
        return session

    def close(self) -> None:
        self.keep_last_move()
        self.catch_up_on_saving()
        self.saved.release()

    def save_in(self, database: Database) -> None:
        """Write the whole game to another database and go on saving there, or raise why not."""
        before, warning = self.saved.move_to(database), self.warning
        self._save()
        if problem := self.warning:
            self.saved.move_to(before)
            self.warning = warning
            raise StorageError(problem)

    def catch_up_on_saving(self) -> None:
        if self.warning or self._has_unsaved_look or not self.saved.is_up_to_date():
            self._save()

    @property
    def turn(self) -> int | None:
        return self._hand.turn

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._hand.to_act

    @property
    def only_person(self) -> int | None:
        """The seat that needs no curtain. It is fixed for the hand, whoever leaves in it."""
        return None if self.phones.players or self.phones.is_gathering else self._only_person

    @property
    def has_begun(self) -> bool:
        """Whether the night's first move has been made."""
        return bool(
            self.table.hands_played or self.table.cancellations or self._hand.record.actions
        )

    @property
    def deal_id(self) -> str:
        """A name for this deal. The hand's number is not enough: a cancelled one's is reused."""
        cancelled = "x" if self.table.was_cancelled else ""
        return f"{self._hand.record.number}.{self.table.cancellations}{cancelled}"

    @property
    def laptop_holder(self) -> int | None:
        """The seat whose cards were last open on a shared laptop, in this hand."""
        return self._looks.holder

    @property
    def over(self) -> bool:
        return self._hand.finished and self.table.over

    @property
    def has_bots_still_learning(self) -> bool:
        game = self._hand.record.rules, len(self._hand.stacks)
        return any(self.bots.is_still_learning(name, *game) for name in self._bot_names.values())

    @property
    def table_as_shown(self) -> Table:
        """The table, with the chips from before the hand until its result has been shown."""
        if not self.reveal or self.reveal.is_over:
            return self.table
        stacks = dict(zip(self.table.seating, self._hand.record.stacks, strict=True))
        players = (replace(p, stack=stacks.get(p.id, p.stack)) for p in self.table.players)
        return replace(self.table, players=tuple(players))

    def view(self, seat: int | None = None) -> View:
        return self._hand.view(seat)

    def player_at(self, seat: int) -> Player:
        return self.table.player_at(seat)

    def seats(self, awaited: Container[int]) -> tuple[Seat, ...]:
        players = [self.table.player(player_id) for player_id in self.table.seating]
        players = [replace(p, bot=bot_label(p.bot)) if p.bot else p for p in players]
        return seats_of(self.view(), players, self.reveal, awaited, self.phones.quiet)

    def is_person(self, seat: int) -> bool:
        """Whether the seat's moves wait for a person, at the keyboard or on a phone."""
        player = self.player_at(seat)
        return player.bot is None and player.status == "playing"

    def is_on_a_phone(self, seat: int) -> bool:
        return self.is_person(seat) and self.player_at(seat).id in self.phones.players

    def finished_record(self) -> HandRecord:
        assert self._hand.finished and not self._hand.cancelled
        return self._hand.record

    def look(self, seat: int) -> View:
        """A seat's view, for showing to its player. Seeing a new card ends the chance to undo."""
        view = self._hand.view(seat)
        # The peek rule may hide again, after an undo, the picks that this look shows.
        is_rare_peek = view.rules.peek != "any-time" and view.cards is not None
        if self._looks.note(self._hand, seat) or (is_rare_peek and seat != self.only_person):
            self._end_chance_to_undo()
        return view

    def look_on_the_laptop(self, seat: int) -> View:
        """A `look` on a shared laptop. `catch_up_on_saving` keeps it, for a resume."""
        self._has_unsaved_look |= seat != self._looks.holder or self.has_unseen_card(seat)
        self._looks.holder = seat
        return self.look(seat)

    def note_opened_on_the_laptop(self, seat: int) -> None:
        if self.is_on_a_phone(seat):
            self.phones.opened_on_the_laptop.add(self.player_at(seat).id)
            self._tell_watchers()

    def has_unseen_card(self, seat: int) -> bool:
        return self._looks.has_unseen_card(self._hand, seat)

    def secret_news(self, seat: int) -> list[Line]:
        """What the seat's looks have found that it was shown or has lost, until it next moves."""
        return secret_news(self._looks.news(self._hand, seat), self.view())

    def new_cards(self, seat: int) -> int:
        return len(self._hand.view(seat).fresh)

    def decision_id(self, seat: int) -> str:
        """A name for the seat's next decision. Others' moves leave it alone; its own change it."""
        record = self._hand.record
        moves = len([action for action in record.actions if action.seat == seat])
        return f"{self._undos}.{self.deal_id}.{seat}.{moves}"

    def play(self, action: Action) -> None:
        """Make a move. If the game's own code fails, the hand is cancelled, and that is news."""
        before = _Checkpoint(self.table, len(self._hand.record.actions), self._hand.undo_barrier)
        self._play(action)
        if self.is_person(action.seat):
            self._checkpoint = before
        seconds, self._last_move = round(monotonic() - self._last_move, 1), monotonic()
        self._note_time(seconds)
        self._settle_and_save()

    @property
    def can_undo(self) -> bool:
        outcome, checkpoint = self._hand.outcome, self._checkpoint
        if checkpoint is None or (outcome and (outcome.showdown or outcome.cancelled)):
            return False
        return checkpoint.undo_barrier == self._hand.undo_barrier

    @property
    def undoable(self) -> Action:
        """The move that `undo` would take back, less any card or option, which may be secret."""
        if self._checkpoint is None or not self.can_undo:
            raise UndoError("Nothing to undo: a move stands once a card is shown or dealt.")
        move = self._hand.record.actions[self._checkpoint.steps]
        return move._replace(card=None, amount=0 if move.kind == "choose" else move.amount)

    @property
    def undo_id(self) -> str:
        """A name for the move that `undo` would take back, or nothing if there is none."""
        return self.decision_id(self.undoable.seat) if self.can_undo else ""

    def undo(self) -> None:
        """Take back a person's latest move, and whatever bots have done since."""
        seat, checkpoint = self.undoable.seat, self._checkpoint
        assert checkpoint
        self.table = checkpoint.table
        try:
            self._hand.copy()  # This checks that a designer's phases repeat.
            self._hand = played_again(self._hand.record, checkpoint.steps)
        except DesignError as error:
            self._cancel_for(error)
            self._settle_and_save()
            return
        self._timing = self._timing._replace(seconds=self._timing.seconds[: checkpoint.steps])
        self._looks.note_undo(self._hand, seat)
        self._checkpoint = self.reveal = None
        self._undos += 1
        self._save()

    def keep_last_move(self) -> None:
        """End the chance to undo. A hand that was won by that move is then finished for good."""
        was_provisional = self._hand.finished and self.can_undo
        self._checkpoint = None
        if was_provisional:
            self._save()

    def go_on(self, *, to_the_end: bool = False) -> None:
        """Take a step of the showdown."""
        assert self.reveal
        if to_the_end:
            self.reveal.skip()
        else:
            self.reveal.go_on()
        if self.reveal.is_over:
            self._save()  # Or a resume would turn the hands over again.
        else:
            self._tell_watchers()

    @property
    def may_show_cards(self) -> int | None:
        """The seat of a person who has won by folds, and has not shown their cards."""
        winner, *others = self.view().live
        is_hidden = self.reveal is not None and not others and not self.reveal.shown_off
        return winner if is_hidden and self.is_person(winner) else None

    def show_winners_cards(self) -> None:
        assert self.reveal and self.may_show_cards is not None
        self.keep_last_move()
        self.reveal.shown_off = self.view(self.may_show_cards).cards or ()
        self._tell_watchers()

    def next_hand(self, choice: int | None = None) -> None:
        """Deal. `choice` is the place of the game that the dealer has chosen."""
        assert self._hand.finished
        self.keep_last_move()
        if not self._hand.cancelled:
            self._show_bots_the_ending()
        self.table, hand = deal(self.table, self.saved.news, choice)
        self._begin(hand)
        self._settle_and_save()

    def change(self, table: Table) -> None:
        """Seat, rename or stake people differently."""
        self.table, self._checkpoint = table, None
        self.phones.release_those_gone(table)
        self._keep_code()
        self._save()

    def note_phones(self) -> None:
        """Save a change in which phone holds whose cards, or in where they are served."""
        if self.phones.to_store != self.saved.phones:
            self._save()

    def cancel_hand(self, reason: str = "") -> None:
        """Call off the hand in play. Every chip goes back, and the table rests between hands."""
        self._cancel(reason)
        self._settle_and_save()

    def cancel_hand_and_end(self) -> None:
        """End the night in mid-hand, in one save, so that no crash can leave it half done."""
        self._cancel()
        self._settle()
        self.end()

    def end(self) -> None:
        self._has_shown_the_end = True
        self.change(replace(self.table, stopped=True))

    def note_the_end_shown(self) -> None:
        """Record that the table has seen the night's last result. Until then, it can be resumed."""
        if self.over:
            self._has_shown_the_end, self._checkpoint = True, None
            self._save()

    def rate(self, opinion: Opinion) -> None:
        self.saved.add_opinion(opinion)
        self._save()

    def bot_thought(self, seat: int) -> Callable[[], Action]:
        return self.bots.thought(self.player_at(seat).bot, self._hand, seat)

    def replace_failed_bot(self, seat: int, error: BotError) -> str:
        return self.bots.replace(self.player_at(seat).bot or "", self._hand, error)

    @property
    def _bot_names(self) -> dict[int, str]:
        """By seat, the name of the bot that plays it."""
        seats = range(len(self._hand.stacks))
        return {seat: name for seat in seats if (name := self.player_at(seat).bot)}

    def _show_bots_the_ending(self) -> None:
        for seat, name in self._bot_names.items():
            if problem := self.bots.show_ending(name, self._hand, seat):
                self.saved.news.append(problem)
        self.bots.save_failures()

    def _begin(self, hand: Hand) -> None:
        self._hand, self._checkpoint, self._looks = hand, None, Looks(len(hand.stacks))
        self.table, self._has_shown_the_end = with_own_keys(self.table, self._usual_keys), False
        self.phones.opened_on_the_laptop.clear()
        self.title = title_of_hand(self.table, hand.record.rules)
        self._keep_code()
        self.reveal = Reveal(hand.view()) if hand.finished else None
        people = [seat for seat in range(len(hand.stacks)) if self.player_at(seat).bot is None]
        untimed = (None,) * len(hand.record.actions)
        self._timing = Timing(tuple(seat in people for seat in range(len(hand.stacks))), untimed)
        self._last_move = monotonic()
        is_alone = self.table.dealt_to_one_person and len(people) == 1
        self._only_person = people[0] if is_alone else None

    def _keep_code(self) -> None:
        keep_code(each for game in self.table.games for each in game.rules.functions)

    def _cancel(self, reason: str = "") -> None:
        if self._hand.finished:
            raise TableError("The hand has ended, so its result stands.")
        self._hand.cancel(reason)

    def _cancel_for(self, error: DesignError) -> None:
        self._hand.cancel(error.without_cards)
        self.saved.news.append(keep_for_designer(self._hand, error))

    def _play(self, action: Action) -> None:
        try:
            self._hand.play(action)
        except DesignError as error:
            self._cancel_for(error)

    def _note_time(self, seconds: float) -> None:
        self._timing = self._timing._replace(seconds=(*self._timing.seconds, seconds))

    def _settle(self) -> None:
        if self._hand.finished:
            self.table, self.reveal = self.table.settle(self._hand), Reveal(self.view())

    def _settle_and_save(self) -> None:
        while show := automatic_show(self._hand):
            self._play(show)
            self._note_time(0)
        self._settle()
        self._save()

    def _save(self) -> None:
        before_payout, self._has_unsaved_look = None, False
        if self._checkpoint and self._hand.finished and self.can_undo:
            before_payout = self._checkpoint.table
        elif self._hand.finished:
            self.bots.save_failures()
        self.saved.phones = self.phones.to_store
        try:
            self.saved.save(
                self.table,
                self._hand,
                self._timing,
                self._looks.seen._replace(the_result=bool(self.reveal and self.reveal.is_over)),
                title=self.title,
                before_payout=before_payout,
                is_over=self.over and self._has_shown_the_end,
            )
            self.warning = ""
        except StorageError as error:
            self.warning = str(error)
        self._tell_watchers()

    def _end_chance_to_undo(self) -> None:
        if self._checkpoint:
            self.keep_last_move()
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()
