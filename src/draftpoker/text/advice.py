"""What the coach would do, and its reason, taken from the deals that it played out."""

from collections import defaultdict
from typing import NamedTuple

from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.betting.parameters import STEADY
from draftpoker.bots.betting.wagering import chance_needed
from draftpoker.bots.cache import failure_to_learn
from draftpoker.bots.players.coach import Coach, PickAdvice
from draftpoker.bots.registry import without_waiting
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import face, with_faces
from draftpoker.engine.cards.ranking import category_of
from draftpoker.engine.cards.scoring import CustomHand, MadeHand
from draftpoker.engine.errors import DesignError
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.view import View
from draftpoker.text.hands import what_it_leaves, with_article
from draftpoker.text.lines import listed, percent, plain, sentence
from draftpoker.text.narration import instruction

_LONGEST = 78
"""The cells of the one line that the advice has in the smallest window."""


class Coaching(NamedTuple):
    text: str
    action: Action | None
    chances: dict[Action, float]


def coaching(view: View) -> Coaching:
    """The coach's advice in words. It takes as long as a bot's move, so run it on a thread."""
    try:
        return _coaching(view)
    except DesignError as error:
        return Coaching(f"The coach cannot say. {error.without_cards}", None, {})


def _coaching(view: View) -> Coaching:
    assert view.decision
    coach = Coach()
    if isinstance(failure := failure_to_learn(view.rules, len(view.stacks)), DesignError):
        return Coaching(f"The coach could not learn this game. {failure.without_cards}", None, {})
    if without_waiting(coach, view) is not coach:
        return Coaching("The coach is still learning these rules. Ask again in a moment.", None, {})
    if not view.decision.is_bet:
        advice = coach.explain_pick(view)
        return Coaching(pick_in_words(view, advice), advice.action, advice.chances)
    action, chance = coach.explain_bet(view)
    needed = chance_needed(view, coach.opponent_model(view).fraction_dealt, coach.style)
    move = sentence(plain(instruction(action, view.decision.to_call)))
    if action.kind == "call" and (comes_back := view.decision.to_call - pot_odds(view).risk):
        move += f" (you get {comes_back:,} back)"
    return Coaching(f"{move}: {_why_wager(view, action, chance, needed)}.", action, {})


def _why_wager(view: View, action: Action, chance: float, needed: float) -> str:
    if cannot_lose(view):
        return "you cannot lose, and at worst you share the pot"
    wins = f"you win {percent(chance)} of the pots"
    if action.kind in ("call", "fold"):
        now, later = percent(chance_needed(view, 1, STEADY)), percent(needed)
        to_come = f", or {later} with bets to come" if later != now else ""
        return f"you win {percent(chance)}, and the pot odds ask {now}{to_come}"
    if action.kind == "check":
        return f"{wins}, too little to bet on, and checking is free"
    even = 1 / len(view.live)
    if chance < even:
        return f"{wins}, and more if they fold"
    return f"{wins}, where an even share is {percent(even)}"


def pick_in_words(view: View, advice: PickAdvice) -> str:
    """The advice on a card: its chance, the hands that win, and what is about as good."""
    assert view.decision
    if view.decision.options:
        return _option_in_words(view.decision, advice)
    action = advice.action
    move = sentence(plain(instruction(action)))
    if action.card and not view.decision.changes_hand:
        return f"{move}: that {what_it_leaves(action.card, view)}."
    lead = f"{move}: {percent(advice.chances[action])} to win"
    blocks, close = _blocks(view, advice), _about_as_good(advice)
    fullest_first = [
        f"{lead}{ways}{block}.{close}" for block in (blocks, "") for ways in _ways_to_win(advice)
    ]
    return next((text for text in fullest_first if len(text) <= _LONGEST), f"{lead}.{close}")


def _option_in_words(decision: Decision, advice: PickAdvice) -> str:
    """The advice on a designer's question."""
    move = _option_named(decision, advice.action)
    if not (advice.chances or advice.lead is not None):
        return f"{move}: that is what the game's designer has bots do."
    if advice.lead is None:
        lead = f"{move}: {percent(advice.chances[advice.action])} to win."
    elif not advice.lead:
        return f"{move}, though in simulations the answers did about as well as each other."
    else:
        lead = f"{move}: in simulations it won {advice.lead:,.1f} chips more than the next answer."
    others = len(advice.close)
    close = f" {others} more {'is' if others == 1 else 'are'} about as good." if others else ""
    return lead + close if len(lead + close) <= _LONGEST else lead


def _option_named(decision: Decision, action: Action) -> str:
    option = decision.options[action.amount - 1]
    parting = {None: "discard", action.seat: "show"}.get(option.to, "give")
    moved = {"take": option.take, parting: option.give}
    parts = [f"{verb} {' '.join(map(face, cards))}" for verb, cards in moved.items() if cards]
    parts += [f"draw {option.draw}"] * bool(option.draw)
    parts += [f"pay {option.pay:,}"] * bool(option.pay)
    parts += ["fold"] * option.fold
    return with_faces(option.label) or sentence(listed(parts)) or "Keep what you have"


def _ways_to_win(advice: PickAdvice) -> list[str]:
    """Wordings of how the seat wins: by its two likeliest kinds of hand, and by one."""
    chances: defaultdict[str, float] = defaultdict(float)
    for made, chance in advice.wins:
        chances[_kind_of(made)] += chance
    kinds = sorted(chances, key=chances.__getitem__, reverse=True)
    if not kinds or any(_is_only_scoring(made) for made, _ in advice.wins):
        return [""]
    if len(kinds) == 1:
        return [f", with {with_article(kinds[0])}"]
    ways = [f"{kind} {percent(chances[kind])}" for kind in kinds[:2]]
    return [f" ({', '.join(ways)})", f" ({ways[0]})"]


def _is_only_scoring(made: MadeHand) -> bool:
    """Whether it won under a designer's one scoring, whose hands have no kinds, or under none."""
    return isinstance(made, CustomHand) and not (made.side and made.scorer.splits_pots)


def _kind_of(made: MadeHand) -> str:
    """A hand's category, a low's top card, as in "7 low", or the name of a designer's scoring."""
    if isinstance(made, CustomHand):
        return made.scorer.side_name(made.side)
    if made.category is not None:
        return made.category.label
    if made.scorer.splits_pots:
        return "low"
    return f"{made.name[0]} low" if made.name.endswith(" low") else "paired low"


def _about_as_good(advice: PickAdvice) -> str:
    names = [face(each.card) if each.card else "passing" for each in advice.close]
    if len(names) > 2:
        others = "All" if len(names) == len(advice.chances) - 1 else f"{len(names)} more"
        return f" {others} are about as good."
    return f" {sentence(' or '.join(names))} is about as good." if names else ""


def _blocks(view: View, advice: PickAdvice) -> str:
    """The mention of a rival who wins less for the pick, and whose upcards it would improve."""
    card, scorer = advice.action.card, view.scorer
    if card is None or not isinstance(view.status, FlopStatus) or scorer.sides[0] != "high":
        return ""
    for seat in advice.hurt:
        now = scorer.value(view.upcards[seat], view.board)
        with_it = scorer.value((*view.upcards[seat], card), view.board)
        if seat in view.status.still_to_pick and category_of(with_it) > category_of(now):
            return f", and it blocks {view.players[seat]}"
    return ""
