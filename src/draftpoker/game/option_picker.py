"""A designer's question as any screen puts it: cards to mark, a list, and what is selected.

Options that differ in their cards are reached by marking those cards. The list has the rest: the
options that name no card, and those that the marks alone do not tell apart.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import comb
from typing import Literal, NamedTuple

from draftpoker.engine.actions import NO_EFFECT, Action, Effect, option_effect
from draftpoker.engine.cards.card import Card, Cards, missing_from, with_cards
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.phases.custom import CustomStatus, Question
from draftpoker.engine.view import View
from draftpoker.text import option_words as words
from draftpoker.text.lines import Line

_SHORT_LIST = 9
"""The most options that can each have a digit."""


class Place(NamedTuple):
    """One card that a question shows."""

    card: Card
    owner: Literal["middle", "yours", ""]
    """Where it lies, if the question's cards come from more than one place."""


class OptionPicker:
    """One seat's way through a question. Options and places are known by their index."""

    def __init__(self, view: View, question: Question, cards: Cards, *, is_open: bool) -> None:
        self.view, self.seat, self.prompt, self.options = view, *question
        self._cards_of = [_named_by(option) for option in self.options]
        self.places = _places(view, self.seat, cards, has_the_middle=is_open)
        self.is_marking = _is_better_marked(self.options, self._cards_of)
        self.marks: list[int] = []
        """The marked places, in the order that they were marked."""
        self.selected: int | None = None
        self._by_cards: dict[Cards, list[int]] = {}
        """The options that marking those cards, sorted, leads to."""
        seen = set()
        for at, option in enumerate(self.options):
            named = self._cards_of[at] if self.is_marking else ()
            visible = option.as_seen_by_others()
            if not named or visible not in seen:  # Two decks give the same option twice.
                self._by_cards.setdefault(tuple(sorted(named)), []).append(at)
            seen.add(visible)

    @classmethod
    def to_answer(cls, view: View) -> "OptionPicker":
        """The picker for the view's own decision."""
        decision = view.decision
        assert decision
        question = Question(decision.seat, decision.prompt, decision.options)
        return cls(view, question, decision.cards, is_open=decision.is_open)

    @classmethod
    def to_watch(cls, public: View) -> list["OptionPicker"]:
        """The public questions that are waiting for an answer, as everyone else sees them."""
        if not isinstance(status := public.status, CustomStatus):
            return []
        waiting = [each for each in status.public if each.seat not in status.done]
        return [cls(public, each, _all_named(each.options), is_open=True) for each in waiting]

    @property
    def action(self) -> Action | None:
        return None if self.selected is None else Action(self.seat, "choose", self.selected + 1)

    @property
    def effect(self) -> Effect:
        """What the selected option would do."""
        if self.selected is None:
            return NO_EFFECT
        return option_effect(self.seat, self.options[self.selected])

    @property
    def entries(self) -> list[int]:
        """The options in the list just now. Those with no card keep their places at its head."""
        matching = self._matching(self.marks) if self.marks else []
        return self._by_cards.get((), []) + (matching if len(matching) > 1 else [])

    @property
    def is_undecided(self) -> bool:
        """Whether the marks are complete, and the list has yet to settle which option is meant."""
        return self.selected is None and bool(self.marks and self._matching(self.marks))

    @property
    def is_told_by_the_list(self) -> bool:
        """Whether the list already says all that the selected option does."""
        at = self.selected
        return at is not None and at in self.entries and self.entry(at) == self.description(at)

    @cached_property
    def possible_entries(self) -> list[int]:
        """Every option that the list may come to hold."""
        listed = [each for cards, each in self._by_cards.items() if not cards or len(each) > 1]
        return [at for each in listed for at in each]

    @cached_property
    def most_marks(self) -> int:
        return max(map(len, self._by_cards))

    @property
    def instruction(self) -> str:
        """Which cards to mark, such as "2 cards, first the one to keep"."""
        counts = words.cards_to_mark({len(cards) for cards in self._by_cards if cards})
        for each in self._by_cards.values():
            if len({self._cards_of[at] for at in each}) > 1:
                return f"{counts}, {words.order_of_marking(self.options[each[0]])}"
        return counts

    @cached_property
    def rows(self) -> list[list[int | None]]:
        """The places in the rows of the middle's grid, if there is one. None is a gap."""
        grid, places = self.view.grid, iter(range(len(self.places)))
        if tuple([place.card for place in self.places[: len(self.view.flop)]]) != self.view.flop:
            return []
        rows = [[next(places) if card else None for card in row] for row in grid]
        while grid and (others := [*islice(places, len(grid[0]))]):
            rows.append([*others, *[None] * (len(grid[0]) - len(others))])
        return rows

    def description(self, option: int) -> Line:
        return words.describe_option(self.options[option], self.seat, self.view)

    def entry(self, at: int) -> Line:
        """An option in the list. One that only takes from a grid needs no more than its label."""
        option = self.options[at]
        only_takes = option_effect(self.seat, option) == Effect(option.take) and not option.give
        is_from_the_grid = (
            self.rows and option.take and not missing_from(self.view.flop, option.take)
        )
        if option.label and only_takes and is_from_the_grid:
            return [*with_cards(option.label)]
        return self.description(at)

    def can_mark(self, place: int) -> bool:
        return self.places[place].card in self._prices

    def fits_the_marks(self, place: int) -> bool:
        """Whether the card is marked, or could join those that are. Once they are enough, any."""
        if place in self.marks or not self.marks or self._matching(self.marks):
            return self.can_mark(place)
        return self._could_match([*self.marks, place])

    def is_lit(self, place: int) -> bool:
        """Whether the card is marked, or is one of those that the selected entry names."""
        if self.is_marking or self.selected is None:
            return place in self.marks
        return place in self._places_of(self._cards_of[self.selected])

    def price(self, place: int) -> str:
        """What a card costs, if prices depend on which cards are marked."""
        if not self.can_mark(place) or len({*map(frozenset, self._prices.values())}) < 2:
            return ""
        if self.most_marks == 1:
            return words.price_tag([self.options[at].pay for at in self._matching([place])])
        return words.price_tag(self._prices[self.places[place].card])

    def note(self, place: int) -> str:
        """A word for a card: what is to become of it, or else where it lies."""
        if self.selected is None or self.most_marks <= 1 or not self.is_lit(place):
            return self.places[place].owner
        option = self.options[self.selected]
        kept = self._places_of(missing_from(option.give, option.take))
        return words.fate_of(place in kept, option, self.seat)

    def toggle(self, place: int) -> None:
        """Mark a card, or take its mark off. The latest marks give way if it cannot join them."""
        if place in self.marks:
            self.marks.remove(place)
        elif self.can_mark(place):
            while not self._could_match([*self.marks, place]):
                self.marks.pop()
            self.marks.append(place)
        self.selected = self._meant() if self.marks else None

    def select(self, option: int | None) -> None:
        """Select an option, with its cards marked. None clears everything."""
        self.marks = self._marks_for(option) if option is not None and self.is_marking else []
        self.selected = option

    @cached_property
    def _prices(self) -> dict[Card, set[int]]:
        """For each card that can be marked, the prices of the options that name it."""
        prices: dict[Card, set[int]] = defaultdict(set)
        for cards, options in self._by_cards.items():
            for card in cards:
                prices[card].update(self.options[at].pay for at in options)
        return dict(prices)

    def _marked(self, marks: Sequence[int]) -> Cards:
        return tuple([self.places[place].card for place in marks])

    def _copies(self, card: Card) -> list[int]:
        return [at for at, place in enumerate(self.places) if place.card == card]

    def _could_match(self, marks: Sequence[int]) -> bool:
        marked = self._marked(marks)
        return any(not missing_from(cards, marked) for cards in self._by_cards)

    def _matching(self, marks: Sequence[int]) -> list[int]:
        """The options that name just these cards."""
        marked = self._marked(marks)
        found = self._by_cards.get(tuple(sorted(marked)), [])
        prices = {self.options[at].pay for at in found}
        if len(marks) == 1 and len(prices) == len(found) == len(copies := self._copies(*marked)):
            return [found[copies.index(marks[0])]]  # Equal cards in a row, each at its own price.
        return found

    def _meant(self) -> int | None:
        """The one option that the marks mean, going by their order if need be."""
        marked, found = self._marked(self.marks), self._matching(self.marks)
        in_order = [at for at in found if self._cards_of[at] == marked]
        kept_first = [at for at in found if _keeps_the_first(self.options[at], marked)]
        return next((each[0] for each in (found, in_order, kept_first) if len(each) == 1), None)

    def _marks_for(self, option: int) -> list[int]:
        marks = self._places_of(self._cards_of[option])
        if len(marks) == 1 and option not in self._matching(marks):
            copies = ([at] for at in self._copies(*self._cards_of[option]))
            return next((each for each in copies if option in self._matching(each)), marks)
        return marks

    def _places_of(self, cards: Cards) -> list[int]:
        """A place for each card. Of two equal cards, one that is marked comes first."""
        found: list[int] = []
        for card in cards:
            candidates = [*self.marks, *self._copies(card)]
            found.append(
                next(at for at in candidates if self.places[at].card == card and at not in found)
            )
        return found


