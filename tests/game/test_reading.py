from collections import Counter
from pathlib import Path

import pytest

from generator import load_game, roll
from generator.game.ranges import parse_range


def rows(game, table="t"):
    return [row.node for row in load_game(game).tables[table].rows]


def test_scalars_stay_as_typed(write):
    typed = ["No", "off", "null", "010", "1:30", "2024-13-45", "+1", "1.50", "~", "1e3", "0x1F"]
    game = write("title: T\ntables:\n  t:\n" + "".join(f"    - {one}\n" for one in typed))
    assert rows(game) == typed


def test_plain_whole_numbers_are_numbers(write):
    assert rows(write("title: 1984\ntables: {t: [7, -2, '7']}")) == [7, -2, "7"]


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("01-08", (1, 8)),
        ("1–3", (1, 3)),
        ("1 — 3", (1, 3)),
        ("00", (100, 100)),
        ("97-00", (97, 100)),
        ("-4--1", (-4, -1)),
        ("-2-1", (-2, 1)),
        ("0", (0, 0)),
        ("many", None),
    ],
)
def test_ranges(text, ends):
    assert parse_range(text) == ends


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: ("---\n\n" + text + "    -\n\n").encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "Windows-1252", "empty rows"],
)
def test_a_file_reads_alike_however_it_was_saved(saved):
    Path("g.yaml").write_bytes(saved("title: Café\ntables:\n  t:\n    - Noé’s hat\n    - Ødger\n"))
    assert rows("g.yaml") == ["Noé’s hat", "Ødger"]


def test_a_table_follows_the_odds_of_its_die(write):
    game = write("title: T\ntables:\n  t: {die: 2d6, rows: {8+: high, 2: snake, 3-7: low}}")
    counts = Counter(roll(game, "t", count=3600, seed=1))
    assert 70 < counts["snake"] < 130
    assert 1900 < counts["low"] < 2100


def test_d66_has_no_gaps_between_its_tens(write):
    game = write("title: T\ntables:\n  t: {die: d66, rows: {11-26: a, 31-66: b}}")
    assert [row.weight for row in load_game(game).tables["t"].rows] == [12, 24]


def test_a_record_may_have_keys_named_like_steps(write):
    game = write("title: T\ntables:\n  t: [{name: Axe, text: sharp, roll: d8, items: 2}]")
    assert roll(game, "t") == [{"name": "Axe", "text": "sharp", "roll": "d8", "items": 2}]


def test_tables_come_from_included_files(write):
    write("t: [far]", "more/tables.yaml")
    assert rows(write("title: T\ninclude: [more/tables.yaml]")) == ["far"]


def test_an_option_rewords_text_and_keeps_other_dollars(write):
    game = write("""
        title: T
        options: {ruler: {choices: {queen: {ruler: queen}, king: {ruler: king}}}}
        tables: {t: [The $Ruler pays $5 to the $ruler, $RULER, $rulers]}
    """)
    reworded = load_game(game, {"Ruler": "KING"}).tables["t"].rows
    assert [row.node for row in reworded] == ["The King pays $5 to the king", "KING", "$rulers"]


def test_house_rules_can_be_left_out(write):
    game = write("title: T\nrules: [{heading: A}, {heading: B, house_rule: true}]")
    assert [rule.heading for rule in load_game(game).rules] == ["A", "B"]
    assert [rule.heading for rule in load_game(game, {"house-rules": "off"}).rules] == ["A"]


@pytest.mark.parametrize(
    ("content", "handouts"),
    [
        ("", ["rules"]),
        ("tables: {t: [a]}", ["mat", "tables"]),
        ("recipes: {character: {a: {roll: d6}}, ship: {b: {roll: d6}}}", ["sheet", "ship"]),
        ("rules: [{text: x}]\nodds: {o: {chance: d6 > 3}}", ["rules", "mat"]),
    ],
)
def test_a_game_has_the_handouts_it_has_material_for(write, content, handouts):
    assert list(load_game(write(f"title: T\n{content}")).kit) == handouts
