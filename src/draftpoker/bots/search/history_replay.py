"""One try at playing a view's history again, on the real phases, with a deck of blank cards.

A card gets its face when the viewer sees it. Rivals' hidden choices are guesses.
"""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from draftpoker.bots.search.sampler import HiddenCardSampler
from draftpoker.engine import events
from draftpoker.engine.actions import Action, ActionKind
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.choosing import ChoosingStage, ChoosingStatus
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopStage
from draftpoker.engine.phases.passing import PassDraft, PassingStage
from draftpoker.engine.phases.winston import WinstonStage
from draftpoker.engine.resampling.faces import Faces, Place, blank_deck
from draftpoker.engine.state import State
from draftpoker.engine.view import View

Guess = tuple[int, int, int]
"""A rival's hidden choice: the phase, the seat, and how many it had made before in that phase."""
Leanings = Mapping[tuple[Guess, Place], float]

_BETTING = events.BettingMove | events.BlindPosted | events.RoundOpened | events.Refunded
_BETTING_MOVES: tuple[ActionKind, ...] = ("check", "call", "fold", "bet", "raise")
_MOST_REGRET = 1.5
"""What is seen of a card later counts for more than any values_with."""


class _BlankState(State):
    def weakest_showing_first(self) -> list[int]:
        return list(self.live)  # Blank cards have no rank, and the log gives the order.


