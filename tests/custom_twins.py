"""Twins for games with a designer's phases, whose cards cannot be followed from the rules alone.

What a viewer has seen is read from the hidden state and from the designer's own questions. No
view, log or look is consulted, since those are what the twins test.
"""

from contextlib import contextmanager, suppress
from unittest.mock import patch

from draftpoker import IllegalActionError
from draftpoker.engine.custom.table import PhaseTable


def twin(record, viewer, rng, turned=None):
    """The same hand, with the unseen cards shuffled, and others' secret answers changed."""
    seen = sightings(record, viewer, turned)
    known = {card for moment in seen for card in _cards_in(moment)}
    hidden = sorted(set(record.deck) - known)
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    other = record._replace(
        deck=tuple(swap.get(card, card) for card in record.deck),
        actions=tuple(act._replace(card=swap.get(act.card, act.card)) for act in record.actions),
    )
    if sightings(other, viewer, turned) != seen:  # Another deck gives another reshuffle.
        assert any(event.kind == "reshuffle" for event in record.replay().view().log)
        other = record
    if record.replay().finished:  # A showdown may turn on a secret answer.
        return other
    for step, action in enumerate(record.actions):
        if action.kind == "choose" and action.seat != viewer:
            actions = list(other.actions)
            actions[step] = rng.choice(other.replay(step).decision(action.seat).actions)
            changed = other._replace(actions=tuple(actions))
            with suppress(IllegalActionError):
                other = changed if sightings(changed, viewer, turned) == seen else other
    return other


def cards_seen(record, viewer, turned=None):
    return {card for moment in sightings(record, viewer, turned) for card in _cards_in(moment)}


def _cards_in(moment):
    cards, _ = moment
    return [card for place in cards for card in place]


def sightings(record, viewer, turned):
    """After each action: the cards in the viewer's sight, and what else lay in the open."""
    with _noting_verbs(viewer) as told:
        return _sightings(record, viewer, turned, told)


@contextmanager
def _noting_verbs(viewer):
    """A list of the cards and words that the designer's own calls put before the viewer."""
    told, verbs = [], {name: getattr(PhaseTable, name) for name in _VERBS}

    def noting(name):
        def verb(table, *args, **named):
            told.append(_VERBS[name](viewer, *args, **named))
            return verbs[name](table, *args, **named)

        return verb

    with patch.multiple(PhaseTable, **{name: noting(name) for name in _VERBS}):
        yield told


_VERBS = {
    "reveal": lambda viewer, cards, to=None: (tuple(cards) if to in (None, viewer) else (), to),
    "lay_out": lambda viewer, cards, columns=None: (tuple(cards), columns),
    "tag": lambda viewer, seat, text: ((), (seat, text)),
}


def _sightings(record, viewer, turned, told):
    hand = record.replay(0)
    moments = [_in_sight(hand, viewer)]
    for action in record.actions:
        stage = hand._stage
        asks, answers = getattr(stage, "_asks", []), getattr(stage, "_answers", {})
        hand.play(action)
        cards, facts = _in_sight(hand, viewer)
        if len(answers) == len(asks):
            facts += tuple(_visibly_did(ask, answers[ask.seat]) for ask in asks)
        moments.append((cards, facts))
    state = hand._state
    moments += [([cards], facts) for cards, facts in told]
    if hand.finished and state.is_contested:
        moments.append(([state.cards[s] for s in (state.live if turned is None else turned)], ()))
    return moments


def _visibly_did(ask, option):
    if ask.public:
        return ask.options.index(option)
    moved = len(option.take), len(option.give), option.to, option.draw
    return *moved, option.pay, option.pay_to, option.fold


def _in_sight(hand, viewer):
    state = hand._state
    cards = [state.flop, state.board, *state.upcards, () if viewer is None else state.cards[viewer]]
    for ask in getattr(hand._stage, "_asks", []):
        if ask.seat == viewer:
            cards.append(ask.cards)
        if ask.seat == viewer or ask.public:
            cards += [option.take + option.give for option in ask.options]
    return cards, (tuple(map(len, state.cards)), state.live)
