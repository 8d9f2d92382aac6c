"""A rolled cast, and the changes that a user can ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.values import Record


@dataclass(frozen=True)
class Set:
    """Fix a value. `field` is `[RECIPE.][SEAT.]FIELD`, with `.PART` for one part of it."""

    field: str
    value: str


@dataclass(frozen=True)
class Reroll:
    """Roll a different value for `[RECIPE.][SEAT.]FIELD`."""

    field: str


Edit = Set | Reroll


@dataclass(frozen=True)
class Cast:
    seed: str
    #: Everyone, by recipe. The characters are the players' and then the spares.
    people: Mapping[str, Sequence[Record]]
    #: How many of the characters are not spares.
    players: int
    #: For each character, the party that it was rolled with.
    parties: Sequence[Sequence[Record]] = ()
    #: The size of a party, where the user gave one.
    party_size: int | None = None
    #: The edits so far, with their fields in full.
    edits: Sequence[Edit] = ()
