"""The season's standings as a table of text, for the command and the screen alike."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from draftpoker.engine.cards.naming import hand_name
from draftpoker.store.database.season import Career
from draftpoker.text.lines import chips, signed

NO_SEASON = "No hand has been played yet."
HEADER = f"{'':19}{'Net':>7}{'Nights':>7}{'Wins':>5}{'Hands':>6}{'Pots':>5}  Best hand"


def season_lines(careers: Sequence[Career]) -> list[tuple[str, str, str]]:
    """Each is the place and name, the net chips, and the rest."""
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
    """Its column has no room for a second rank."""
    return name.partition(" over ")[0].partition(" and ")[0]
