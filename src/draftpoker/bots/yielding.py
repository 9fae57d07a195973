"""Thinking and drawing share one interpreter, so long thoughts pause while a key is answered."""

from time import monotonic, sleep

_SECONDS = 0.06
_busy_until = 0.0


def ask_for_quiet() -> None:
    global _busy_until
    _busy_until = monotonic() + _SECONDS


def is_key_being_answered() -> bool:
    return monotonic() < _busy_until


def yield_to_ui() -> None:
    """Pause if a key is being answered. It waits once, so a held key never stops a thought."""
    if (left := _busy_until - monotonic()) > 0:
        sleep(left)
