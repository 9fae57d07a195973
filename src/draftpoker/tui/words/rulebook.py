"""The rules in force, in words. They are read off the schedule, so a new game explains itself."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import assert_never

from draftpoker.engine.cards.card import parse_cards
from draftpoker.engine.cards.ranking import category_of, evaluate
from draftpoker.engine.errors import RulesError
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.tui.words.text import Line, counted, listed, sentence, spaced

_EXAMPLES = (
    "9s 9h 9d 9c Jk",
    "Th 9h 8h 7h 6h",
    "Qs Qh Qd Qc 4s",
    "8s 8h 8d Kc Ks",
    "Ad Jd 8d 5d 3d",
    "9c 8d 7s 6h 5c",
    "7s 7h 7c Kd 2s",
    "Js Jd 4h 4c As",
    "Ts Th Ac 8d 3s",
    "Ah Qc 9s 6d 2c",
)


def explainable(rules: Rules, players: int) -> Rules | None:
    """The rules as so many would play them, or as two would if they cannot seat so many."""
    for seats in (players, 2):
        with suppress(RulesError):
            return rules.for_players(seats)
    return None


def rulebook(rules: Rules) -> list[tuple[str, list[str]]]:
    """Headings and their paragraphs, for rules that have been settled for a table."""
    return [
        ("The draft", list(dict.fromkeys(_drafting(rules)))),
        ("Betting", list(_betting(rules))),
        ("The showdown", list(_showdown(rules))),
    ]


def ranking(rules: Rules) -> list[Line]:
    lines: list[Line] = []
    for example in _EXAMPLES[0 if rules.jokers or rules.decks == 2 else 1 :]:
        cards = parse_cards(example if rules.jokers else example.replace("Jk", "9s"))
        lines.append([f"{sentence(category_of(evaluate(cards)).label):18}", *spaced(cards)])
    if rules.scorer.splits_pots:
        for label, example in (("Best low", "5c 4d 3h 2s Ac"), ("Worst low", "8d 7s 6s 5h 4c")):
            lines.append([f"{label:18}", *spaced(parse_cards(example))])
    return lines


def _drafting(rules: Rules) -> Iterator[str]:
    picks = sum(phase.picks for phase in rules.phases if isinstance(phase, PassDraft))
    for phase in rules.phases:
        match phase:
            case DealPacks(size):
                yield f"Everyone gets a face-down pack of {size} cards."
            case PassDraft():
                way = rules.pass_direction.replace(
                    "alternate", "left in odd-numbered hands and right in even ones"
                )
                yield (
                    f"Keep one card of the pack, pass the rest {way}, and pick up the next. "
                    f"That gives you {counted(picks, 'card')}. "
                    "If you fold, the pack waiting for you leaves play."
                )
            case WinstonDraft():
                yield (
                    "Winston draft: there are three face-down piles. Look at pile 1, and take one "
                    "of its cards or pass to the next pile, with no going back. A passed pile "
                    "grows, up to three cards. Pass all three, and you get the top of the stock."
                )
            case Deal(down, up):
                cards = [
                    f"{count} face {way}" for count, way in ((down, "down"), (up, "up")) if count
                ]
                yield f"Everyone is dealt {listed(cards)}."
            case FlopDraft():
                yield (
                    f"A face-up flop has a card for each player and {rules.spare_cards} spare. "
                    f"Everyone takes one, face up, the {rules.draft_order.partition('-')[0]} hand "
                    "showing first. What is left stays for the next flop."
                )
            case Bet():
                pass
            case _:
                assert_never(phase)
    yield f"The draft goes on until everyone holds {rules.card_counts[-1].held} cards."
    if rules.peek != "any-time":
        when = "only while betting" if rules.peek == "betting" else "only at the showdown"
        yield f"You may look at your own picks {when}, so remember them."
    if rules.decks == 2:
        yield "Two decks are shuffled together."


def _betting(rules: Rules) -> Iterator[str]:
    stops, openers = [], defaultdict(list)
    for phase, count in zip(rules.phases, rules.card_counts, strict=True):
        if isinstance(phase, Bet):
            stops.append(str(count.held))
            openers[phase.opener].append(str(count.held))
    yield f"Everyone antes {rules.ante:,}." if rules.ante else "There is no ante."
    if not stops:
        yield "There are no betting rounds."
        return
    yield f"You bet when you hold {listed(stops)} cards."
    when = {
        who: f" at {listed(at)} cards" if len(openers) > 1 else "" for who, at in openers.items()
    }
    if "dealer" in openers:
        opens = f"The dealer (D) opens{when['dealer']}."
        if rules.button_moves == "each-round":
            opens += " The right to open then moves one player to the right after every round."
        yield opens
    if "showing" in openers:
        yield (
            f"The best hand showing opens{when['showing']}. "
            "Only pairs, sets and high cards count, then ♠ ♥ ♦ ♣."
        )
    yield "Check or bet if you owe nothing; otherwise fold, call or raise. " + _limit(rules, stops)
    yield "Short of chips, you can go all-in: you keep drafting, and can win what you matched."


def _limit(rules: Rules, stops: list[str]) -> str:
    if rules.betting != "fixed-limit":
        most = "the pot" if rules.betting == "pot-limit" else "all your chips"
        return f"Bet from {rules.bet:,} up to {most}. A raise is at least as big as the last one."
    late = len(stops) // 2
    later = f", or {rules.big_bet:,} in the last {counted(late, 'round')}" if late else ""
    return f"A bet or raise is {rules.bet:,}{later}, and a round has at most {rules.cap}."


def _showdown(rules: Rules) -> Iterator[str]:
    yield "The best five cards win. If everyone else folds, you win and show nothing."
    if rules.scorer.splits_pots:
        yield (
            "Hi-lo: half of each pot goes to the best low, if there is one: five different ranks "
            "of eight or under, ace low. You may use different cards each way."
        )
    if rules.jokers:
        yield f"The deck has {counted(rules.jokers, 'joker')}. A joker stands for any card."
    if rules.has_phase(PassDraft) and rules.decks == 2:
        yield "Five cards of a suit are a flush, even with a rank twice."
    if rules.reseat_every:
        yield f"Seats are shuffled after every {counted(rules.reseat_every, 'hand')}."
