"""Rules files: presets, the user's saved rules, and any TOML file."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.catalogue import NOTATIONS
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, OWN_GAME, YOKER
from draftpoker.engine.spelling import did_you_mean, squash
from draftpoker.store.files.examples import examples
from draftpoker.store.files.toml_file import (
    FileError,
    errors_naming,
    read_packaged_toml,
    read_toml,
    without_format,
)
from draftpoker.store.files.usercode import UserCodeError, is_python_file, load_object, names_code
from draftpoker.store.paths import data_folder, make_private_folder, typed_path

FORMAT = 2
_PRESETS = Path(__file__).with_name("presets")


class NamedRules(NamedTuple):
    name: str
    path: Path

    @property
    def is_preset(self) -> bool:
        return self.path.parent == _PRESETS

    @property
    def summary(self) -> str:
        return self._comments[0]

    @property
    def title(self) -> str:
        return self._comments[1]

    @property
    def description(self) -> str:
        return " ".join(self._comments[2:])

    @property
    def filed_under(self) -> str | None:
        """The game that a preset is named after, though it may have a schedule of its own."""
        games = (YOKER, FIVE_CARD_DRAFT) if self.is_preset else ()
        return next((game for game in games if self.name.startswith(game)), None)

    @property
    def _comments(self) -> list[str]:
        """A preset opens with a summary, a title and a description."""
        if not self.is_preset:
            return ["Your saved rules", self.name, "Rules that you saved."]
        lines = self.path.read_text(encoding="utf-8").splitlines()
        return [line.removeprefix("# ") for line in lines if line.startswith("# ")]


def presets() -> list[NamedRules]:
    """Yoker and its variants, then Five Card Draft and its own, then other games."""
    return sorted(
        _in_folder(_PRESETS),
        key=lambda each: [not each.name.startswith(game) for game in (YOKER, FIVE_CARD_DRAFT)],
    )


def named_rules() -> list[NamedRules]:
    """The presets and the saved rules. Rules saved before a preset took their name keep it."""
    saved = _in_folder(data_folder() / "rules")
    taken = {squash(each.name) for each in saved} - {squash(YOKER), squash(FIVE_CARD_DRAFT)}
    return [each for each in presets() if squash(each.name) not in taken] + saved


def _in_folder(folder: Path) -> list[NamedRules]:
    try:
        return sorted(NamedRules(path.stem, path) for path in folder.glob("*.toml"))
    except OSError:
        return []


def load_rules(source: str | os.PathLike[str]) -> Rules:
    """The rules of a preset, an example, a name saved from the setup screen, or a TOML file."""
    path = locate(source) if isinstance(source, str) else typed_path(source)
    if isinstance(source, str) and is_python_file(path) and not is_python_file(source):
        return as_rules(path)  # An example, which comes with the program.
    with errors_naming(path):
        if is_python_file(path):
            raise FileError("load_rules never runs code. Import the file, and use its RULES.")
        values = read_packaged_toml(path) if path.parent == _PRESETS else read_toml(path)
        keys = {squash(key): key for key in values}
        if "stacks" in keys:
            raise FileError("this is a hand file, not rules. Use replay FILE, or play --from FILE.")
        values = without_format(values, FORMAT)
        if list(map(squash, values)) == ["rules"] and isinstance(values[keys["rules"]], dict):
            values = values[keys["rules"]]
        rules = rules_from_mapping(values)
        if rules.lacks_code:
            raise FileError(
                f"these rules name {rules.code_files[0].name}, and a rules file never loads code. "
                "Give that Python file instead."
            )
        return rules


def as_rules(given: Rules | str | os.PathLike[str]) -> Rules:
    """The rules that a caller names. Unlike `load_rules`, it runs a Python file."""
    if isinstance(given, Mapping):
        raise RulesError(f"rules cannot be {quoted(given)}. Give a Rules, like Rules(jokers=2).")
    if isinstance(given, Rules):
        return given
    if not isinstance(given, str | os.PathLike) or not names_code(os.fspath(given)):
        return load_rules(given)
    rules = load_object(os.fspath(given), "RULES")
    if not isinstance(rules, Rules):
        raise UserCodeError(f"{given} must give a draftpoker.Rules, not {type(rules).__name__}.")
    return rules


def path_of(source: str) -> Path | None:
    """The file that a RULES argument names, unless it is a preset or an example."""
    if names_code(source):
        return typed_path(source if is_python_file(source) else source.rpartition(":")[0])
    path = locate(source)
    return None if path.parent == _PRESETS or is_python_file(path) else path


def rules_from_mapping(values: Mapping[str, object]) -> Rules:
    _refuse_preset_as_game(values)
    return Rules.from_mapping(values)


def _refuse_preset_as_game(values: Mapping[str, object]) -> None:
    """Say what to write instead. With a schedule, any name is a game's own."""
    by_key = {squash(key): value for key, value in values.items()}
    game = squash(str(by_key.get("game")))
    if "schedule" in by_key or game in (squash(YOKER), squash(FIVE_CARD_DRAFT)):
        return
    for name, path in presets():
        if squash(name) == game:
            preset = without_format(read_packaged_toml(path), FORMAT)
            lines = [f"{key} = {json.dumps(value)}" for key, value in preset.items()]
            raise RulesError(f"{name} is a preset, not a game. Write {' and '.join(lines)}.")


