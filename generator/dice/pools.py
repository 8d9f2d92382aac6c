"""The weights of a pool of like dice: its sum, the sum of those kept, or its hits."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import log2
from operator import sub

from generator.dice import limits
from generator.dice.arithmetic import Refusal
from generator.dice.weights import Weights, combine
from generator.dice.work import Work


def total(count: int, faces: Sequence[int], keep: int, highest: bool, work: Work) -> Weights:
    """The sum of the `keep` highest or lowest of `count` dice, where `keep` is at most `count`."""
    bits = count * log2(len(faces))
    if keep == 0 or len(faces) == 1:
        return {keep * faces[0]: 1}
    work.store(keep * (faces[-1] - faces[0]) + 1, bits)
    if keep == 1:
        work.multiply(2 * len(faces), bits, bits / 2)
        order = enumerate(faces if highest else reversed(faces))
        return {face: (worse + 1) ** count - worse**count for worse, face in order}
    if keep < count:
        return _keep_several(count, faces, keep, highest, work)
    if isinstance(faces, range):
        work.add(count * count * len(faces), bits * 2 / 3)
        return dict(enumerate(_sum_ways(count, len(faces)), start=count * faces[0]))
    result = die = dict.fromkeys(faces, 1)
    for _ in range(count - 1):
        result = combine("+", result, die, work)
    return result


def hits(
    count: int, faces: Sequence[int], keep: int, highest: bool, target: int, work: Work
) -> Weights:
    """How many of the kept dice show `target` or more."""
    misses = bisect_left(faces, target)
    if misses in (0, len(faces)):
        return {0 if misses else keep: 1}
    bits = count * log2(len(faces))
    work.store(count + 1, bits)
    work.multiply(3 * count, bits, 60)
    result: Counter[int] = Counter()
    ways = misses**count
    for rolled in range(count + 1):
        result[min(rolled, keep) if highest else max(rolled - (count - keep), 0)] += ways
        ways = ways * (count - rolled) * (len(faces) - misses) // ((rolled + 1) * misses)
    return dict(result)


def _sum_ways(count: int, sides: int) -> list[int]:
    """Each further die sums a sliding window, which is `sides` times quicker than pairing up."""
    ways = [1]
    for _ in range(count):
        running = list(accumulate(ways + [0] * (sides - 1)))
        ways = list(map(sub, running, [0] * sides + running))
    return ways


def _keep_several(count: int, faces: Sequence[int], keep: int, high: bool, work: Work) -> Weights:
    sides, span = len(faces), faces[-1] - faces[0] + 1
    if sides > limits.ODDS_KEEP_SIDES:
        raise Refusal(
            f"exact odds cannot keep several dice of {sides:,} sides",
            f"keep one die, or use dice of at most {limits.ODDS_KEEP_SIDES} sides",
        )
    # Fitted to icepool's running times: partial sums for each face, then its binomial table.
    partial_sums = (sides - 1) * (span - 1) * keep * (keep + 4) * (count + 10)
    work.spend(0.8 * partial_sums * (1 + (count / 400) ** 2) + sides * (3_000 + 80 * keep**2))
    work.spend(7 * count**2)

    # Slow to import, and only this needs it.
    import icepool  # type: ignore[import-untyped]

    pool = icepool.Die(list(faces)).pool(count)
    # An evaluator of our own takes its cache with it; the shared one would keep it for good.
    kept = icepool.evaluator.SumEvaluator().evaluate(
        pool.highest(keep) if high else pool.lowest(keep)
    )
    return {outcome: ways for outcome, ways in kept.items() if ways}
