"""What a saved game keeps of its phones, so that they find their seats again."""

import json
import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

CODE_LENGTH = 6


class StoredPhones(NamedTuple):
    """Where a game's phones were served, and whose cards each held."""

    code: str
    host: str
    port: int
    held: dict[str, int]
    """By the hash of a phone's token, the id of its player."""


def phones_from_json(text: str) -> StoredPhones | None:
    """A game's phones, or None if their row is damaged. They then have to join again."""
    with suppress(TypeError, ValueError):
        code, host, port, held = StoredPhones(**json.loads(text))
        held = {str(phone): int(player_id) for phone, player_id in dict(held).items()}
        if re.fullmatch(f"[a-z0-9]{{{CODE_LENGTH}}}", code) and port in range(65536):
            return StoredPhones(code, str(ip_address(host)), int(port), held)
    return None
