"""One hand, from the ante to the payout."""

from collections.abc import Iterable, Sequence, Sized
from contextlib import suppress
from copy import copy
from itertools import zip_longest
from typing import NamedTuple

from draftpoker.engine.actions import WITH_A_CARD, WITH_AN_AMOUNT, Action, Decision
from draftpoker.engine.cards.card import Card, Cards, as_cards, complete_deck
from draftpoker.engine.custom.code import missing_code
from draftpoker.engine.custom.places import check_hand_sizes
from draftpoker.engine.errors import DesignError, IllegalActionError, TableError, quoted
from draftpoker.engine.log import Log
from draftpoker.engine.names import clean_names
from draftpoker.engine.notation import read_move
from draftpoker.engine.phases.base import Stage
from draftpoker.engine.phases.betting import BettingStage
from draftpoker.engine.phases.catalogue import PhaseStatus
from draftpoker.engine.phases.custom import CustomPhase
from draftpoker.engine.pots import Outcome, cancelled_outcome, pay_out
from draftpoker.engine.rules.options import MOST_CHIPS, MOST_PLAYERS
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.state import UNNAMED, State
from draftpoker.engine.view import View


class HandRecord(NamedTuple):
    """All that is needed to play a hand again. It holds the deck, so it is for no player's eyes."""

    rules: Rules
    stacks: tuple[int, ...]
    deck: Cards
    actions: tuple[Action, ...] = ()
    dealer: int = 0
    number: int = 1
    players: tuple[str, ...] | None = None

    def replay(self, steps: int | None = None) -> "Hand":
        """The hand after its first `steps` actions, or after all of them."""
        hand = Hand(
            self.rules,
            self.stacks,
            self.deck,
            dealer=self.dealer,
            number=self.number,
            players=self.players,
        )
        for number, action in enumerate(self.actions[:steps], start=1):
            try:
                hand.play(action)
            except IllegalActionError as error:
                message = f"action {number} ({action}) is not allowed: {error}"
                raise IllegalActionError(message, number) from None
        return hand


