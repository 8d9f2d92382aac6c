"""Dice notation: text goes in; a roll, its bounds or its exact odds come out."""

from generator.dice.intervals import bounds
from generator.dice.notation import parse
from generator.dice.odds import chance, distribution, mean, outcomes, table_odds
from generator.dice.rolling import roll
from generator.dice.tree import Expression

__all__ = [
    "Expression",
    "bounds",
    "chance",
    "distribution",
    "mean",
    "outcomes",
    "parse",
    "roll",
    "table_odds",
]
