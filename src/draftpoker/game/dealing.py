"""What a dealer does without asking anyone: shuffle and deal, and turn up all-in hands."""

from random import Random, SystemRandom

from draftpoker.engine.actions import Action
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.choosing import Show
from draftpoker.engine.phases.deal import Board, Deal
from draftpoker.engine.table import Table
from draftpoker.game.mistakes import keep_for_designer, mistake_in_deal


def deal(table: Table, news: list[str], choice: int | None = None) -> tuple[Table, Hand]:
    """The table's next hand. If the game's own code fails, it is cancelled, and `news` says so."""
    table, hand = table.deal(_shuffler(table), choice)
    if hand.cancelled:
        news.append(keep_for_designer(hand, mistake_in_deal(hand)))
    return table, hand


def _shuffler(table: Table) -> Random:
    """With a seed, a hand that is dealt again still gets a new deck."""
    if table.seed is None:
        return SystemRandom()
    again = f" {table.cancellations}" if table.was_cancelled else ""
    return Random(f"{table.seed} {table.hands_played}{again}")


def automatic_show(hand: Hand) -> Action | None:
    """A card to turn up for a player, if no bet or choice is left that could depend on which."""
    view = hand.view()
    if view.turn is None or not isinstance(view.phase, Show):
        return None
    with_chips = [seat for seat in view.live if view.stacks[seat]]
    for phase in view.rules.phases[view.phase_index :]:
        is_skipped = isinstance(phase, Bet) and len(with_chips) < 2
        if not (is_skipped or isinstance(phase, Show | Deal | Board)):
            return None
    decision = hand.decision(view.turn)
    assert decision
    return decision.actions[0]
