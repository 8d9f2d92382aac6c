"""Handing out points among names."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from generator import limits
from generator.cast.draws import Draw
from generator.errors import DicecupError
from generator.values import Record


def spread(points: int, names: int, most: int | None, uniform: bool, draw: Draw) -> list[int]:
    if not 0 <= points <= limits.SPREAD_POINTS:
        what = f"{points} points is outside the limit of 0 to {limits.SPREAD_POINTS:,}"
        raise DicecupError(what, "spread fewer")
    most = points if most is None else most
    if points > most * names:
        what = f"{points} points do not fit {names} names of at most {most} each"
        raise DicecupError(what, "raise 'max', or spread fewer")
    if uniform:
        return _any_split(points, names, most, draw)
    return settle([0] * names, points, most, range(names), draw)


def settle(
    shares: list[int], total: int, most: int, free: range | list[int], draw: Draw
) -> list[int]:
    """Add or take single points among the `free` shares until they all sum to `total`."""
    lacking = total - sum(shares)
    change = 1 if lacking > 0 else -1
    able = [at for at in free if 0 <= shares[at] + change <= most]
    for _ in range(abs(lacking)):
        if not able or abs(lacking) > limits.SPREAD_POINTS:
            raise DicecupError(f"these cannot add up to {total}", "choose other numbers")
        at = able[draw(len(able))]
        shares[at] += change
        if not 0 <= shares[at] + change <= most:
            able.remove(at)
    return shares


def redeal(held: Mapping[str, int], wanted: Mapping[str, int], scores: Sequence[int]) -> Record:
    """The same scores with the `wanted` ones in place, and as few others moved as may be."""
    left = Counter(scores)
    left.subtract(wanted.values())
    if min(left.values()) < 0:
        listed = ", ".join(map(str, scores))
        raise DicecupError("these scores cannot be dealt", f"use each of {listed} once")
    dealt = dict(wanted)
    for name, score in held.items():
        if name not in dealt and left[score] > 0:
            dealt[name] = score
            left[score] -= 1
    rest = left.elements()
    return Record((name, dealt[name] if name in dealt else next(rest)) for name in held)


def _any_split(points: int, names: int, most: int, draw: Draw) -> list[int]:
    # ways[n][p] counts the legal splits of p points among n names.
    ways = [[1] + [0] * points]
    for _ in range(names):
        running = [0, *accumulate(ways[-1])]
        ways.append([running[p + 1] - running[max(0, p - most)] for p in range(points + 1)])
    shares = []
    for later in reversed(range(names)):
        which, share = draw(ways[later + 1][points]), 0
        while which >= ways[later][points - share]:
            which -= ways[later][points - share]
            share += 1
        shares.append(share)
        points -= share
    return shares
