"""Every hand and every decision as rows of CSV, written as they come."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from draftpoker.engine.cards.card import Card
from draftpoker.lab.watching import Played
from draftpoker.store.spreadsheet import format_csv
from draftpoker.store.toml_file import FileError, errors_naming

_COLUMNS = {
    "hands.csv": "variant,hand,deal,seat,player,net,won,folded,showdown,cards,board,made\n",
    "decisions.csv": (
        "variant,hand,deal,step,seat,player,phase,kind,held,offer,action,card,amount,to_call,pot\n"
    ),
}


class Rows:
    """As text, which is far smaller to keep and to send."""

    def __init__(self) -> None:
        self.texts: dict[str, list[str]] = {name: [] for name in _COLUMNS}

    def add(self, variant: str, number: int, deal: int, played: Played) -> None:
        for name, rows in (("hands.csv", _seats(played)), ("decisions.csv", _decisions(played))):
            self.texts[name].append(format_csv([variant, number, deal, *row] for row in rows))


def _seats(played: Played) -> Iterator[list[object]]:
    outcome = played.outcome
    for seat, view in enumerate(played.views):
        shown = outcome.hands[seat]
        yield [
            *(seat, played.seating[seat], outcome.net[seat], outcome.won[seat]),
            *(seat not in view.live, shown is not None),
            *(_cards(view.cards or ()), _cards(view.board), shown.main.name if shown else ""),
        ]


def _decisions(played: Played) -> Iterator[list[object]]:
    for step, (view, action) in enumerate(played.watcher.moves, start=1):
        assert view.decision
        yield [
            *(step, action.seat, played.seating[action.seat], view.phase_index, view.decision.kind),
            *(_cards(view.cards or ()), _cards(view.decision.cards)),
            *(action.kind, str(action.card or ""), action.amount, view.decision.to_call, view.pot),
        ]


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


@contextmanager
def writing_rows(folder: Path | None) -> Iterator[Callable[[Rows], None]]:
    """It replaces an earlier run's files, and no others. With no folder, rows go nowhere."""
    paths = [folder / name for name in _COLUMNS] if folder else []
    if folder:
        with errors_naming(folder):
            if folder.is_file():
                raise FileError("this is a file. The rows need a folder.")
            folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        with errors_naming(path):
            _check_is_ours(path)
    with ExitStack() as stack:
        files = {}
        for path in paths:
            with errors_naming(path):
                # Unbuffered, so that a full disk is met where it can be named.
                files[path] = stack.enter_context(path.open("wb", buffering=0))
                files[path].write(_COLUMNS[path.name].encode())

        def write(rows: Rows) -> None:
            for path, file in files.items():
                with errors_naming(path):
                    file.write("".join(rows.texts[path.name]).encode(errors="replace"))

        yield write


def _check_is_ours(path: Path) -> None:
    if path.exists():
        header = _COLUMNS[path.name].encode()
        with path.open("rb") as file:
            if file.read(len(header)) not in (header, b""):
                raise FileError("it holds something else. Choose another folder for the rows.")
