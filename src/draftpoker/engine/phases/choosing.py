"""Give, discard and show: everyone chooses face-down cards, and then they all move at once."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from draftpoker.engine.actions import Action, ChoiceKind, Decision, card_effect
from draftpoker.engine.cards.card import JOKER, Cards, without_each
from draftpoker.engine.errors import IllegalActionError, RulesError
from draftpoker.engine.events import CardsDiscarded, CardsGiven
from draftpoker.engine.log import Look
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.resampling.history_replay import HiddenChoice, HistoryReplay
from draftpoker.engine.rules.options import Direction, direction_named
from draftpoker.engine.state import LEFT, State


@dataclass(frozen=True)
class Choose(PhaseBase):
    """A phase in which each player chooses so many of their own face-down cards."""

    cards: int

    verb: ClassVar[ChoiceKind]

    @property
    def cards_lost(self) -> int:
        return self.cards * len(card_effect(self.verb, JOKER).lost)

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(rf"{cls.verb} ([1-9]|10)", words)
        return cls(int(found[1])) if found else None

    def __str__(self) -> str:
        return f"{self.verb} {self.cards}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        if before.is_known and self.cards > before.down:
            fewer = f", or write '{self.verb} {before.down}'" if before.down else ""
            raise RulesError(f"players have {before.down} face down. Deal more before it{fewer}.")
        return before

    def begin(self, state: State) -> "ChoosingStage":
        return ChoosingStage(state, self)

    def receivers(self, state: State) -> tuple[int, ...]:
        """By seat, who gets its cards, if anyone does."""
        return ()

    @abstractmethod
    def move(self, state: State, chosen: dict[int, Cards]) -> None:
        """Carry out everyone's choices. They are sorted, so their order tells nobody anything."""


@dataclass(frozen=True)
class Give(Choose):
    """Each gives face-down cards to the next live player: the way packs go, or `direction`."""

    direction: Direction | None = None

    verb = "give"
    notation = "give N (left, right)"
    passes_cards = True

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"give ([1-9]|10)(?: (left|right))?", words)
        return cls(int(found[1]), direction_named(found[2])) if found else None

    def __str__(self) -> str:
        return f"give {self.cards} {self.direction or ''}".strip()

    def receivers(self, state: State) -> tuple[int, ...]:
        return state.neighbours(state.step_toward(self.direction))

    def move(self, state: State, chosen: dict[int, Cards]) -> None:
        receivers, now = self.receivers(state), len(state.log)
        for seat, cards in chosen.items():
            state.lose(seat, cards)
            state.looks[seat] += (Look("give", 0, cards, None, receivers[seat], now),)
        for seat, cards in chosen.items():
            receiver = receivers[seat]
            for card in cards:
                state.gain(receiver, card)
            state.fresh[receiver] += cards
            state.looks[receiver] += (Look("gift", seat, cards, None, None, now),)
        state.undo_barrier += 1
        state.log.append(CardsGiven(self.cards, state.step_toward(self.direction) == LEFT))


@dataclass(frozen=True)
class Discard(Choose):
    """Each puts face-down cards out of play, unseen."""

    verb = "discard"
    notation = "discard N"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return super().count_cards(before).plus(down=-self.cards)

    def move(self, state: State, chosen: dict[int, Cards]) -> None:
        for seat, cards in chosen.items():
            state.lose(seat, cards)
            state.discards += cards
            state.looks[seat] += (Look("discard", 0, cards, None, None, len(state.log)),)
        state.log.append(CardsDiscarded(self.cards))


@dataclass(frozen=True)
class Show(Choose):
    """Each turns face-down cards up."""

    verb = "show"
    notation = "show N"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return super().count_cards(before).plus(down=-self.cards, up=self.cards)

    def move(self, state: State, chosen: dict[int, Cards]) -> None:
        for seat, cards in chosen.items():
            state.turn_up(seat, cards)


class ChoosingStatus(NamedTuple):
    verb: ChoiceKind
    cards: int
    """How many each player chooses."""
    chosen: Cards
    """The viewer's own choices so far."""
    receivers: tuple[int, ...]
    """In a give, who gets each seat's cards."""
    done: tuple[int, ...]
    """Only for the public: the seats that have finished."""


class ChoosingStage(Stage[ChoosingStatus]):
    def __init__(self, state: State, phase: Choose) -> None:
        self._phase = phase
        down = {seat: state.face_down(seat) for seat in state.live}
        # After a designer's phase, a player may have too few. They give up what they have.
        self._due = {seat: min(phase.cards, len(cards)) for seat, cards in down.items()}
        self._chosen = {seat: () if len(c) > phase.cards else c for seat, c in down.items()}
        self._move_on(state, state.button)

    def can_act(self, state: State, seat: int) -> bool:
        return len(self._chosen[seat]) < self._due[seat]

    def decision(self, state: State, seat: int) -> Decision:
        verb, left = self._phase.verb, self._left(state, seat)
        return Decision(verb, tuple(Action(seat, verb, card=c) for c in dict.fromkeys(left)), left)

    def play(self, state: State, action: Action) -> None:
        seat, kind, _, card = action
        if kind != self._phase.verb or card is None or card not in self._left(state, seat):
            raise IllegalActionError(
                f"p{seat + 1} must {self._phase.verb} a face-down card of theirs, not yet chosen."
            )
        state.fresh[seat] = ()
        self._chosen = self._chosen | {seat: (*self._chosen[seat], card)}
        self._move_on(state, seat)

    def status(self, state: State, seat: int | None) -> ChoosingStatus:
        phase = self._phase
        chosen = () if seat is None else self._chosen.get(seat, ())
        done = [each for each in state.live if seat is None and not self.can_act(state, each)]
        return ChoosingStatus(phase.verb, phase.cards, chosen, phase.receivers(state), tuple(done))

    def resampled_move(self, history: HistoryReplay) -> Action | None:
        phase, viewer, pending = self._phase, history.viewer, history.view.pending
        seat = viewer if history.is_at_last_phase else self.turn
        if seat not in self._chosen:  # The viewer has folded.
            return None
        offered, will_show = self._left(history.state, seat), not phase.cards_lost
        if seat != viewer:
            choice = HiddenChoice(seat, phase.verb, offered, will_show, phase.passes_cards)
            return Action(seat, phase.verb, card=history.guesser.guess(choice, history))
        if history.is_at_last_phase:
            chosen = pending.lost + pending.shown
        else:
            chosen = history.next_shown(seat) if will_show else history.looks_to_come[0].lost
        still_to_choose = chosen[len(self._chosen[seat]) :]
        if not still_to_choose:
            return None
        return Action(seat, phase.verb, card=history.faces.place_of(still_to_choose[0], offered))

    def _left(self, state: State, seat: int) -> Cards:
        return tuple(sorted(without_each(state.face_down(seat), self._chosen[seat])))

    def _move_on(self, state: State, seat: int) -> None:
        ready = (each for each in state.live_from(seat) if self.can_act(state, each))
        self.turn = next(ready, None)
        if self.turn is None:
            self._phase.move(state, {s: tuple(sorted(c)) for s, c in self._chosen.items()})
