"""Every hand and every decision as rows of CSV, written as they come."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Card
from draftpoker.engine.cards.scoring import ScoredHand
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.store.files.export import format_csv
from draftpoker.store.files.toml_file import FileError, errors_naming

_COLUMNS = {
    "hands.csv": "variant,hand,deal,seat,player,net,won,folded,showdown,cards,board,made",
    "decisions.csv": (
        "variant,hand,deal,step,seat,player,phase,kind,held,offer,action,card,amount,to_call,pot"
    ),
}
_OPTION_COLUMNS = ",prompt,label,take,give,to,draw,pay"
"""More for decisions.csv, in a run that has a designer's phases."""


class Rows:
    """Rows of CSV for each file, kept as text, which is far smaller to hold and to send."""

    def __init__(self, *, has_options: bool) -> None:
        self._has_options = has_options
        self.texts: dict[str, list[str]] = {name: [] for name in _COLUMNS}

    def add(self, variant: str, number: int, deal: int, played: PlayedHand) -> None:
        decisions = _decisions(played, has_options=self._has_options)
        for name, rows in (("hands.csv", _seats(played)), ("decisions.csv", decisions)):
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
            *(_cards(view.cards or ()), _cards(view.board), _made(shown) if shown else ""),
        ]


def _made(hand: ScoredHand) -> str:
    """Its name, or under a designer's scorings each of its claims."""
    claims = hand.made if hand.main.scorer.custom else hand.made[:1]
    return "; ".join(made.name for made in claims)


def _decisions(played: PlayedHand, *, has_options: bool) -> Iterator[list[object]]:
    for step, (view, action) in enumerate(played.watcher.moves, start=1):
        assert view.decision
        yield [
            *(step, action.seat, played.seating[action.seat], view.phase_index, view.decision.kind),
            *(_cards(view.cards or ()), _cards(view.decision.cards)),
            *(action.kind, str(action.card or ""), action.amount, view.decision.to_call, view.pot),
            *(_option(view.decision, action) if has_options else ()),
        ]


def _option(decision: Decision, action: Action) -> list[object]:
    if not decision.options:
        return [""] * _OPTION_COLUMNS.count(",")
    option = decision.options[action.amount - 1]
    return [
        *(decision.prompt, option.label, _cards(option.take), _cards(option.give)),
        *("" if option.to is None else option.to, option.draw, option.pay),
    ]


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def start_files(folder: Path, *, has_options: bool) -> None:
    """Write the files' headers. It replaces an earlier run's files, and no others."""
    with errors_naming(folder):
        if folder.is_file():
            raise FileError("this is a file. The rows need a folder.")
        folder.mkdir(parents=True, exist_ok=True)
    for name in _COLUMNS:
        with errors_naming(folder / name):
            _check_is_ours(folder / name)
    for name, header in _COLUMNS.items():
        more = _OPTION_COLUMNS if has_options and name == "decisions.csv" else ""
        with errors_naming(folder / name):
            (folder / name).write_bytes(f"{header}{more}\n".encode())


def _check_is_ours(path: Path) -> None:
    if path.exists():
        ours = [f"{_COLUMNS[path.name]}{more}\n".encode() for more in ("", _OPTION_COLUMNS)]
        with path.open("rb") as file:
            if file.readline(len(ours[-1])) not in (*ours, b""):
                raise FileError("it holds something else. Choose another folder for the rows.")
