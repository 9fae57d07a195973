"""The flop draft: one face-up card each, in order of the hands showing."""

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import Event, from_fields, without
from draftpoker.engine.state import State


class FlopStage:
    __slots__ = ("_state", "_waiting", "turn")

    def __init__(self, state: State) -> None:
        self._state = state
        state.flop += state.draw(len(state.live) + state.rules.spare_cards - len(state.flop))
        state.log.append(Event("flop", cards=state.flop))
        order = state.weakest_showing_first()
        if state.rules.draft_order == "strongest-first":
            order.reverse()
        state.draft_order = tuple(order)
        self._waiting = iter(order)
        self.turn: int | None = next(self._waiting)

    def can_act(self, seat: int) -> bool:
        return seat == self.turn

    def decision(self, seat: int) -> Decision:
        flop = self._state.flop
        return from_fields(Decision, ("flop", picks(seat, flop), flop, 0, 0, 0))

    def play(self, action: Action) -> None:
        state = self._state
        seat, kind, _, card = action
        if kind != "pick" or card is None or card not in state.flop:
            flop = " ".join(map(str, state.flop))
            raise IllegalActionError(f"p{seat + 1} must pick a card of the flop: {flop}.")
        state.flop = without(state.flop, card)
        state.fresh[seat] = ()
        state.gain(seat, card, face_up=True)
        state.log.append(from_fields(Event, ("flop-pick", seat, 0, (card,), False)))
        self.turn = next(self._waiting, None)
        if self.turn is None:
            state.draft_order = ()
