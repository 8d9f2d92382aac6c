"""Limits on processor time, for work whose cost cannot be priced before it is done.

Loops call `tick`. Useful progress earns time back, so a long honest run is never refused.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter, thread_time

from generator.errors import DicecupError, Place

_SECONDS_BETWEEN_LOOKS = 0.05


class OutOfTimeError(DicecupError):
    """Unlike other mistakes, it leaves no time to look for more."""


class Clock:
    def __init__(self, seconds: float, work: str, remedy: str) -> None:
        self._most = self.left = seconds
        self._work, self._remedy = work, remedy
        self._read_at = 0.0
        self.next_look = inf

    @contextmanager
    def running(self, earned: float = 0) -> Iterator[None]:
        """Only the innermost clock runs. What is left is kept for the next time."""
        outer, self._read_at = current.clock, thread_time()
        if outer:
            outer._charge(self._read_at)
        self.left = min(self.left + earned, self._most)
        self.next_look = perf_counter() + min(self.left, _SECONDS_BETWEEN_LOOKS)
        current.clock = self
        try:
            yield
        finally:
            self._charge(thread_time())
            current.clock = outer
            if outer:
                outer._read_at = self._read_at

    def look(self, place: Place | None = None) -> None:
        self._charge(thread_time())
        if self.left < 0:
            what = f"{self._work} past the limit of {self._most:g} seconds"
            raise OutOfTimeError(what, self._remedy, place)
        self.next_look = perf_counter() + min(self.left, _SECONDS_BETWEEN_LOOKS)

    def _charge(self, now: float) -> None:
        self.left = min(self.left - (now - self._read_at), self._most)
        self._read_at = now


class _Current(threading.local):
    clock: Clock | None = None


current = _Current()


def tick() -> None:
    # The wall clock is cheap to read; processor time decides, so a busy machine loses nothing.
    if (clock := current.clock) and perf_counter() > clock.next_look:
        clock.look()


def earn(seconds: float) -> None:
    if clock := current.clock:
        clock.left += seconds
