"""Rewrite the tables of docs/variants.md from the options' declarations and the presets."""

import json
import re
from pathlib import Path

from draftpoker.engine.rules.rules import OPTIONS
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.store.files.rules_file import presets

PAGE = Path(__file__).parent.parent / "docs" / "variants.md"


def option_rows():
    yield "| Key | Game | Values | Default | Meaning |\n|---|---|---|---|---|"
    for option in OPTIONS.values():
        games = [game for game in (YOKER, FIVE_CARD_DRAFT) if game in option.games]
        game = "both" if len(games) == 2 else "".join(games) or "your own"
        default = option.when_unset or f"`{json.dumps(option.default)}`"
        default = "none: it must be given" if option.key == "game" else default
        yield f"| `{option.key}` | {game} | {option.allowed} | {default} | {option.meaning} |"


def preset_rows():
    yield "| Preset | What it is |\n|---|---|"
    for preset in presets():
        yield f"| `{preset.name}` | {preset.summary} |"


def refreshed(text):
    for first_heading, rows in (("Key", option_rows()), ("Preset", preset_rows())):
        table = "\n".join(rows) + "\n"
        text = re.sub(rf"^\| {first_heading} \|.*\n(\|.*\n)*", table, text, count=1, flags=re.M)
    return text


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