class Hand:
    """A hand under way. A short `deck` is completed in order; seats count from 0."""

    def __init__(
        self,
        rules: Rules,
        stacks: Sequence[int],
        deck: Iterable[Card] | str,
        *,
        dealer: int = 0,
        number: int = 1,
        players: Sequence[str] | None = None,
    ) -> None:
        _check_kinds(rules, stacks, players)
        rules = rules.for_players(len(stacks))
        if rules.lacks_code:
            raise missing_code(rules.code_files)
        _check_seats(stacks, dealer, players)
        cards = complete_deck(as_cards(deck), rules.full_deck)
        self._players = clean_names(players) if players else UNNAMED[: len(stacks)]
        self._opening = HandRecord(
            rules, tuple(stacks), cards, dealer=dealer, number=number, players=self._players
        )
        self._actions: list[Action] = []
        self._state = State(rules, stacks, cards, dealer=dealer, number=number)
        self._state.betting_rounds, self._state.players = rules.betting_rounds, self._players
        self._stage: Stage[PhaseStatus] | None = None
        self._outcome: Outcome | None = None
        self._phase_index = -1
        self._state.take_antes()
        self._advance()

    @classmethod
    def cancelled_from(cls, record: HandRecord, reason: str = "") -> "Hand":
        """A recorded hand, as cancelled. No phase is run, so the record need not be playable."""
        hand = cls.__new__(cls)
        hand._opening, hand._actions = record, list(record.actions)
        hand._players = record.players or UNNAMED[: len(record.stacks)]
        hand.cancel(reason)
        return hand

    @property
    def record(self) -> HandRecord:
        return self._opening._replace(actions=tuple(self._actions))

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def finished(self) -> bool:
        return self._outcome is not None

    @property
    def cancelled(self) -> bool:
        return self._outcome is not None and self._outcome.cancelled

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._state.stacks)

    @property
    def turn(self) -> int | None:
        """Who acts next. Where others may too, this order passes a laptop least."""
        return self._stage.turn if self._stage else None

    @property
    def to_act(self) -> tuple[int, ...]:
        """Every seat that may act now."""
        stage, state = self._stage, self._state
        return tuple([seat for seat in state.live if stage.can_act(state, seat)]) if stage else ()

    @property
    def phase_index(self) -> int:
        return self._phase_index

    @property
    def undo_barrier(self) -> int:
        """A count that rises when anything is dealt or revealed. No undo goes back past that."""
        return self._state.undo_barrier

    def copy(self) -> "Hand":
        """The same position, to be played on without changing this one."""
        if self._state.trace:  # A designer's phase has run, and a generator cannot be copied.
            return self._played_again()
        other = copy(self)
        other._actions, other._state = self._actions.copy(), self._state.copy()
        other._stage = self._stage.copy() if self._stage else None
        return other

    def decision(self, seat: int) -> Decision | None:
        """The choice in front of `seat`, if it may act."""
        stage, state = self._stage, self._state
        if stage and (seat == stage.turn or self._may_also_act(stage, seat)):
            return stage.decision(state, seat)
        return None

    def play(self, action: Action | str) -> None:
        """Make a move, such as ``"Bo bets 2"``, or raise IllegalActionError and change nothing.

        If a designer's code fails, the hand is cancelled, and the DesignError is raised.
        """
        stage, state = self._stage, self._state
        if stage is None:
            raise IllegalActionError("The hand is over.")
        if not isinstance(action, Action):
            action = self._read(action)
        seat, kind, amount, card = action
        if type(seat) is not int or not (seat == stage.turn or self._may_also_act(stage, seat)):
            waiting = " or ".join(f"p{seat + 1}" for seat in self.to_act)
            raise IllegalActionError(f"It is the turn of {waiting}.")
        if type(amount) is not int or (amount and kind not in WITH_AN_AMOUNT):
            raise IllegalActionError(
                "Only a bet, a raise or a choice has an amount: a whole number."
            )
        if card is not None and (kind not in WITH_A_CARD or type(card) is not Card):
            raise IllegalActionError("Only a pick, give, discard or show has a card: a Card.")
        try:
            stage.play(state, action)
            if stage.turn is None:
                self._advance()
        except DesignError as error:
            self._actions.append(action)
            self.cancel(error.without_cards)
            raise
        self._actions.append(action)

    def cancel(self, reason: str = "") -> None:
        """End the hand with every chip back, and no card left in any view.

        It trusts nothing in the state, which a phase that failed may have left half changed.
        """
        rules, stacks, deck, _, dealer, number, _ = self._opening
        self._state = State(rules, stacks, deck, dealer=dealer, number=number)
        self._stage, self._phase_index = None, -1
        self._outcome = cancelled_outcome(len(stacks), reason)

    def view(self, seat: int | None = None, *, perfect_memory: bool = False) -> View:
        """What `seat` may know, or the public for None. `peek` does not bind a perfect memory.

        This is an allow-list: nothing leaves the engine unless it is named here.
        """
        state, stage = self._state, self._stage
        if seat is not None and seat not in range(state.seats):
            raise TableError(
                f"There is no seat {quoted(seat)}: they run from 0 to {state.seats - 1}."
            )
        remembers = perfect_memory or self._may_peek()
        upcards, opening, outcome = tuple(state.upcards), self._opening, self._outcome
        # By position, which is much quicker than by name. The order is that of `View`.
        return View(
            seat,
            opening.rules,
            self._players,
            opening.number,
            state.dealer,
            state.button,
            self._phase_index,
            stage.status(state, seat) if stage else None,
            state.live,
            tuple(state.stacks),
            tuple(state.wagers),
            tuple(state.committed),
            self._held_as_seen_by(seat),
            self._shown_down(outcome) if outcome else upcards,
            upcards,
            state.flop,
            state.draft_order,
            tuple(map(len, state.piles)) if state.piles else (),
            state.pile,
            Log(state.log),
            outcome,
            self._public_decision() if seat is None else self.decision(seat),
            state.cards[seat] if seat is not None and remembers else None,
            () if seat is None else state.fresh[seat],
            state.looks[seat] if seat is not None and remembers else (),
            self.turn if seat is None else None,
            self._pack_sizes() if seat is None else (),
            state.board,
            state.paid,
            state.wild,
            state.grid,
        )

    def _played_again(self) -> "Hand":
        """A new hand with the same moves, or a DesignError if a phase does something else."""
        other = self._opening.replay()
        with suppress(IllegalActionError):
            for action in self._actions:
                other.play(action)
        for first, second in zip_longest(self._state.trace, other._state.trace):
            if first != second:
                where, _ = first or second
                raise DesignError(
                    "The phase does not repeat: the same deck and moves gave another result. "
                    "Take chance from table.draw alone, and keep what it remembers in table.notes."
                ).at(where)
        return other

    def _may_also_act(self, stage: Stage[PhaseStatus], seat: int) -> bool:
        return seat in self._state.live and stage.can_act(self._state, seat)

    def _read(self, move: object) -> Action:
        if not isinstance(move, str):
            raise IllegalActionError(f"{quoted(move)} is not an Action, or text like 'p1 check'.")
        return read_move(move, self.view())

    def _held_as_seen_by(self, seat: int | None) -> tuple[int, ...]:
        if seat is None:
            return tuple(map(len, self._state.cards))
        held = self._state.held.copy()
        held[seat] = len(self._state.cards[seat])
        return tuple(held)

    def _shown_down(self, outcome: Outcome) -> tuple[Cards, ...]:
        seats = zip(outcome.hands, self._state.upcards, strict=True)
        return tuple(hand.cards if hand else upcards for hand, upcards in seats)

    def _public_decision(self) -> Decision | None:
        decision = None if self.turn is None else self.decision(self.turn)
        if decision is None or decision.is_private:
            return None
        if decision.options:
            options = tuple([option.as_seen_by_others() for option in decision.options])
            return decision._replace(options=options)
        return decision

    def _pack_sizes(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(len(cards) for _, cards in waiting) for waiting in self._state.packs)

    def _may_peek(self) -> bool:
        peek = self._state.rules.peek
        if peek == "any-time" or self.finished:
            return True
        return peek == "betting" and isinstance(self._stage, BettingStage)

    def _advance(self) -> None:
        """Run phases until one needs a decision, or the hand ends."""
        rules, state = self._opening.rules, self._state
        try:
            while state.is_contested and self._phase_index + 1 < len(rules.phases):
                if state.is_cut_short:
                    break
                self._phase_index += 1
                self._stage = rules.phases[self._phase_index].begin(state)
                if state.trace:  # A schedule's counts are only checked up to a designer's phase.
                    check_hand_sizes(state)
                if self._stage and self._stage.turn is not None:
                    return
            if state.trace and state.is_contested:
                _check_showdown(state, rules.least_cards)
        except DesignError as error:
            raise error.at(self._latest_custom_phase()) from error.__cause__
        self._stage = None
        self._outcome = pay_out(state)

    def _latest_custom_phase(self) -> str:
        """The file and line of the last designer's phase to have run."""
        begun = self._opening.rules.phases[: self._phase_index + 1]
        return [phase for phase in begun if isinstance(phase, CustomPhase)][-1].code.where()


