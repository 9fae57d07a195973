"""Play seeded games, and save their screens as the pictures in docs/pictures."""

import asyncio
import os
import tempfile
from pathlib import Path

from scripts.film import film_a_hand
from scripts.phone_picture import save_phone_picture
from scripts.stills import a_flop, a_private_pick, a_showdown
from scripts.svg import animation, still

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def save(name: str, picture: str) -> None:
    (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")


async def main() -> None:
    save("hand", animation(await film_a_hand(), "A hand of Yoker, from a pick to the showdown"))
    save("yoker", still(await a_private_pick(), "A private pick in Yoker"))
    save("five-card-draft", still(await a_flop(), "Picking from the flop in Five Card Draft"))
    save("showdown", still(await a_showdown(), "A hand turned over in a hi-lo showdown"))
    await save_phone_picture(FOLDER / "phones.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"DRAFTPOKER_HOME": home, "COLORTERM": "truecolor"}
        os.environ.pop("NO_COLOR", None)
        asyncio.run(main())
