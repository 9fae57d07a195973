"""The phases in which nobody chooses: antes and deals."""

from draftpoker.engine.events import Event, Look
from draftpoker.engine.state import State


def take_antes(state: State) -> None:
    if ante := state.rules.ante:
        for seat in state.live:
            state.pay(seat, min(ante, state.stacks[seat]))
        state.log.append(Event("ante", amount=ante))


def deal_cards(state: State, down: int, up: int) -> None:
    for seat in state.live:
        for card in state.draw(down):
            state.gain(seat, card)
            state.fresh[seat] += (card,)
            state.looks[seat] += (Look("deal", 0, (card,), card, None, len(state.log)),)
        upcards = state.draw(up)
        for card in upcards:
            state.gain(seat, card, face_up=True)
        state.log.append(Event("deal", seat, down, upcards))


def deal_packs(state: State, size: int) -> None:
    for seat in state.live:
        state.packs[seat] = [(state.packs_dealt, tuple(sorted(state.draw(size))))]
        state.packs_dealt += 1
    state.log.append(Event("packs", amount=size))
