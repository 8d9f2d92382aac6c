"""What each operator means and which values are allowed, for rolls and odds alike."""

import operator
from collections.abc import Callable

from generator.dice import limits
from generator.errors import DicecupError, quoted

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "min": min,
    "max": max,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}


class Refusal(Exception):
    """A problem found by code that does not know the text of its expression."""

    def about(self, text: str, where: str = "") -> DicecupError:
        what, remedy = self.args
        return DicecupError(f"in {quoted(text)}{where}: {what}", remedy)


def check_number(number: int) -> int:
    if abs(number) > limits.NUMBER:
        raise Refusal("a number is too large", f"keep every number within {limits.NUMBER:,}")
    return number


def check_divisor(number: int) -> None:
    if number == 0:
        raise Refusal("division by zero", "keep the divisor from being 0, as in 'a // max(b, 1)'")


def check_count(count: int) -> int:
    """How many dice a pool of this size rolls."""
    if count > limits.DICE:
        raise Refusal(f"{count:,} dice are too many", f"roll at most {limits.DICE:,} at once")
    return max(count, 0)


def numbered_faces(sides: int) -> range:
    if sides < 1:
        raise Refusal(f"a die cannot have {sides} sides", "give it 1 or more, as in d6 or d100")
    if sides > limits.SIDES:
        raise Refusal(f"{sides:,} sides are too many", f"give a die at most {limits.SIDES:,}")
    return range(1, sides + 1)
