"""Arithmetic on weights: for each result, the whole number of ways to get it."""

from collections import defaultdict
from collections.abc import Iterable
from math import gcd, lcm

from generator.dice.arithmetic import OPERATIONS, check_divisor, check_number
from generator.dice.work import Work

Weights = dict[int, int]


def bits(weights: Weights) -> int:
    return sum(weights.values()).bit_length()


def combine(sign: str, left: Weights, right: Weights, work: Work) -> Weights:
    """An operation on two independent results."""
    if sign in ("min", "max"):
        return _extreme(left, right, work, highest=sign == "max")
    operation, pairs = OPERATIONS[sign], len(left) * len(right)
    if sign == "//":
        check_divisor(min(right, key=abs))
        span = 2 * max(map(abs, left)) + 1
    else:
        corners = [operation(a, b) for a in _ends(left) for b in _ends(right)]
        span = check_number(max(corners)) - check_number(min(corners)) + 1
    work.multiply(pairs, bits(left), bits(right))
    work.store(min(pairs, span), bits(left) + bits(right))
    result: Weights = defaultdict(int)
    for a, ways in left.items():
        for b, other_ways in right.items():
            result[operation(a, b)] += ways * other_ways
    return dict(result)


def contest(left: Weights, right: Weights, work: Work) -> Weights:
    """The ways for `left` to be lower (-1), equal (0) and higher (1)."""
    results = _merged(left, right, work)
    below = wins = ties = 0
    for result in results:
        wins += left.get(result, 0) * below
        ties += left.get(result, 0) * right.get(result, 0)
        below += right.get(result, 0)
    ways = {-1: sum(left.values()) * below - wins - ties, 0: ties, 1: wins}
    return {order: count for order, count in ways.items() if count}


def mix(parts: Iterable[tuple[int, Weights]], work: Work) -> Weights:
    """One of several cases, each given with the number of ways in which it arises."""
    cases = list(parts)
    if len(cases) == 1:
        return cases[0][1]
    totals, common = [], 1
    for _, weights in cases:
        work.add(len(weights), common.bit_length())
        totals.append(sum(weights.values()))
        common = lcm(common, totals[-1])
        work.store(1, common.bit_length())
        work.reduce(1, common.bit_length())
    size = common.bit_length() + sum(ways for ways, _ in cases).bit_length()
    result: Weights = defaultdict(int)
    for (ways, weights), total in zip(cases, totals, strict=True):
        work.multiply(len(weights), total.bit_length(), max(size - total.bit_length(), 1))
        work.store(sum(outcome not in result for outcome in weights), size)
        scale = ways * (common // total)
        for outcome, count in weights.items():
            result[outcome] += count * scale
    work.multiply(len(result), size, size)
    shared = gcd(*result.values())
    return {outcome: count // shared for outcome, count in result.items()}


def _extreme(left: Weights, right: Weights, work: Work, *, highest: bool) -> Weights:
    results = _merged(left, right, work)
    extreme = {}
    left_so_far = right_so_far = before = 0
    for result in results if highest else reversed(results):
        left_so_far += left.get(result, 0)
        right_so_far += right.get(result, 0)
        both = left_so_far * right_so_far
        if both > before:
            extreme[result] = both - before
        before = both
    return extreme


def _merged(left: Weights, right: Weights, work: Work) -> list[int]:
    """Every result of either side in order, with one pass over them paid for."""
    work.multiply(2 * (len(left) + len(right)), bits(left), bits(right))
    work.store(len(left) + len(right), bits(left) + bits(right))
    return sorted(left.keys() | right.keys())


def _ends(weights: Weights) -> tuple[int, int]:
    return min(weights), max(weights)
