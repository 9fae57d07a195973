"""Every hand and every decision as rows of CSV, written as they come."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from draftpoker.engine.cards.card import Card
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.store.files.export import format_csv
from draftpoker.store.files.toml_file import FileError, errors_naming

_COLUMNS = {
    "hands.csv": "variant,hand,deal,seat,player,net,won,folded,showdown,cards,board,made\n",
    "decisions.csv": (
        "variant,hand,deal,step,seat,player,phase,kind,held,offer,action,card,amount,to_call,pot\n"
    ),
}


class Rows:
    """Rows of CSV for each file, kept as text, which is far smaller to hold and to send."""

    def __init__(self) -> None:
        self.texts: dict[str, list[str]] = {name: [] for name in _COLUMNS}

    def add(self, variant: str, number: int, deal: int, played: PlayedHand) -> None:
        for name, rows in (("hands.csv", _seats(played)), ("decisions.csv", _decisions(played))):
            self.texts[name].append(format_csv([variant, number, deal, *row] for row in rows))

    def append_to(self, folder: Path) -> None:
        for name, texts in self.texts.items():
            with errors_naming(folder / name), (folder / name).open("ab") as file:
                file.write("".join(texts).encode(errors="replace"))


def _seats(played: PlayedHand) -> Iterator[list[object]]:
    outcome = played.outcome
    for seat, view in enumerate(played.views):
        shown = outcome.hands[seat]
        yield [
            *(seat, played.seating[seat], outcome.net[seat], outcome.won[seat]),
            *(seat not in view.live, shown is not None),
            *(_cards(view.cards or ()), _cards(view.board), shown.main.name if shown else ""),
        ]


def _decisions(played: PlayedHand) -> Iterator[list[object]]:
    for step, (view, action) in enumerate(played.watcher.moves, start=1):
        assert view.decision
        yield [
            *(step, action.seat, played.seating[action.seat], view.phase_index, view.decision.kind),
            *(_cards(view.cards or ()), _cards(view.decision.cards)),
            *(action.kind, str(action.card or ""), action.amount, view.decision.to_call, view.pot),
        ]


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def start_files(folder: Path) -> None:
    """Write the files' headers. It replaces an earlier run's files, and no others."""
    with errors_naming(folder):
        if folder.is_file():
            raise FileError("this is a file. The rows need a folder.")
        folder.mkdir(parents=True, exist_ok=True)
    for name in _COLUMNS:
        with errors_naming(folder / name):
            _check_is_ours(folder / name)
    for name, header in _COLUMNS.items():
        with errors_naming(folder / name):
            (folder / name).write_bytes(header.encode())


def _check_is_ours(path: Path) -> None:
    if path.exists():
        header = _COLUMNS[path.name].encode()
        with path.open("rb") as file:
            if file.read(len(header)) not in (header, b""):
                raise FileError("it holds something else. Choose another folder for the rows.")
