"""Which phone holds which player's seat, and which are asking for one."""

import secrets
from collections.abc import Callable, Mapping
from hashlib import sha256
from itertools import count
from typing import NamedTuple

_CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # None that could be read as another.
CODE_LENGTH = 6
SECONDS_AFTER_A_NO = 20
"""How long a phone that was refused must wait to ask again, so that it cannot nag."""

Phone = str
"""A phone, known by the hash of the token in its cookie. The token itself is never kept."""


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_hex(16)


def phone_of(token: str) -> Phone:
    return sha256(token.encode()).hexdigest()


class Request(NamedTuple):
    """A phone's request for a seat, which needs a yes at the laptop."""

    phone: Phone
    player_id: int
    number: int
    """It shows on the phone and on the laptop, so that the yes goes to the right phone."""


class Seats:
    def __init__(self, held: Mapping[Phone, int], clock: Callable[[], float]) -> None:
        self.held = dict(held)
        """By phone, the id of its player."""
        self.requests: dict[Phone, Request] = {}
        self.replaced: dict[int, Phone] = {}
        """By player, the phone that their seat was last taken from."""
        self._clock = clock
        self._refused_at: dict[Phone, float] = {}

    def take(self, phone: Phone, player_id: int) -> None:
        """Give the seat to this phone, and take it from any other."""
        for other in [other for other, held in self.held.items() if held == player_id]:
            del self.held[other]
            self.replaced[player_id] = other
        self.held[phone] = player_id
        self.requests.pop(phone, None)

    def leave(self, phone: Phone) -> None:
        self.held.pop(phone, None)
        self.requests.pop(phone, None)

    def ask(self, phone: Phone, player_id: int) -> None:
        if phone not in self.requests and not self.was_refused(phone):
            in_use = {request.number for request in self.requests.values()}
            number = next(n for n in count(100 + int(phone, 16) % 900) if n not in in_use)
            self.requests[phone] = Request(phone, player_id, number)

    def answer(self, request: Request, *, is_yes: bool) -> None:
        """Answer a request, unless its phone has given up meanwhile."""
        if self.requests.get(request.phone) != request:
            return
        del self.requests[request.phone]
        if is_yes:
            self.take(request.phone, request.player_id)
        else:
            self._refused_at = {p: at for p, at in self._refused_at.items() if self.was_refused(p)}
            self._refused_at[request.phone] = self._clock()

    def was_refused(self, phone: Phone) -> bool:
        refused_at = self._refused_at.get(phone)
        return refused_at is not None and self._clock() < refused_at + SECONDS_AFTER_A_NO
