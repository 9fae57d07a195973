"""One hand, from the ante to the payout."""

from collections.abc import Sequence
from typing import NamedTuple

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.betting import BettingStage
from draftpoker.engine.cards import Card, Cards, complete_deck
from draftpoker.engine.dealing import deal_cards, deal_packs, take_antes
from draftpoker.engine.drafts.flop import FlopStage
from draftpoker.engine.drafts.passing import PassStage
from draftpoker.engine.drafts.winston import WinstonStage
from draftpoker.engine.errors import IllegalActionError, TableError, quoted
from draftpoker.engine.events import Look, from_fields
from draftpoker.engine.names import clean_names
from draftpoker.engine.phases import Bet, Deal, DealPacks, FlopDraft, PassDraft, Phase, WinstonDraft
from draftpoker.engine.pots import Outcome, pay_out
from draftpoker.engine.rules import MOST_CHIPS, MOST_PLAYERS, Rules
from draftpoker.engine.state import Stage, State
from draftpoker.engine.view import View

_UNNAMED = tuple(f"Player {seat + 1}" for seat in range(MOST_PLAYERS))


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

    __slots__ = ("_actions", "_opening", "_outcome", "_phase_index", "_players", "_stage", "_state")

    def __init__(
        self,
        rules: Rules,
        stacks: Sequence[int],
        deck: Sequence[Card],
        *,
        dealer: int = 0,
        number: int = 1,
        players: Sequence[str] | None = None,
    ) -> None:
        rules = rules.for_players(len(stacks))
        _check_seats(stacks, dealer, players)
        cards = complete_deck(deck, rules.full_deck)
        self._players = clean_names(players) if players else _UNNAMED[: len(stacks)]
        self._opening = HandRecord(rules, tuple(stacks), cards, (), dealer, number, self._players)
        self._actions: list[Action] = []
        self._state = State(rules, stacks, cards, dealer, number)
        self._stage: Stage | None = None
        self._outcome: Outcome | None = None
        self._phase_index = -1
        take_antes(self._state)
        self._advance()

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
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._state.stacks)

    @property
    def turn(self) -> int | None:
        """Who acts next. In a pass draft others may too; this order passes a laptop least."""
        return self._stage.turn if self._stage else None

    @property
    def to_act(self) -> tuple[int, ...]:
        """Every seat that may act now."""
        return tuple(filter(self._stage.can_act, self._state.live)) if self._stage else ()

    @property
    def cards_dealt(self) -> int:
        """A count that rises whenever a card is dealt, or reaches a player without a choice."""
        return self._state.dealt

    def decision(self, seat: int) -> Decision | None:
        """The choice in front of `seat`, if it may act."""
        stage = self._stage
        if stage and seat in self._state.live and stage.can_act(seat):
            return stage.decision(seat)
        return None

    def play(self, action: Action) -> None:
        """Make a move, or raise IllegalActionError and change nothing."""
        stage = self._stage
        if stage is None:
            raise IllegalActionError("The hand is over.")
        seat, kind, amount, card = action
        if type(seat) is not int or seat not in self._state.live or not stage.can_act(seat):
            waiting = " or ".join(f"p{seat + 1}" for seat in self.to_act)
            raise IllegalActionError(f"It is the turn of {waiting}.")
        if type(amount) is not int or (
            card is not None and (kind != "pick" or type(card) is not Card)
        ):
            raise IllegalActionError("An amount is a whole number, and only a pick has a card.")
        stage.play(action)
        self._actions.append(action)
        if stage.turn is None:
            self._advance()

    def view(self, seat: int | None = None, *, perfect_memory: bool = False) -> View:
        """What `seat` may know, or the public for None. `peek` does not bind a perfect memory."""
        state = self._state
        if seat is None:
            decision = None if self.turn is None else self.decision(self.turn)
            is_public = decision and not decision.is_private
            return self._view(None, decision if is_public else None, None, (), ())._replace(
                turn=self.turn,
                packs=tuple(map(len, state.packs)),
                held=tuple(map(len, state.cards)),
            )
        if not 0 <= seat < state.seats:
            raise TableError(f"There is no seat {seat}: they run from 0 to {state.seats - 1}.")
        decision, fresh = self.decision(seat), state.fresh[seat]
        if perfect_memory or self._may_peek():
            return self._view(seat, decision, state.cards[seat], fresh, state.looks[seat])
        return self._view(seat, decision, None, fresh, ())

    def _view(
        self,
        seat: int | None,
        decision: Decision | None,
        cards: Cards | None,
        fresh: Cards,
        looks: tuple[Look, ...],
    ) -> View:
        """The allow-list of what is public, with a viewer's own secrets added."""
        state = self._state
        fields = (
            seat,
            state.rules,
            self._players,
            self._opening.number,
            state.dealer,
            state.button,
            self._phase_index,
            state.live,
            tuple(state.stacks),
            tuple(state.wagers),
            tuple(state.committed),
            tuple(state.held),
            tuple(state.shown),
            state.flop,
            state.draft_order,
            tuple(map(len, state.piles)) if state.piles else (),
            state.pile,
            tuple(state.log),
            self._outcome,
            decision,
            cards,
            fresh,
            looks,
            None,
            (),
        )
        return from_fields(View, fields)

    def _may_peek(self) -> bool:
        peek = self._state.rules.peek
        if peek == "any-time" or self.finished:
            return True
        return peek == "betting" and isinstance(self._stage, BettingStage)

    def _advance(self) -> None:
        """Run phases until one needs a decision, or the hand ends."""
        phases = self._state.rules.phases
        while len(self._state.live) > 1 and self._phase_index + 1 < len(phases):
            self._phase_index += 1
            self._stage = self._begin(phases[self._phase_index])
            if self._stage and self._stage.turn is not None:
                return
        self._stage = None
        self._outcome = pay_out(self._state)

    def _begin(self, phase: Phase) -> Stage | None:
        state = self._state
        match phase:
            case Bet(opener):
                rounds = state.rules.betting_phases
                first = state.button if opener == "dealer" else state.weakest_showing_first()[-1]
                return BettingStage(state, first, rounds.index(self._phase_index) + 1, len(rounds))
            case PassDraft(picks):
                return PassStage(state, picks)
            case FlopDraft():
                return FlopStage(state)
            case WinstonDraft(picks):
                return WinstonStage(state, picks)
            case DealPacks(size):
                deal_packs(state, size)
            case Deal(down, up):
                deal_cards(state, down, up)
        return None


def _check_seats(stacks: Sequence[int], dealer: int, players: Sequence[str] | None) -> None:
    for stack in stacks:
        if type(stack) is not int or not 1 <= stack <= MOST_CHIPS * MOST_PLAYERS:
            raise TableError(
                f"stacks cannot hold {quoted(stack)}. "
                f"Use whole numbers from 1 to {MOST_CHIPS * MOST_PLAYERS:,}."
            )
    if not 0 <= dealer < len(stacks):
        raise TableError(f"dealer must be one of the {len(stacks)} seats.")
    if players is not None and len(players) != len(stacks):
        raise TableError(
            f"players has {len(players)} names for {len(stacks)} stacks. Give one name a seat."
        )
