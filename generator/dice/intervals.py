"""The lowest and highest result of an expression, without working out its odds."""

from collections.abc import Callable

from generator.dice import limits
from generator.dice.arithmetic import COMPARISONS, OPERATIONS, Refusal, check_divisor
from generator.dice.tree import Chain, Dice, Expression, Hits, Name, Node, Sides

Interval = tuple[int, int]
Ranges = Callable[[str], Interval]


def bounds(expression: Expression, ranges: Ranges) -> Interval:
    """No roll falls outside these. They may be wider than need be, as when a name appears twice."""
    try:
        return _interval(expression.root, ranges)
    except Refusal as refusal:
        raise refusal.about(expression.text) from None


def _interval(node: Node, ranges: Ranges) -> Interval:
    if isinstance(node, int):
        return node, node
    if isinstance(node, Name):
        return _clamp(ranges(node.name), -limits.NUMBER, limits.NUMBER)
    if isinstance(node, Dice):
        return _apply("*", _kept(node, ranges), _faces(node, ranges))
    if isinstance(node, Hits):
        hit = _compare(">=", _faces(node.dice, ranges), _interval(node.target, ranges))
        return _apply("*", _kept(node.dice, ranges), hit)
    if isinstance(node, Chain):
        total = _interval(node.first, ranges)
        for sign, operand in node.rest:
            total = _apply(sign, total, _interval(operand, ranges))
        return total
    return _compare(node.sign, _interval(node.left, ranges), _interval(node.right, ranges))


def _kept(dice: Dice, ranges: Ranges) -> Interval:
    count = _interval(dice.count, ranges)
    if dice.keep is not None:
        count = _apply("min", count, _interval(dice.keep, ranges))
    return _clamp(count, 0, limits.DICE)


def _faces(dice: Dice, ranges: Ranges) -> Interval:
    if isinstance(dice.die, Sides):
        return 1, _clamp(_interval(dice.die.number, ranges), 1, limits.SIDES)[1]
    return dice.die[0], dice.die[-1]


def _apply(sign: str, left: Interval, right: Interval) -> Interval:
    low, high = right
    extremes = [low, high]
    if sign == "//":
        check_divisor(low or high)
        # A quotient is greatest where the divisor is nearest to zero.
        extremes = [one for one in (low, -1, 1, high) if one and low <= one <= high]
    corners = [OPERATIONS[sign](a, b) for a in left for b in extremes]
    return _clamp((min(corners), max(corners)), -limits.NUMBER, limits.NUMBER)


def _compare(sign: str, left: Interval, right: Interval) -> Interval:
    low, high = _clamp(_apply("-", left, right), -1, 1)
    results = [int(COMPARISONS[sign](difference, 0)) for difference in range(low, high + 1)]
    return min(results), max(results)


def _clamp(interval: Interval, low: int, high: int) -> Interval:
    return min(max(interval[0], low), high), min(max(interval[1], low), high)
