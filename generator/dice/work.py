"""The allowance of work for one question about odds. Each step is paid for before it is taken."""

from math import log2

from generator.dice import limits
from generator.dice.arithmetic import Refusal

_SIMPLIFY = "use fewer dice, fewer sides or fewer terms"
_MOST_BITS = limits.ODDS_DIGITS * log2(10)


class Work:
    """Prices are measured, in the steps of `limits.ODDS_STEPS`; `bits` is the size of a weight."""

    def __init__(self) -> None:
        self.steps = 0.0

    def spend(self, steps: float) -> None:
        self.steps += steps
        if self.steps > limits.ODDS_STEPS:
            raise Refusal("the exact odds are too much work", _SIMPLIFY)

    def add(self, times: float, bits: float) -> None:
        self.spend(times * (0.9 + bits / 2_000))

    def multiply(self, times: float, bits: float, other_bits: float) -> None:
        self.spend(times * (2 + (bits + other_bits) / 500 + bits * other_bits / 50_000))

    def store(self, outcomes: int, bits: float) -> None:
        """Priced above its time, so that the allowance bounds memory too."""
        if bits > _MOST_BITS:
            raise Refusal(f"the exact odds run past {limits.ODDS_DIGITS:,} digits", _SIMPLIFY)
        self.spend(40 + outcomes * (12 + bits / 60))

    def reduce(self, outcomes: int, bits: float) -> None:
        """Putting fractions in their lowest terms, and printing them."""
        if outcomes > limits.ODDS_OUTCOMES:
            raise Refusal(f"there are over {limits.ODDS_OUTCOMES:,} different results", _SIMPLIFY)
        self.spend(outcomes * (20 + bits / 15 + bits * bits / 25_000))
