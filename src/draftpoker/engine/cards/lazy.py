"""A lookup table that works each entry out when it is first needed."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")


class LazyTable(dict[int, Value]):
    """Unlike a cached function, a hit costs no call."""

    def __init__(self, work_out: Callable[[int], Value]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> Value:
        value = self[key] = self.work_out(key)
        return value
