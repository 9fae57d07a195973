"""The story of a night, from the cards that were shown down, and the season's standings."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.cells import set_cell_size

from draftpoker.engine.cards.card import Card, Cards, face
from draftpoker.engine.cards.naming import hand_name
from draftpoker.engine.cards.ranking import Category, category_of
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.game_rows import HandSummary
from draftpoker.store.database.season import Career
from draftpoker.text.hands import with_article
from draftpoker.text.lines import chips, counted, listed, signed
from draftpoker.text.results import payouts
from draftpoker.text.story import winning_card

_POTS_SEARCHED = 20
_LEAST_BEST_HAND = Category.TWO_PAIR
_LEAST_POT, _LEAST_COMEBACK = 0.1, 0.2
"""As parts of the buy-in. A comeback is from that far down, and climbs as far."""


class Highlight(NamedTuple):
    title: str
    text: str
    cards: Cards = ()
    marked: Card | None = None


def headline(table: Table) -> tuple[str, str]:
    """Who won, and by how much."""
    leaders = table.leaders
    result = f"{signed(leaders[0].net)} after {counted(table.hands_played, 'hand')}"
    if len(leaders) == 1:
        return f"{leaders[0].name} wins", result
    return "A tie", f"{listed([player.name for player in leaders])}: {result}"


def highlights(
    table: Table, hands: Sequence[HandSummary], record_of: Callable[[int], HandRecord]
) -> list[Highlight]:
    def replayed(summaries: Sequence[HandSummary]) -> Iterator[Hand]:
        for summary in summaries:
            with suppress(StorageError):
                yield record_of(summary.number).replay()

    def best_hand(hands: Sequence[HandSummary]) -> Highlight | None:
        good = [hand for hand in hands if category_of(hand.best_value) >= _LEAST_BEST_HAND]
        best = sorted(good, key=lambda hand: -hand.best_value)[:1]
        return next(map(_best_hand, replayed(best)), None)

    def passed_card(hands: Sequence[HandSummary]) -> Highlight | None:
        large = [hand for hand in hands if hand.pot >= _LEAST_POT * table.buy_in]
        biggest = sorted(large, key=lambda hand: -hand.pot)[:_POTS_SEARCHED]
        return next(filter(None, map(_winning_card, replayed(biggest))), None)

    def biggest_pot(hands: Sequence[HandSummary]) -> Highlight | None:
        biggest = sorted(hands, key=lambda hand: -hand.pot)[:1]
        return _biggest_pot(table, biggest[0], next(replayed(biggest), None)) if hands else None

    games = dict.fromkeys(hand.game for hand in hands if hand.game)
    if len(games) < 2:
        found = [best_hand(hands), passed_card(hands)]
        found = found if any(found) else [biggest_pot(hands)]
    else:
        found = []
        for game in games:
            own = [hand for hand in hands if hand.game == game]
            if moment := passed_card(own) or biggest_pot(own):
                found.append(moment._replace(title=f"{game},{moment.title.partition(',')[2]}"))
    return [each for each in (*found, _comeback(table, hands)) if each]


def _biggest_pot(table: Table, summary: HandSummary, hand: Hand | None) -> Highlight:
    winners = listed([table.player(winner).name for winner in summary.winners])
    title, text = f"Biggest pot, in hand {summary.number}", f"A pot of {summary.pot:,} to {winners}"
    paid = payouts(hand.view()) if hand else []
    if made := paid[0].hand if paid else None:
        return Highlight(title, f"{text}: {made.name}.", made.cards)
    return Highlight(title, f"{text}.")


def _best_hand(hand: Hand) -> Highlight:
    view = hand.view()
    assert view.outcome
    seat, made = view.outcome.ranked("high")[0]
    text = f"{view.players[seat]}'s {made.name}."
    return Highlight(f"Best hand, in hand {view.number}", text, made.cards)


def _comeback(table: Table, hands: Sequence[HandSummary]) -> Highlight | None:
    least = _LEAST_COMEBACK * table.buy_in
    climbs = [
        (player.net - hand.nets[player.id], -hand.number, player.id)
        for player in table.players
        for hand in hands
        if player.id < len(hand.nets) and hand.nets[player.id] + least <= min(0, player.net)
    ]
    if not climbs:
        return None
    climb, minus_number, player_id = max(climbs)
    player = table.player(player_id)
    text = f"{player.name} was {climb - player.net:,} down after hand {-minus_number}"
    return Highlight("Biggest comeback", f"{text}, and finished on {signed(player.net)}.")


def _winning_card(hand: Hand) -> Highlight | None:
    view, won = hand.view(), winning_card(hand)
    if not (won and view.outcome) or won.arrival.giver is None or won.arrival.source == "stolen":
        return None
    winner, made, arrival = won
    text = (
        f"{view.players[won.arrival.giver]} {arrival.verb} {view.players[winner]} the "
        f"{face(arrival.card)} for {with_article(made.name)}, and a pot of "
        f"{view.outcome.won[winner]:,}."
    )
    return Highlight(f"The winning card, in hand {view.number}", text, made.cards, arrival.card)


NO_SEASON = "No hand has been played yet."
HEADER = f"{'':19}{'Net':>7}{'Nights':>7}{'Wins':>5}{'Hands':>6}{'Pots':>5}  Best hand"


def season_lines(careers: Sequence[Career]) -> list[tuple[str, str, str]]:
    """For each career, its place and name, its net chips, and the rest of its line."""
    lines = []
    for career in careers:
        place = 1 + len([other for other in careers if other.net > career.net])
        name = set_cell_size(f"{place:>2} {career.name}{' bot' * career.is_bot}", 19)
        counts = f"{len(career.games):>7}{len(career.games_won):>5}{chips(career.hands):>6}"
        best = hand_name(career.best_value) if career.best_value else ""
        rest = f"{counts}{chips(career.hands_won):>5}  {_brief(best)}"
        lines.append((name, f"{signed(career.net):>7}", rest.rstrip()))
    return lines


def _brief(name: str) -> str:
    """A hand's name without its second rank, for which the column has no room."""
    return name.partition(" over ")[0].partition(" and ")[0]
