"""The Winston draft: look at three piles in turn, and take one card."""

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.cards import Card
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import Event, Look, without
from draftpoker.engine.phases import PILE_LIMIT, PILES
from draftpoker.engine.state import State


class WinstonStage:
    __slots__ = ("_state", "_waiting", "turn")

    def __init__(self, state: State, count: int) -> None:
        self._state = state
        if not state.piles:
            state.piles = [state.draw(1) for _ in range(PILES)]
        self._waiting = iter(state.live_from(state.dealer + 1) * count)
        self.turn: int | None = next(self._waiting)

    def can_act(self, seat: int) -> bool:
        return seat == self.turn

    def decision(self, seat: int) -> Decision:
        pile = tuple(sorted(self._state.piles[self._state.pile]))
        return Decision("pile", (*picks(seat, pile), Action(seat, "pass")), pile)

    def play(self, action: Action) -> None:
        state = self._state
        seat, kind, _, card = action
        pile = state.piles[state.pile]
        if kind != "pass" and (kind != "pick" or card not in pile):
            raise IllegalActionError(
                f"p{seat + 1} must pass, or pick a card that is in pile {state.pile + 1}."
            )
        state.fresh[seat] = ()
        look = Look("pile", state.pile, tuple(sorted(pile)), card, None, len(state.log))
        state.looks[seat] += (look,)
        if card is None:
            self._pass(seat)
        else:
            self._pick(seat, card)

    def _pick(self, seat: int, card: Card) -> None:
        state = self._state
        state.log.append(Event("pile-pick", seat, state.pile + 1))
        state.stock.extend(without(state.piles[state.pile], card))
        state.piles[state.pile] = state.draw(1)
        self._end_turn(seat, card)

    def _pass(self, seat: int) -> None:
        state = self._state
        state.log.append(Event("pile-pass", seat, state.pile + 1))
        if len(state.piles[state.pile]) < PILE_LIMIT:
            state.piles[state.pile] += state.draw(1)
        state.pile += 1
        if state.pile == PILES:
            top = state.fresh[seat] = state.draw(1)
            state.looks[seat] += (Look("stock", 0, top, top[0], None, len(state.log)),)
            state.log.append(Event("stock-pick", seat))
            self._end_turn(seat, top[0])

    def _end_turn(self, seat: int, card: Card) -> None:
        self._state.gain(seat, card)
        self._state.pile = 0
        self.turn = next(self._waiting, None)