def locate(source: str) -> Path:
    """The file of a name, or the path that was typed."""
    known = [*named_rules(), *examples()]
    path = typed_path(source)
    for name, its_path in known:
        # A user's file with no suffix keeps its name, though an example has taken it since.
        if squash(name) == squash(source) and not (is_python_file(its_path) and path.is_file()):
            return its_path
    # os.path, because pathlib raises on a name that is too long.
    if source and (os.path.exists(path) or path.suffix or len(path.parts) > 1):  # noqa: PTH110
        return path
    hint = did_you_mean(source, (name for name, _ in known))
    raise FileError(
        f"{quoted(source)} is neither a preset nor a file.{hint} `draftpoker rules` lists presets."
    )


def with_settings(rules: Rules, settings: Iterable[str]) -> Rules:
    """Apply ``KEY=VALUE`` settings from the command line."""
    values: dict[str, object] = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise RulesError(f"{quoted(setting)} has no value. Write KEY=VALUE, like jokers=2.")
        values[key.strip()] = value.strip().strip("\"'")
    keys = set(map(squash, values))
    if "schedule" in keys and "game" not in keys and rules.family != OWN_GAME:
        values["game"] = "house"
    if rules.family != OWN_GAME:
        _refuse_preset_as_game(values)
    return rules.changed(values)


def check_fits_a_rules_file(rules: Rules) -> None:
    if rules.code_files:
        raise RulesError(
            f"{rules.title} has phases or scorings in Python, which a rules file cannot hold. "
            f"Edit RULES in {rules.code_files[0].name} instead."
        )


def format_rules(rules: Rules) -> str:
    """A commented rules file, in ASCII where it can be, so that any shell can redirect it."""
    import tomlkit  # Slow to import, and only writing needs it.

    check_fits_a_rules_file(rules)
    values = rules.to_mapping()
    lines = [
        f"# Rules for {rules.title}. Edit, then: draftpoker play THIS-FILE",
        f"format = {FORMAT}",
    ]
    for option in rules.options:
        lines += ["", f"# {option.meaning}."]
        if option.key != "game" or rules.family != OWN_GAME:
            lines.append(f"# Use {option.allowed}.")
        if option.key == "schedule":
            phases = tomlkit.item([str(phase) for phase in rules.phases]).multiline(True)
            lines += [f"# {line}" for line in wrap(f"The phases are {NOTATIONS}.", 90)]
            lines.append(tomlkit.dumps({"schedule": phases}).strip())
        elif option.key in values:
            lines.append(tomlkit.dumps({option.key: values[option.key]}).strip())
        else:
            usual = json.dumps(rules.for_players(2).to_mapping()[option.key])
            lines += [f"# Left out, it is {option.when_unset}.", f"# {option.key} = {usual}"]
    return "\n".join(lines) + "\n"


def save_rules(name: str, rules: Rules) -> str:
    """Keep rules under a name that `load_rules` and the setup screen will know, and return it."""
    name = "-".join(name.lower().split())
    if not re.fullmatch(r"[^\W_][\w-]{0,31}", name):
        raise FileError("Name the rules with up to 32 letters, digits, spaces and hyphens.")
    if any(squash(name) == squash(taken) for taken, _ in (*named_rules(), *examples())):
        raise FileError(f"There are rules called {name} already. Choose another name.")
    path, text = data_folder() / "rules" / f"{name}.toml", format_rules(rules)
    with errors_naming(path):
        make_private_folder(path.parent)
        path.write_text(text, encoding="utf-8")
    return name
