"""Guessing which card a rival chose, where the viewer did not see it."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from draftpoker.bots.search.sampler import HiddenCardSampler
from draftpoker.engine.actions import card_effect
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.resampling.faces import Place
from draftpoker.engine.resampling.history_replay import HiddenChoice, HistoryReplay
from draftpoker.engine.view import View

ChoiceId = tuple[int, int, int]
"""Which hidden choice it is: the events before it, the seat, and its choices since them."""
Biases = Mapping[tuple[ChoiceId, Place], float]
"""What to add to a place's score in one choice. Failed attempts set them."""

_EVIDENCE = 2.0
"""What it adds to a card's score, or takes away, to know where the card is seen later."""
_MOST_REGRET = 1.5
"""The most that a card's low value counts against it: less than evidence does."""


class RivalGuesser:
    """The guesses of one attempt. With a sampler, rivals tend to keep the cards that suit them."""

    def __init__(self, view: View, biases: Biases, sampler: HiddenCardSampler | None) -> None:
        self.guesses: defaultdict[Place, list[tuple[ChoiceId, bool]]] = defaultdict(list)
        """For each place, the choices that it was on offer in, and whether it was chosen."""
        self._view, self._biases, self._sampler = view, biases, sampler
        self._made: Counter[tuple[int, int]] = Counter()

    def note_deal(self, seat: int, places: Cards) -> None:
        if self._sampler:
            self._sampler.deal(seat, places)

    def guess(self, choice: HiddenChoice, history: HistoryReplay) -> Place:
        occasion = len(history.state.log), choice.seat
        choice_id = (*occasion, self._made[occasion])
        self._made[occasion] += 1
        evidence, regrets = _evidence(choice, history, self._view), self._regrets(choice, history)

        def score(place: Place) -> float:
            regret = min(regrets.get(place, 0), _MOST_REGRET)
            return evidence[place] - regret + self._biases[choice_id, place]

        chosen = max(choice.offered, key=score)
        if self._sampler:
            self._sampler.keep(chosen)
        for place in choice.offered:
            self.guesses[place].append((choice_id, place == chosen))
        return chosen

    def _regrets(self, choice: HiddenChoice, history: HistoryReplay) -> dict[Place, float]:
        if self._sampler is None:
            return {}
        seat, offered, state = choice.seat, choice.offered, history.state
        effect = card_effect(choice.kind, offered[0])
        held = state.cards[seat] if effect.gained else offered + state.upcards[seat]
        regrets = self._sampler.regrets(held + state.board, offered, effect.size_change)
        return dict(zip(offered, regrets, strict=True))


def _evidence(choice: HiddenChoice, history: HistoryReplay, view: View) -> dict[Place, float]:
    """For each place on offer, a score from where its card is next seen."""
    is_lost = bool(card_effect(choice.kind, choice.offered[0]).lost)
    shown = history.next_shown(choice.seat) if choice.will_show else view.upcards[choice.seat]
    seen_later: set[Card] = {*(view.decision.cards if view.decision else ())}
    seen_later.update(*view.upcards, *(look.seen for look in history.looks_to_come))

    def score(card: Card | None) -> float:
        if card in shown:
            return -_EVIDENCE if is_lost else _EVIDENCE
        if card in seen_later or (card and choice.will_show):
            return _EVIDENCE if choice.is_passed_on else -_EVIDENCE
        return 0

    return {place: score(history.faces.get(place)) for place in choice.offered}
