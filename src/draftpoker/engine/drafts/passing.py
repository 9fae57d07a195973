"""The pass draft: keep a card, pass the pack. Everyone with a pack waiting may pick."""

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.cards import Card
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import Event, Look, from_fields, without
from draftpoker.engine.state import State


class PassStage:
    __slots__ = ("_goal", "_neighbour", "_state", "turn")

    def __init__(self, state: State, count: int) -> None:
        self._state = state
        self._goal = state.held[state.live[0]] + count
        self._neighbour = {seat: state.next_live(seat, state.pass_step) for seat in state.live}
        self.turn: int | None = None
        for seat in state.live:
            self._take_lone_card(seat)
        self._move_on(state.live_from(state.button)[0])

    def can_act(self, seat: int) -> bool:
        state = self._state
        return len(state.cards[seat]) < self._goal and len(state.packs[seat]) > 0

    def decision(self, seat: int) -> Decision:
        _, pack = self._state.packs[seat][0]
        return from_fields(Decision, ("pack", picks(seat, pack), pack, 0, 0, 0))

    def play(self, action: Action) -> None:
        seat, kind, _, card = action
        _, pack = self._state.packs[seat][0]
        if kind != "pick" or card is None or card not in pack:
            raise IllegalActionError(f"p{seat + 1} must pick a card that is in their pack.")
        self._state.fresh[seat] = ()
        self._keep(seat, card)
        if len(pack) == 2:
            self._take_lone_card(seat)
            self._take_lone_card(self._neighbour[seat])
        self._move_on(seat)

    def _keep(self, seat: int, card: Card) -> None:
        state = self._state
        origin, pack = state.packs[seat].pop(0)
        neighbour = None
        if len(pack) > 1:
            neighbour = self._neighbour[seat]
            state.packs[neighbour].append((origin, without(pack, card)))
        state.cards[seat] += (card,)
        look = from_fields(Look, ("pack", origin, pack, card, neighbour, len(state.log)))
        state.looks[seat] += (look,)

    def _take_lone_card(self, seat: int) -> None:
        if self.can_act(seat):
            _, pack = self._state.packs[seat][0]
            if len(pack) == 1:
                self._keep(seat, pack[0])
                self._state.fresh[seat] += pack
                self._state.dealt += 1

    def _move_on(self, seat: int) -> None:
        """Stay with `seat` while it can pick, then follow the packs: that takes fewest sittings."""
        state = self._state
        for _ in state.live:
            if self.can_act(seat):
                self.turn = seat
                return
            seat = self._neighbour[seat]
        self.turn = None
        for seat in state.live:
            state.held[seat] = self._goal
        state.log.append(Event("drafted", amount=self._goal))