def _check_showdown(state: State, least: int) -> None:
    check_hand_sizes(state)
    fewest = min(len(state.cards[seat]) for seat in state.live) + len(state.board)
    if fewest < least and least > 1:
        raise DesignError(
            f"A player ends with {fewest} cards, any board included. "
            f"A built-in scoring needs {least}."
        )


def _check_kinds(rules: object, stacks: object, players: object) -> None:
    if not isinstance(rules, Rules):
        hint = f"load_rules({quoted(rules)})" if isinstance(rules, str) else "Rules()"
        raise TableError(f"rules cannot be {quoted(rules)}. Give a Rules, such as {hint}.")
    if not isinstance(stacks, Sized):
        raise TableError(f"stacks cannot be {quoted(stacks)}. Give one a seat, like [100, 100].")
    if isinstance(players, str) or not isinstance(players, Sized | None):
        raise TableError(f"players cannot be {quoted(players)}. Give a list of names.")


def _check_seats(stacks: Sequence[int], dealer: int, players: Sequence[str] | None) -> None:
    for stack in stacks:
        if type(stack) is not int or not 1 <= stack <= MOST_CHIPS * MOST_PLAYERS:
            raise TableError(
                f"stacks cannot hold {quoted(stack)}. "
                f"Use whole numbers from 1 to {MOST_CHIPS * MOST_PLAYERS:,}."
            )
    if dealer not in range(len(stacks)):
        raise TableError(f"dealer must be one of the {len(stacks)} seats.")
    if players is not None and len(players) != len(stacks):
        raise TableError(
            f"players has {len(players)} names for {len(stacks)} stacks. Give one name a seat."
        )
