"""Imagining a whole hand that agrees with a view, by trying guesses until they fit."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from draftpoker.bots.search.guessing import ChoiceId, RivalGuesser
from draftpoker.bots.search.sampler import HiddenCardSampler
from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.cards.card import Card
from draftpoker.engine.errors import DraftPokerError, IllegalActionError
from draftpoker.engine.events import Anted
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.resampling.faces import ConflictError, Faces, Place, blank_deck
from draftpoker.engine.resampling.history_replay import BlankState, HistoryReplay
from draftpoker.engine.view import View

_PATIENCE = 80_000
"""How many moves `imagine` may spend on tries that fail: a few seconds' worth."""
_TRIES_A_SEARCH = 100
_NOISE = 0.15
"""How far chance sways a rival's choice, as the log of the odds."""


def imagine(view: View, rng: Random) -> Hand:
    """A hand that gives the seat this very view. All that the seat cannot know comes from `rng`."""
    if view.seat is None or view.cards is None or view.outcome:
        raise DraftPokerError(
            "imagine needs a seat's view of an unfinished hand: "
            "hand.view(seat, perfect_memory=True)."
        )
    if view.rules.custom_phases:
        raise DraftPokerError(
            f"imagine cannot deal a game with a phase of its own, such as "
            f"{view.rules.custom_phases[0]}: it cannot tell where that put the hidden cards."
        )
    if hand := next(imagined_hands(None, view, _PATIENCE, rng), None):
        return hand
    raise DraftPokerError(
        "No hand was found that gives this view: too many of the cards that it saw "
        "have changed hands unseen, as they do in a long run of gives."
    )


def imagined_hands(
    sampler: HiddenCardSampler | None, view: View, patience: int, rng: Random
) -> Iterator[Hand]:
    """Hands that fit the view, until the tries that failed have cost `patience` moves."""
    while True:
        for hand, moves in _search(sampler, view, rng):
            if hand:
                yield hand
            elif (patience := patience - moves) <= 0:
                return


def _search(
    sampler: HiddenCardSampler | None, view: View, rng: Random
) -> Iterator[tuple[Hand | None, int]]:
    """Each attempt, and its cost. After a conflict, a guess that moved the card is reversed."""
    biases: defaultdict[tuple[ChoiceId, Place], float] = defaultdict(lambda: _NOISE * rng.random())
    order: defaultdict[Card, float] = defaultdict(rng.random)
    dealing = len(view.stacks) * (view.phase_index + 1)  # A phase takes work with no move in it.
    for tries in range(1, _TRIES_A_SEARCH + 1):
        yield_to_ui()
        faces = Faces(view.rules.full_deck, order, rng)
        if sampler:
            sampler.start_on(faces)
        guesser = RivalGuesser(view, biases, sampler)
        replay = HistoryReplay(view.seat or 0, view, _blank_state(view), faces, guesser)
        try:
            _resample_each_phase(view, replay)
        except ConflictError as conflict:
            place = conflict.place
            order[faces[place]] = rng.random()
            if guesser.guesses[place]:
                choice, was_chosen = rng.choice(guesser.guesses[place])
                biases[choice, place] = (-5 if was_chosen else 5) * tries
            yield None, dealing + len(replay.actions)
        else:
            hand = _dealt_for_real(view, replay, faces.whole_deck())
            yield hand, dealing + len(replay.actions)
            return


def _blank_state(view: View) -> BlankState:
    deck = blank_deck(len(view.rules.full_deck))
    state = BlankState(view.rules, view.stacks, deck, dealer=view.dealer, number=view.number)
    state.log += [event for event in view.log[:1] if isinstance(event, Anted)]
    return state


def _resample_each_phase(view: View, replay: HistoryReplay) -> None:
    """Raises ConflictError where the guesses turn out not to fit."""
    for index, phase in enumerate(view.rules.phases[: view.phase_index + 1]):
        replay.is_at_last_phase = index == view.phase_index
        phase.resample(replay)


def _dealt_for_real(view: View, replay: HistoryReplay, deck: list[Card]) -> Hand | None:
    """The replay as a real hand, if that gives the view: with two decks, it may not."""
    stacks = tuple(map(sum, zip(view.stacks, view.committed, strict=True)))
    actions = tuple(a._replace(card=deck[a.card]) if a.card else a for a in replay.actions)
    record = HandRecord(
        view.rules, stacks, tuple(deck), actions, view.dealer, view.number, view.players
    )
    try:
        hand = record.replay()
    except IllegalActionError:
        return None
    return hand if hand.view(view.seat, perfect_memory=True) == view else None
