"""The exact odds of one dice expression."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from generator import dice


@dataclass(frozen=True)
class Odds:
    #: Each result with its chance. A comparison gives 1 when it holds, else 0.
    outcomes: Mapping[int, Fraction]
    mean: Fraction
    #: The chance that a comparison holds; None for any other expression.
    chance: Fraction | None


def odds(expression: str) -> Odds:
    parsed = dice.parse(expression)
    outcomes = dice.distribution(parsed)
    mean = sum((result * chance for result, chance in outcomes.items()), Fraction(0))
    return Odds(outcomes, mean, mean if parsed.is_comparison else None)
