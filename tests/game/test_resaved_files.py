"""Files mean the same after another tool has saved them."""

import re
import unicodedata

from generator import deal, dump_cast, load_game, parse_cast, roll

GAME = """title: Café
recipes:
  character:
    name: {pick: [Zoë]}
    room: {pick: ["12"]}
    hp: {roll: d6}
    stats: {spread: 3, over: [é, b]}
    tools: {pick: [{name: Awl, price: 2}], count: 1}
"""


def test_a_cast_with_loose_accents_and_quoted_numbers(write):
    game = load_game(write(GAME))
    cast = deal(game, seed=1)
    text = re.sub(r": (\d+)", r': "\1"', unicodedata.normalize("NFD", dump_cast(game, cast)))
    assert deal(game, seed=2, saved=parse_cast(text)).people == cast.people


def test_a_game_with_loose_accents(write):
    loose = write(unicodedata.normalize("NFD", GAME), "loose.yaml")
    assert roll(loose, seed=1) == roll(write(GAME), seed=1)


def test_keys_without_a_die_may_skip_as_a_d66_does(write):
    game = "title: T\ntables: {a: {rows: {11-16: x, 21-26: y}}, b: {rows: {10: x, 20: y}}}"
    assert [len(table.rows) for table in load_game(write(game)).tables.values()] == [2, 2]
