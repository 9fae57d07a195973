"""The rules in force, in full and in outline. They are read off the schedule."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from draftpoker.engine.cards.card import parse_cards
from draftpoker.engine.cards.ranking import category_of, evaluate
from draftpoker.engine.cards.scoring import MadeHand, Scoring, Side
from draftpoker.engine.errors import RulesError
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.deal import Board
from draftpoker.engine.rules.rules import Rules
from draftpoker.text.hands import with_article
from draftpoker.text.lines import Line, counted, listed, sentence, spaced
from draftpoker.text.phases import ALTERNATING, OutlineStep, PhaseWords, phase_words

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
_LOWS = {
    "The best low": "5c 4d 3h 2s Ac",
    "Seven low": "7h 6h 4h 3h 2h",
    "King low": "Kd Qs Jc Th 9d",
    "Pair": "As Ad 4c 3h 2d",
    "Two pair": "2s 2d Ac Ah 3d",
    "Three of a kind": "As Ad Ac 3h 2d",
}
_WIN_BY_FOLDS = "If everyone else folds, you win and show nothing."
_QUALIFYING_LOWS = {"Best low": "5c 4d 3h 2s Ac", "Worst low": "8d 7s 6s 5h 4c"}


def explainable(rules: Rules, players: int) -> Rules | None:
    """The rules as so many would play them, or as two would if they cannot seat so many."""
    for seats in (players, 2):
        with suppress(RulesError):
            return rules.for_players(seats)
    return None


def rulebook(rules: Rules) -> list[tuple[str, list[str]]]:
    """Headings and their paragraphs, for rules that have been settled for a table."""
    return [
        ("A hand, step by step", [*order_of_play(rules), *footnotes(rules)]),
        ("The draft", list(dict.fromkeys(_drafting(rules)))),
        ("Betting", list(_betting(rules))),
        ("The showdown", list(_showdown(rules))),
    ]


def order_of_play(rules: Rules) -> list[str]:
    """A numbered line for each phase of a hand, and for the showdown."""
    steps = [*(words.summary for words in _each_phase(rules)), "Showdown"]
    return [f"{number}. {step}" for number, step in enumerate(steps, start=1)]


def footnotes(rules: Rules) -> list[str]:
    """The notes that go under the order of play."""
    return [ALTERNATING] if any("*" in step for step in order_of_play(rules)) else []


def _each_phase(rules: Rules) -> list[PhaseWords]:
    return [phase_words(rules, index) for index in range(len(rules.phases))]


def ranking(rules: Rules) -> list[Line]:
    """The order of hands under the built-in scorings, and the docstrings of a designer's."""
    scorer, lines = rules.scorer, list[Line]()
    has_fives = rules.jokers or rules.decks == 2 or rules.wild != "none"
    for example in _EXAMPLES[0 if has_fives else 1 :] if "high" in scorer.sides else ():
        cards = parse_cards(example.replace("Jk", _fifth_nine(rules)))
        lines.append([f"{sentence(category_of(evaluate(cards)).label):18}", *spaced(cards)])
    if "low" in scorer.sides:
        lows = _QUALIFYING_LOWS if scorer.is_hi_lo else _LOWS
        lines += [[f"{label:18}", *spaced(parse_cards(cards))] for label, cards in lows.items()]
    return lines + [[_way_to_win(scorer, side)] for side in scorer.custom]


def _fifth_nine(rules: Rules) -> str:
    return "Jk" if rules.jokers else "9s" if rules.wild == "none" else f"{rules.wild}s"


def _drafting(rules: Rules) -> Iterator[str]:
    yield from filter(None, (words.rule for words in _each_phase(rules)))
    if not rules.custom_phases:
        yield f"Everyone ends with {counted(rules.card_counts[-1].held, 'card')}."
    if rules.lowest_rank > 2:
        yield f"The deck has no card below a {rules.lowest_rank}.".replace("a 8", "an 8")
    if rules.peek != "any-time":
        when = "only while betting" if rules.peek == "betting" else "only at the showdown"
        yield f"You may look at your own picks {when}, so remember them."
    if rules.decks == 2:
        yield "Two decks are shuffled together."


