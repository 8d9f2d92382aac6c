"""Exact odds, as fractions."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from types import MappingProxyType

from generator.dice.analysis import Analysis, Values
from generator.dice.arithmetic import COMPARISONS, Refusal
from generator.dice.tree import Comparison, Expression

_NO_VALUES: Values = MappingProxyType({})


def distribution(expression: Expression, values: Values = _NO_VALUES) -> dict[int, Fraction]:
    """The chance of each possible result, lowest first.

    A value that is itself an expression is rolled once, however often its name appears.
    """
    with _analysis(expression, values) as analysis:
        weights = analysis.results(expression.root)
        total = sum(weights.values())
        analysis.work.reduce(len(weights), total.bit_length())
    return {result: Fraction(weights[result], total) for result in sorted(weights)}


def mean(expression: Expression, values: Values = _NO_VALUES) -> Fraction:
    with _analysis(expression, values) as analysis:
        weights = analysis.results(expression.root)
    return Fraction(sum(result * ways for result, ways in weights.items()), sum(weights.values()))


def chance(
    expression: Expression, values: Values = _NO_VALUES, *, reroll_ties: bool = False
) -> Fraction:
    """The chance that a comparison holds. `reroll_ties` leaves out rolls with equal sides."""
    root = expression.root
    with _analysis(expression, values) as analysis:
        if not isinstance(root, Comparison):
            raise Refusal("a chance needs a comparison", "add one, as in 2d6 >= 7")
        orders = analysis.contest(root)
        if reroll_ties:
            orders.pop(0, None)
        if not orders:
            raise Refusal("every roll is a tie", "let ties stand, or change one side")
    wins = sum(ways for order, ways in orders.items() if COMPARISONS[root.sign](order, 0))
    return Fraction(wins, sum(orders.values()))


def table_odds(expression: Expression) -> dict[int, Fraction]:
    """The chance of each result of a table's die, which has no names."""
    return distribution(expression)


def outcomes(expression: Expression) -> list[int]:
    """Every result that an expression without names can give, lowest first."""
    return list(table_odds(expression))


@contextmanager
def _analysis(expression: Expression, values: Values) -> Iterator[Analysis]:
    try:
        yield Analysis(values)
    except Refusal as refusal:
        raise refusal.about(expression.text) from None