class HistoryReplay:
    def __init__(
        self,
        view: View,
        faces: Faces,
        leanings: Leanings,
        sampler: HiddenCardSampler | None,
        rng: Random,
    ) -> None:
        assert view.seat is not None
        self.actions: list[Action] = []
        """With places for cards."""
        self.guesses: defaultdict[Place, list[tuple[Guess, bool]]] = defaultdict(list)
        """For each place, the guesses that it was on offer in, and whether it was chosen."""
        self._view, self._me, self._faces = view, view.seat, faces
        self._leanings, self._sampler, self._rng = leanings, sampler, rng
        if sampler:
            sampler.start_on(faces)
        deck = blank_deck(len(view.rules.full_deck))
        self._state = _BlankState(
            view.rules, view.stacks, deck, dealer=view.dealer, number=view.number, betting_rounds=0
        )
        self._state.log += [event for event in view.log[:1] if isinstance(event, events.Anted)]
        self._index = self._events_seen = self._looks_seen = 0
        self._made: defaultdict[tuple[int, int], int] = defaultdict(int)

    def run(self) -> None:
        """Raises ConflictError where the guesses turn out not to fit."""
        state = self._state
        for index, phase in enumerate(self._view.rules.phases[: self._view.phase_index + 1]):
            self._index = index
            if isinstance(phase, Bet):
                self._follow_the_betting()
                continue
            stage = phase.begin(state)
            self._see_the_news()
            if self._sampler and isinstance(phase, Deal):
                for seat in state.live:
                    self._sampler.deal(seat, state.face_down(seat))
            while stage and stage.turn is not None and (action := self._next_move(stage)):
                stage.play(state, action)
                self.actions.append(action)
                self._made[self._index, action.seat] += 1
                self._see_the_news()
        decision = self._view.decision
        if decision and decision.kind in ("pack", "pile"):
            is_pack = decision.kind == "pack"
            offered = state.packs[self._me][0].cards if is_pack else state.piles[state.pile]
            self._see(offered, decision.cards)

    def _follow_the_betting(self) -> None:
        state = self._state
        while isinstance(event := self._next_event, _BETTING):
            state.log.append(event)
            for kind in _BETTING_MOVES:
                if event.kind == kind:
                    amount = event.amount if kind in ("bet", "raise") else 0
                    self.actions.append(Action(event.seat, kind, amount))
            if isinstance(event, events.Folded):
                state.fold(event.seat)

    @property
    def _next_event(self) -> events.Event | None:
        at, log = len(self._state.log), self._view.log
        return log[at] if at < len(log) else None

    def _see(self, places: Cards, cards: Cards) -> None:
        self._faces.see(places, cards, self._rng)

    def _see_the_news(self) -> None:
        log, looks = self._state.log, self._state.looks[self._me]
        for at in range(self._looks_seen, len(looks)):
            is_same_pack = (
                at and looks[at].source == "pack" and looks[at].seen == looks[at - 1].left
            )
            if not is_same_pack:
                self._see(looks[at].seen, self._view.looks[at].seen)
        for at in range(self._events_seen, len(log)):
            places, cards = log[at].cards, self._view.log[at].cards
            if isinstance(log[at], events.CardsShown):
                self._see(places, cards)
            else:
                for place, card in zip(places, cards, strict=True):
                    self._see((place,), (card,))
        self._events_seen, self._looks_seen = len(log), len(looks)

    def _next_move(self, stage: object) -> Action | None:
        """None when the view's moment has been reached."""
        state, event = self._state, self._next_event
        match stage:
            case PassingStage():
                return self._passing_move(stage)
            case ChoosingStage():
                return self._choosing_move(stage)
            case FlopStage() if isinstance(event, events.FlopPicked):
                return Action(event.seat, "pick", card=self._faces.place_of(event.card, state.flop))
            case WinstonStage() if isinstance(event, events.PilePicked):
                return self._pick(event.seat, state.piles[state.pile])
            case WinstonStage() if isinstance(event, events.PilePassed):
                return Action(event.seat, "pass")
        return None

    def _passing_move(self, stage: PassingStage) -> Action | None:
        state, view, seat = self._state, self._view, stage.turn
        if self._index == view.phase_index:  # Rivals pick no more than the viewer's packs need.
            is_behind = len(state.looks[self._me]) < len(view.looks)
            if not is_behind and stage.can_act(state, self._me) == bool(view.decision):
                return None
            seat = self._me
            while not stage.can_act(state, seat):
                seat = stage.status(state, None).receives_from[seat]
        assert seat is not None
        return self._pick(seat, state.packs[seat][0].cards)

    def _pick(self, seat: int, offered: Cards) -> Action:
        if seat != self._me:
            return self._guess(seat, "pick", offered)
        look = self._view.looks[len(self._state.looks[seat])]
        self._see(offered, look.seen)
        return Action(seat, "pick", card=self._faces.place_of(look.kept, offered))

    def _choosing_move(self, stage: ChoosingStage) -> Action | None:
        state, view, me = self._state, self._view, self._me
        is_now = self._index == view.phase_index
        seat = me if is_now else stage.turn
        assert seat is not None
        verb, made = stage.status(state, seat).verb, self._made[self._index, seat]
        if seat != me:
            return self._guess(seat, verb, stage.decision(state, seat).cards)
        if is_now and isinstance(view.status, ChoosingStatus):
            chosen = view.status.chosen
        else:
            chosen = self._next_shown(me) if verb == "show" else view.looks[self._looks_seen].seen
        if made == len(chosen):
            return None
        place = self._faces.place_of(chosen[made], stage.decision(state, me).cards)
        return Action(me, verb, card=place)

    def _next_shown(self, seat: int) -> Cards:
        later = self._view.log[len(self._state.log) :]
        return next((e.cards for e in later if e.kind == "show" and e.seat == seat), ())

    def _guess(self, seat: int, kind: ActionKind, offered: Cards) -> Action:
        guess, view = (self._index, seat, self._made[self._index, seat]), self._view
        phase = view.rules.phases[self._index]
        will_show = kind == "show" or (isinstance(phase, PassDraft) and phase.up)
        wanted = self._next_shown(seat) if will_show else view.upcards[seat]
        seen_later: set[Card] = {*(view.decision.cards if view.decision else ())}
        seen_later.update(*view.upcards, *(look.seen for look in view.looks[self._looks_seen :]))
        regrets = {}
        if self._sampler:
            held = (
                self._state.cards[seat] if kind == "pick" else offered + self._state.upcards[seat]
            )
            held += self._state.board
            regrets = dict(zip(offered, self._sampler.regrets(held, kind, offered), strict=True))

        def suitability(place: Place) -> float:
            """A first guess, from where the card is next seen. `leanings` overrule it."""
            card, score = self._faces.get(place), 0
            if card in wanted:
                score = 2 if kind in ("pick", "show") else -2
            elif card in seen_later or (card and will_show):
                score = 2 if kind == "give" else -2
            return score - min(regrets.get(place, 0), _MOST_REGRET) + self._leanings[guess, place]

        chosen = max(offered, key=suitability)
        if self._sampler:
            self._sampler.keep(chosen)
        for place in offered:
            self.guesses[place].append((guess, place == chosen))
        return Action(seat, kind, card=chosen)