def _betting(rules: Rules) -> Iterator[str]:
    rounds = [
        (phase.opener, count.held)
        for phase, count in zip(rules.phases, rules.card_counts, strict=True)
        if isinstance(phase, Bet)
    ]
    yield f"Everyone antes {rules.ante:,}." if rules.ante else "There is no ante."
    if not rounds:
        yield "There are no betting rounds."
        return
    stops = [str(held) for _, held in rounds]
    if len(set(stops)) == len(stops) and not rules.custom_phases:
        yield f"You bet when you hold {listed(stops)} cards."
    else:
        yield f"A hand has {counted(len(stops), 'betting round')}."
    openers = defaultdict(list)
    for number, (opener, _) in enumerate(rounds, start=1):
        openers["blinds" if rules.blinds and number == 1 else opener].append(str(number))
    when = {who: f" round {listed(at)}" if len(openers) > 1 else "" for who, at in openers.items()}
    if rules.blinds:
        yield (
            f"The two players left of the dealer post blinds of {rules.blinds[0]:,} and "
            f"{rules.blinds[1]:,}, and the next opens{when['blinds']}. With two players, the "
            "dealer posts the small one."
        )
    for opener, who in (("dealer", "The dealer (D)"), ("left", "The player left of the dealer")):
        if opener in openers:
            opens = f"{who} opens{when[opener]}."
            if rules.button_moves == "each-round":
                opens += " The right to open then moves one player to the right after every round."
            yield opens
    if "showing" in openers and rules.scorer.is_lowball:
        yield f"The lowest hand showing is the best, and opens{when['showing']}."
    elif "showing" in openers:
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
    scorer = rules.scorer
    among = ", from your own and the board" if rules.has_phase(Board) else ""
    if isinstance(rules.scoring, str):
        best = "lowest" if scorer.is_lowball else "best"
        yield f"The {best} five cards win{among}. {_WIN_BY_FOLDS}"
    else:
        yield from _ways_to_win(scorer, among)
    if "low" in scorer.sides and not scorer.is_hi_lo:
        yield "Aces are low. Pairs count against you, and straights and flushes do not."
    if rules.wild != "none":
        yield f"Every {rules.wild} is wild, and stands for any card."
    if scorer.is_hi_lo:
        yield (
            "Hi-lo: half of each pot goes to the best low, if there is one: five different ranks "
            "of eight or under, ace low. You may use different cards each way."
        )
    if rules.jokers:
        yield f"The deck has {counted(rules.jokers, 'joker')}. A joker stands for any card."
    if rules.decks == 2 and "high" in scorer.sides:
        yield "Five cards of a suit are a flush, even with a rank twice."
    if rules.reseat_every:
        yield f"Seats are shuffled after every {counted(rules.reseat_every, 'hand')}."


def _ways_to_win(scorer: Scoring, among: str) -> Iterator[str]:
    if len(scorer.sides_by_scoring) > 1:
        yield "Each pot is shared equally among these ways to win, less any that nobody claims."
    yield from (_way_to_win(scorer, side, among) for side in scorer.sides)
    yield _WIN_BY_FOLDS


def _way_to_win(scorer: Scoring, side: Side, among: str = "") -> str:
    built_in = f"The {'best' if side == 'high' else 'lowest'} five cards{among}."
    rule = scorer.custom[side].rule if side in scorer.custom else built_in
    return f"{sentence(scorer.side_name(side))}: {rule or 'The greatest score wins.'}"


def outline(rules: Rules, usual_winner: str = "") -> list[OutlineStep]:
    """A picture for each kind of phase, in the order that they first come, and the showdown's."""
    steps = dict.fromkeys(words.step for words in _each_phase(rules) if words.step)
    return [*steps, _showdown_step(rules, usual_winner)]


def _showdown_step(rules: Rules, usual_winner: str) -> OutlineStep:
    scorer = rules.scorer
    twists = {
        **{each.rule: True for each in scorer.custom.values() if each.rule},
        "The best low takes half.": scorer.is_hi_lo,
        "Aces are low, and pairs are bad.": "low" in scorer.sides and not scorer.is_hi_lo,
        f"Every {rules.wild} is wild.": rules.wild != "none",
        "Jokers are wild.": rules.jokers,
        "Your own picks can be hidden.": rules.peek != "any-time",
    }
    text = " ".join([*(twist for twist, applies in twists.items() if applies), usual_winner])
    if not isinstance(rules.scoring, str):
        ways = listed([scorer.side_name(side) for side in scorer.sides])
        title = f"{sentence(ways)} share the pot" if scorer.splits_pots else "How to win"
        return OutlineStep(title, text, "- - - - -")
    if scorer.is_lowball:
        return OutlineStep("The lowest five cards win", text, "7h 5c 4d 2s Ac")
    return OutlineStep("The best five cards win", text, "9s 9h 9d Jc Js")


def what_usually_wins(made: MadeHand | None, players: int) -> str:
    if made is None:
        return ""
    name = made.name if made.category is None else made.category.label
    return f"With {players} players, it usually takes {with_article(name)} or better."
