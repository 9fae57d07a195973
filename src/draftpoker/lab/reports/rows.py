"""Every hand and every decision as rows of CSV, written as they come."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Card
from draftpoker.engine.cards.scoring import ScoredHand
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.run.plan import Plan
from draftpoker.store.files.export import format_csv
from draftpoker.store.files.toml_file import FileError, errors_naming

_COLUMNS = {
    "hands.csv": "variant,hand,deal,seat,player,net,won,folded,showdown,cards,board,made",
    "decisions.csv": (
        "variant,hand,deal,step,seat,player,phase,kind,held,offer,action,card,amount,to_call,pot"
    ),
}
_EXTRA_COLUMNS = {
    "hands.csv": ",low",
    "decisions.csv": ",prompt,label,take,give,to,draw,pay,pay_to,fold",
}


def _has_extra_columns(plan: Plan) -> dict[str, bool]:
    """By file, whether the run needs them: for hi-lo, and for a designer's phases."""
    rules = [variant.rules for variant in plan.variants]
    return {
        "hands.csv": any(each.scorer.is_hi_lo for each in rules),
        "decisions.csv": any(each.custom_phases for each in rules),
    }


class Rows:
    """Rows of CSV for each file, kept as text, which is far smaller to hold and to send."""

    def __init__(self, plan: Plan) -> None:
        self._has_extras = _has_extra_columns(plan)
        self.texts: dict[str, list[str]] = {name: [] for name in _COLUMNS}

    def add(self, variant: str, number: int, deal: int, played: PlayedHand) -> None:
        for name, rows_of in (("hands.csv", _seats), ("decisions.csv", _decisions)):
            rows = rows_of(played, has_extras=self._has_extras[name])
            self.texts[name].append(format_csv([variant, number, deal, *row] for row in rows))

    def append_to(self, folder: Path) -> None:
        for name, texts in self.texts.items():
            with errors_naming(folder / name), (folder / name).open("ab") as file:
                file.write("".join(texts).encode(errors="replace"))


def _seats(played: PlayedHand, *, has_extras: bool) -> Iterator[list[object]]:
    outcome = played.outcome
    for seat, view in enumerate(played.views):
        shown = outcome.hands[seat]
        low = shown.on("low") if shown and played.rules.scorer.is_hi_lo else None
        yield [
            *(seat, played.seating[seat], outcome.net[seat], outcome.won[seat]),
            *(seat not in view.live, shown is not None),
            *(_cards(view.cards or ()), _cards(view.board), _made(shown) if shown else ""),
            *([low.name if low else ""] if has_extras else ()),
        ]


def _made(hand: ScoredHand) -> str:
    """Its name, or under a designer's scorings each of its claims."""
    claims = hand.made if hand.main.scorer.custom else hand.made[:1]
    return "; ".join(made.name for made in claims)


def _decisions(played: PlayedHand, *, has_extras: bool) -> Iterator[list[object]]:
    for step, (view, action) in enumerate(played.watcher.moves, start=1):
        assert view.decision
        yield [
            *(step, action.seat, played.seating[action.seat], view.phase_index, view.decision.kind),
            *(_cards(view.cards or ()), _cards(view.decision.cards)),
            *(action.kind, str(action.card or ""), action.amount, view.decision.to_call, view.pot),
            *(_option(view.decision, action) if has_extras else ()),
        ]


def _option(decision: Decision, action: Action) -> list[object]:
    if not decision.options:
        return [""] * _EXTRA_COLUMNS["decisions.csv"].count(",")
    option = decision.options[action.amount - 1]
    return [
        *(decision.prompt, option.label, _cards(option.take), _cards(option.give)),
        *("" if option.to is None else option.to, option.draw, option.pay),
        *("" if option.pay_to is None else option.pay_to, option.fold),
    ]


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def start_files(folder: Path, plan: Plan) -> None:
    """Write the files' headers. It replaces an earlier run's files, and no others."""
    with errors_naming(folder):
        if folder.is_file():
            raise FileError("this is a file. The rows need a folder.")
        folder.mkdir(parents=True, exist_ok=True)
    for name in _COLUMNS:
        with errors_naming(folder / name):
            _check_is_ours(folder / name)
    for name, header in _COLUMNS.items():
        more = _EXTRA_COLUMNS[name] if _has_extra_columns(plan)[name] else ""
        with errors_naming(folder / name):
            (folder / name).write_bytes(f"{header}{more}\n".encode())


def _check_is_ours(path: Path) -> None:
    """Refuse a file unless it is empty or has our columns, with any of the extra ones."""
    if path.exists():
        usual, extra = _COLUMNS[path.name], _EXTRA_COLUMNS[path.name]
        with path.open("rb") as file:
            header = file.readline(len(usual + extra) + 1).decode(errors="replace")
        columns = f"{header.rstrip()},"
        if header and not (columns.startswith(usual) and f"{usual}{extra},".startswith(columns)):
            raise FileError("it holds something else. Choose another folder for the rows.")
