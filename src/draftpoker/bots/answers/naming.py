"""Names for a designer's questions and answers that stay the same from hand to hand.

A bot learns by these names, and the lab reports by them. An option's `value` is never read, since
it may hold a secret.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from draftpoker.engine.cards.card import Card, Cards, missing_from, with_cards
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.view import View

_NUMBER = re.compile(r"(?<![\w#])\d(?:[\d,]{0,14}\d)?(?![^\W_])")
_MOST_AMOUNTS = 7
"""The most amounts of one kind that each have a name. More are put in bands."""


def question_name(view: View) -> str:
    """The prompt of the view's decision, with [card], [player] and [n] for what varies."""
    assert view.decision
    return _NUMBER.sub("[n]", _without_cards_or_names(view.decision.prompt, view.players))


def answer_names(view: View) -> list[str]:
    """For each option, its answer's name. Those that differ in a card or a player share one."""
    assert view.decision
    seat, options = view.decision.seat, view.decision.options
    texts = [_text_of(option, seat, view.players) for option in options]
    names = _with_telling_amounts(texts)
    unpriced = defaultdict[str, set[int]](set)
    for name, option in zip(names, options, strict=True):
        unpriced[name].add(option.pay)
    for at, (name, option) in enumerate(zip(names, options, strict=True)):
        if len(prices := unpriced[name]) > 1:
            names[at] = f"{name}, pay {_band(option.pay, len(prices))}".removeprefix("pay, ")
    return _with_twins_numbered(names, options)


def cards_in(text: str) -> Cards:
    return tuple([part for part in with_cards(text) if isinstance(part, Card)])


def numbers_in(text: str) -> list[int]:
    return [int(found.replace(",", "")) for found in _NUMBER.findall(text)]


def seat_named_in(text: str, players: Sequence[str]) -> int | None:
    found = _names_pattern(tuple(players)).search(text)
    return players.index(found[0]) if found else None


def _text_of(option: Option, seat: int, players: tuple[str, ...]) -> str:
    """Its label, or else what it does."""
    if option.label:
        return _without_cards_or_names(option.label, players)
    parting = {None: "discard", seat: "show"}.get(option.to, "give")
    kept = missing_from(option.give, option.take)
    counts = {"take": len(kept), parting: len(option.give), "draw": option.draw}
    deeds = [f"{verb}_{count}" for verb, count in counts.items() if count]
    deeds += ["pay a player"] * (option.pay_to is not None) + ["fold"] * option.fold
    return ", ".join(deeds) or ("pay" if option.pay else "do nothing")


@lru_cache(maxsize=1024)
def _without_cards_or_names(text: str, players: tuple[str, ...]) -> str:
    parts = with_cards(_names_pattern(players).sub("[player]", text))
    return "".join("[card]" if isinstance(part, Card) else part for part in parts)


@lru_cache(maxsize=16)
def _names_pattern(players: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(players, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def _with_telling_amounts(texts: Sequence[str]) -> list[str]:
    """A number stays only if it tells options apart, as a bid does and the pot does not."""
    alike = defaultdict[str, set[str]](set)
    for text in set(texts):
        alike[_NUMBER.sub("[n]", text)].add(text)
    names = {}
    for pattern, family in alike.items():
        for text in family:
            bands = iter([_band(number, len(family)) for number in numbers_in(text)])
            name = re.sub(r"\[n]", lambda found, bands=bands: next(bands, found[0]), pattern)  # type: ignore[misc]
            names[text] = re.sub(r"_(?=\d)", " ", name if len(family) > 1 else pattern)
    return [names[text] for text in texts]


def _band(amount: int, amounts: int) -> str:
    """An amount, or among many its band: 0, 1, 2, 3-4, 5-8 and so on."""
    if amounts <= _MOST_AMOUNTS or amount <= 2:
        return str(amount)
    top = 1 << (amount - 1).bit_length()
    return f"{top // 2 + 1}-{top}"


def _with_twins_numbered(names: list[str], options: Sequence[Option]) -> list[str]:
    """Options that look alike and move no card can only be told apart by their order."""
    looks = [None if each.take or each.give else each.as_seen_by_others() for each in options]
    counts, seen = Counter(filter(None, looks)), Counter[Option]()
    for at, look in enumerate(looks):
        if look and counts[look] > 1:
            seen[look] += 1
            names[at] += f" #{_band(seen[look], counts[look])}"
    return names
