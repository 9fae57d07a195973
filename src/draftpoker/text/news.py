"""Notices for the whole table: what has changed."""

from draftpoker.engine.actions import Action
from draftpoker.engine.rules.stakes import Stakes
from draftpoker.engine.table import Table
from draftpoker.engine.view import View
from draftpoker.text.games import title_of_hand
from draftpoker.text.lines import listed
from draftpoker.text.narration import stakes


def undone(action: Action, view: View) -> str:
    amount = {"bet": f" of {action.amount:,}", "raise": f" to {action.amount:,}"}
    move = "choice" if action.kind == "choose" else action.kind
    return f"{view.players[action.seat]}'s {move}{amount.get(action.kind, '')}"


def out_of_chips(view: View, table: Table) -> str:
    names = [name for seat, name in enumerate(view.players) if not table.player_at(seat).stack]
    return f"Out of chips: {listed(names)}." if names else ""


def changes_at_deal(before: View, now: View, table: Table) -> tuple[str, list[tuple[str, str]]]:
    """A line for small changes, and titled notes for those that people must act on."""
    notes = []
    people = len([player for player in table.dealt_in if player.bot is None])
    is_dealt_again = before.outcome is not None and before.outcome.cancelled
    is_reseated = table.reseats_next and not is_dealt_again  # It stays true until this hand ends.
    if is_reseated and people > 1:
        names = now.players
        moves = [f"{name}: sit to the left of {names[at - 1]}" for at, name in enumerate(names)]
        notes.append(("Change seats", "\n".join([f"{names[0]}: stay where you are", *moves[1:]])))
    line = ""
    if is_reseated:
        line = "The seats have been shuffled."
    elif table.has_several_games:
        title = title_of_hand(table, now.rules)
        line = f"{now.players[now.dealer]} deals {title}: {stakes(now.rules)}."
    elif now.rules.draft == "winston" and before.rules.draft != "winston":
        line = f"With {len(now.players)} players, the draft changes to Winston's piles."
    elif before.rules.draft == "winston" and now.rules.draft == "pass":
        line = "Back to passing packs."
    elif Stakes.of(now.rules) != Stakes.of(before.rules):
        line = f"The stakes are now {stakes(now.rules)}."
    elif now.passes_left != before.passes_left and any(now.packs):
        line = f"Packs go {'left' if now.passes_left else 'right'} this hand."
    return line, notes
