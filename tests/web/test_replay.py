"""Carrying on from an earlier table gives the cast that a fresh deal gives."""

import random

import pytest

from generator import DicecupError, Reroll, Set, deal
from generator.web.replay import Replay
from generator.web.state import Table

EDITS = [
    *(Reroll(f"character.{seat}.{name}") for seat in (1, 2) for name in ("name", "stats", "tool")),
    Reroll("npc.1.likes"),
    Set("character.1.name", "Ada"),
    Set("character.2.stats.arm", "4"),
    Set("character.3.tool", "Drill"),
]


def test_any_path_through_edits_refusals_and_undos(crew):
    replay, choose = Replay(), random.Random(1).choice
    tables, casts = [Table("s", 3)], []
    for _ in range(60):
        table = choose(tables[-3:]).edited(choose(EDITS))
        if choose(range(5)) == 0:
            with pytest.raises(DicecupError):
                replay.deal(crew, "crew", table.edited(Set("character.1.hp", "lots")))
        tables.append(table)
        casts.append(replay.deal(crew, "crew", table))
    assert casts == [deal(crew, seed="s", players=3, edits=table.edits) for table in tables[1:]]
