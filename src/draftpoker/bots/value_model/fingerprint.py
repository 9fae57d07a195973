"""A fingerprint of the features, by which weights that were learned on others are noticed."""

from functools import lru_cache
from hashlib import sha256
from random import Random

from draftpoker.bots.value_model.feature_keys import ALL_KEYS
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.weights import Values, slots_of
from draftpoker.engine.hand import Hand
from draftpoker.engine.rules.rules import Rules

_PLAYERS = 2
"""Every game can seat two."""


@lru_cache(maxsize=64)
def fingerprint(draft: Rules) -> str:
    """A hash of every key, and of the slots that one fixed hand of the game uses.

    The hand catches most changes to what a key describes. Raise METHOD for any change all the same.
    """
    hand = Hand(draft, [2 * draft.ante] * _PLAYERS, draft.shuffled_deck(Random(0)))
    game, slots = ValueModel(draft, _PLAYERS, Values(())), []
    while hand.turn is not None:
        view = hand.view(hand.turn)
        assert view.decision
        features = Features(game, view)
        terms = [
            *features.terms(features.key),
            *map(features.rival_term, features.showing.values()),
        ]
        slots += [slot for term in terms for slot in slots_of(term)]
        hand.play(view.decision.actions[0])
    return sha256(" ".join([*ALL_KEYS, *map(str, slots)]).encode()).hexdigest()[:16]
