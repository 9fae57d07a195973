"""What the coach would do, and one true reason for it."""

from collections.abc import Iterator
from typing import NamedTuple

from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.betting.parameters import STEADY
from draftpoker.bots.betting.wagering import chance_needed
from draftpoker.bots.players.coach import Coach
from draftpoker.bots.registry import without_waiting
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card, Cards, without
from draftpoker.engine.cards.ranking import Category, category_of
from draftpoker.engine.cards.scoring import draws
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View, cards_seen
from draftpoker.text.hands import hand_so_far, what_it_leaves, with_article
from draftpoker.text.lines import counted, face, percent, plain, sentence
from draftpoker.text.narration import instruction


class Coaching(NamedTuple):
    text: str
    action: Action | None
    chances: dict[Action, float]


def coaching(view: View) -> Coaching:
    """The coach's advice in words. It takes as long as a bot's move, so run it on a thread."""
    assert view.decision
    coach = Coach()
    if without_waiting(coach, view.rules) is not coach:
        return Coaching("The coach is still learning these rules. Ask again in a minute.", None, {})
    action, chance, chances = coach.explain(view)
    if view.decision.is_bet:
        needed = chance_needed(view, coach.opponent_model(view).fraction_dealt, coach.style)
        why = _why_wager(view, action, chance, needed)
    else:
        why = why_card(view, action)
    move = sentence(plain(instruction(action, view.decision.to_call)))
    if action.kind == "call" and (comes_back := view.decision.to_call - pot_odds(view).risk):
        move += f" (you get {comes_back:,} back)"
    return Coaching(f"{move}: {why}.", action, chances)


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


def why_card(view: View, action: Action) -> str:
    card = action.card
    if card is None:
        later = sum(view.piles[view.pile + 1 :])
        beyond = f"the {counted(later, 'card')} in the later piles" if later else "the stock"
        return f"your chances are better with {beyond}"
    if isinstance(view.status, ChoosingStatus):
        return f"that {what_it_leaves(card, view)}"
    return next(_reasons_to_take(card, view.cards or (), view))


def _reasons_to_take(card: Card, held: Cards, view: View) -> Iterator[str]:
    """The reasons for a pick, the best first. There is always one."""
    scorer, board, after = view.rules.scorer, view.board, (*held, card)
    plays_high = scorer.rule != "low"
    if scorer.is_wild(card):
        yield "it is wild"
    if plays_high and (held or board) and _category(after, view) > _category(held, view):
        yield f"it makes {with_article(scorer.score(after, board).main.name)}"
    to_come = max(0, view.rules.card_counts[-1].in_hand - len(after) - len(board))
    for draw in draws(after, board, scorer, to_come):
        if draw not in draws(held, board, scorer, to_come + 1):
            yield f"it gives you {draw.held} cards to a {draw.goal}"
    if plays_high:
        yield from _blocks(card, view)
        yield from _may_come_back(card, view)
    if plays_high and to_come and (unseen := _unseen_of_its_rank(card, view)):
        yield f"it may pair up, with {unseen} more of its rank unseen"
    yield f"no card does better, and you hold {with_article(hand_so_far(after, view))}"


def _category(cards: Cards, view: View) -> Category:
    return category_of(view.rules.scorer.value(cards, view.board))


def _blocks(card: Card, view: View) -> Iterator[str]:
    later = view.status.still_to_pick if isinstance(view.status, FlopStatus) else ()
    rivals = [seat for seat in later if seat != view.seat]
    with_card = {seat: (*view.upcards[seat], card) for seat in rivals}
    for seat in sorted(
        rivals, key=lambda seat: -view.rules.scorer.value(with_card[seat], view.board)
    ):
        cards, name = with_card[seat], view.players[seat]
        showing = cards + view.board
        if len(showing) > 1 and _category(cards, view) > _category(cards[:-1], view):
            made = with_article(view.rules.scorer.score(cards, view.board).main.name)
            yield f"it blocks {name}, who would show {made}"
        suited = len([other for other in showing if other.suit == card.suit])
        if suited == len(showing) > 2:
            yield f"it blocks {name}, who would show {suited} cards to a flush"


def _may_come_back(card: Card, view: View) -> Iterator[str]:
    assert view.decision
    pack, status = view.decision.cards, view.status
    if not isinstance(status, PassingStatus):
        return
    a_lap = status.keep * len(view.live)
    picks_left = view.rules.card_counts[-1].held - len(view.cards or ())
    if min(len(pack), picks_left) > a_lap:
        for other in without(pack, card):
            if other.rank == card.rank:
                yield f"the {face(other)} may come back with this pack, to pair it"


def _unseen_of_its_rank(card: Card, view: View) -> int:
    seen = cards_seen(view)
    return len([c for c in view.rules.full_deck if c.rank == card.rank and c not in seen])
