"""The words for a designer's question: its options, their prices, and how to answer."""

from collections.abc import Collection

from draftpoker.engine.actions import Effect
from draftpoker.engine.cards.card import Card, Cards, missing_from, with_cards
from draftpoker.engine.cards.naming import card_name
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.view import View
from draftpoker.text.hands import what_it_makes
from draftpoker.text.lines import Line, chips, counted, named, plain, sentence, spaced


def describe_option(option: Option, seat: int, view: View) -> Line:
    """An option's label, and what it does. A label alone could hide a card or a price."""
    deeds = [part for deed in _deeds(option, seat, view) for part in (", ", *deed)][1:]
    if label := with_cards(option.label):
        return [*label, " (", *deeds, ")"] if deeds else [*label]
    return [sentence(plain(deeds[:1])), *deeds[1:]] if deeds else ["Do nothing"]


def _deeds(option: Option, seat: int, view: View) -> list[Line]:
    deeds: list[Line] = []
    is_to_self = option.to == seat
    kept = option.take if is_to_self else missing_from(option.give, option.take)
    if kept:
        deeds.append(["take " if kept == option.take else "keep ", *spaced(kept)])
    if option.give and option.to is None:
        deeds.append(["discard ", *spaced(option.give)])
    elif option.give and is_to_self:
        deeds.append(["show " if option.face_up else "keep ", *spaced(option.give)])
    elif option.give and option.to is not None:
        deeds.append(["give ", *spaced(option.give), " to ", named(view, option.to)])
    if option.draw:
        deeds.append([f"draw {option.draw}"])
    if option.face_up and deeds and not is_to_self and _turns_a_card_up(option, kept, view):
        deeds[0 if kept else -1].append(" face up")
    if option.pay:
        payee: Line = [] if option.pay_to is None else [" to ", named(view, option.pay_to)]
        is_all_in = option.pay == view.stacks[seat] and not option.fold
        deeds.append([f"pay {option.pay:,}", *payee, " all-in" if is_all_in else ""])
    if option.fold:
        deeds.append(["fold"])
    return deeds


def _turns_a_card_up(option: Option, kept: Cards, view: View) -> bool:
    """Whether `face_up` tells the table anything. A card from the middle is known already."""
    if kept or option.draw:
        return bool(option.draw or missing_from(view.flop, kept))
    return option.to is not None


def what_it_would_make(option: Option, effect: Effect, seat: int, view: View) -> str:
    """What an option's one new card would make. Only its chooser is told of a face-down hand."""
    if len(effect.gained) != 1 or effect.lost or effect.drawn:
        return ""
    if view.seat is None:
        return what_it_makes(view.upcards[seat], *effect.gained, view) if option.face_up else ""
    return "" if view.cards is None else what_it_makes(view.cards, *effect.gained, view)


def fate_of(card_is_kept: bool, option: Option, seat: int) -> str:
    """What becomes of a marked card, in a word that fits on it."""
    if card_is_kept:
        return "keep" if set(option.give) & set(option.take) else "take"
    if option.to == seat:
        return "show" if option.face_up else "keep"
    return "drop" if option.to is None else "give"


def price_tag(prices: Collection[int]) -> str:
    """What it costs to choose a card, given the price of each option that names it."""
    least = min(prices)
    return f"pay {chips(least)}{'+' if max(prices) > least else ''}" if any(prices) else "free"


def cards_to_mark(counts: Collection[int]) -> str:
    """How many cards the options name, such as "1 to 3 cards"."""
    least, most = min(counts), max(counts)
    if most == 1:
        return "a card"
    return counted(most, "card") if least == most else f"{least} to {most} cards"


def order_of_marking(option: Option) -> str:
    kept = len(missing_from(option.give, option.take))
    if kept and option.give:
        return f"first {'the one' if kept == 1 else f'the {kept}'} to keep"
    return "in order"


def spoken(line: Line) -> str:
    """A line for a screen reader, with each card's name in full."""
    return plain([card_name(part) if isinstance(part, Card) else part for part in line])
