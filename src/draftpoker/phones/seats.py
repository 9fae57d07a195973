"""How a phone is known, and its request for a seat."""

import secrets
from collections.abc import Callable, Container
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from draftpoker.store.database.phone_seats import CODE_LENGTH

_CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # None that could be read as another.
SECONDS_AFTER_A_NO = 20
"""How long a phone that was refused must wait to ask again, so that it cannot nag."""
SECONDS_ASLEEP, MOST_ASLEEP = 120, 10
"""How long a request outlasts its phone's locking itself, and how many may."""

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


class Requests:
    """The phones that are asking for a seat, and those that were lately refused one."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.waiting: dict[Phone, Request] = {}
        self._clock = clock
        self._refused_at: dict[Phone, float] = {}
        self._last_awake: dict[Phone, float] = {}

    def drop_the_abandoned(self, awake: Container[Phone]) -> None:
        now, before = self._clock(), self._last_awake
        self._last_awake = {p: now if p in awake else before.get(p, now) for p in self.waiting}
        asleep = [phone for phone in self.waiting if phone not in awake]
        for phone in asleep:
            if phone in asleep[:-MOST_ASLEEP] or now > self._last_awake[phone] + SECONDS_ASLEEP:
                del self.waiting[phone]

    def ask(self, phone: Phone, player_id: int) -> None:
        if phone not in self.waiting and not self.was_refused(phone):
            in_use = {request.number for request in self.waiting.values()}
            number = next(n for n in count(100 + int(phone, 16) % 900) if n not in in_use)
            self.waiting[phone] = Request(phone, player_id, number)

    def refuse(self, phone: Phone) -> None:
        self._refused_at = {p: at for p, at in self._refused_at.items() if self.was_refused(p)}
        self._refused_at[phone] = self._clock()

    def was_refused(self, phone: Phone) -> bool:
        refused_at = self._refused_at.get(phone)
        return refused_at is not None and self._clock() < refused_at + SECONDS_AFTER_A_NO