def _named_by(option: Option) -> Cards:
    """An option's cards in the order that they are marked: those kept, then those given up."""
    return missing_from(option.give, option.take) + option.give


def _all_named(options: Sequence[Option]) -> Cards:
    cards: Cards = ()
    for option in options:
        cards += missing_from(cards, _named_by(option))
    return cards


def _keeps_the_first(option: Option, marked: Cards) -> bool:
    kept = missing_from(option.give, option.take)
    return not missing_from(kept, marked[: len(kept)])


def _places(view: View, seat: int, cards: Cards, *, has_the_middle: bool) -> list[Place]:
    """The middle as it lies, then the designer's cards in their order, then the seat's own."""
    others = missing_from(view.flop, cards)
    if has_the_middle or len(others) < len(cards):
        middle = view.flop
    else:
        middle, others = (), cards
    offered = missing_from(view.upcards[seat] if view.cards is None else view.cards, others)
    own = tuple(sorted(missing_from(offered, others), reverse=True))
    is_mixed = len([each for each in (middle, offered, own) if each]) > 1
    return [
        *[Place(card, "middle" if is_mixed else "") for card in middle],
        *[Place(card, "") for card in offered],
        *[Place(card, "yours" if is_mixed else "") for card in own],
    ]


def _is_better_marked(options: Sequence[Option], cards_of: Sequence[Cards]) -> bool:
    """Whether to mark cards. A short list is clearer if it has labels, or cards in fixed groups."""
    if len({cards for cards in cards_of if cards}) < 2:
        return False
    if len(options) > _SHORT_LIST:
        return True
    if len({option.label for option, cards in zip(options, cards_of, strict=True) if cards}) > 1:
        return False
    most = max(map(len, cards_of))
    groups = {tuple(sorted(cards)) for cards in cards_of if len(cards) == most}
    return len(groups) >= comb(len({card for cards in groups for card in cards}), most)
