"""Limits on processor time, for work whose cost cannot be priced before it is done.

Loops call `tick`. Useful progress earns time back, so a long honest run is never refused.
"""

import threading
from math import inf
from time import perf_counter, thread_time

from generator.errors import DicecupError, Place

_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_BETWEEN_READINGS = 0.001


class OutOfTimeError(DicecupError):
    """Unlike other mistakes, it leaves no time to look for more."""


class Clock:
    def __init__(self, seconds: float, work: str, remedy: str) -> None:
        self._most = self.left = seconds
        self._work, self._remedy = work, remedy
        self._read_at = 0.0
        self._outer: Clock | None = None
        self.next_look = inf

    def running(self, earned: float = 0) -> "Clock":
        """For `with`. Only the innermost clock runs. What is left is kept for the next time."""
        self.left = min(self.left + earned, self._most)
        return self

    def __enter__(self) -> None:
        wall = perf_counter()
        self._outer, self._read_at = current.clock, _processor_time(wall)
        if self._outer:
            self._outer._charge(self._read_at)
        self.next_look = wall + min(self.left, _SECONDS_BETWEEN_LOOKS)
        current.clock = self

    def __exit__(self, *_: object) -> None:
        self._charge(_processor_time(perf_counter()))
        current.clock = self._outer
        if self._outer:
            self._outer._read_at = self._read_at

    def look(self, place: Place | None = None) -> None:
        self._charge(_processor_time(perf_counter()))
        if self.left < 0:
            what = f"{self._work} past the limit of {self._most:g} seconds"
            raise OutOfTimeError(what, self._remedy, place)
        self.next_look = perf_counter() + min(self.left, _SECONDS_BETWEEN_LOOKS)

    def _charge(self, now: float) -> None:
        self.left = min(self.left - (now - self._read_at), self._most)
        self._read_at = now


class _Current(threading.local):
    clock: Clock | None = None
    #: The wall clock and the processor's, when the latter was last read.
    reading = (-inf, 0.0)


current = _Current()


def _processor_time(wall: float) -> float:
    # Reading it is a system call, so over very short spans the wall clock stands in.
    read_at, seconds = current.reading
    if not 0 <= wall - read_at <= _SECONDS_BETWEEN_READINGS:
        read_at, seconds = current.reading = (wall, thread_time())
    return seconds + (wall - read_at)


def tick() -> None:
    # The wall clock is cheap to read; processor time decides, so a busy machine loses nothing.
    if (clock := current.clock) and perf_counter() > clock.next_look:
        clock.look()


def earn(seconds: float) -> None:
    if clock := current.clock:
        clock.left += seconds
