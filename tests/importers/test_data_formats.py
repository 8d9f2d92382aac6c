import json

import pytest
import yaml

from generator.errors import DicecupError

HATS = ["Hats d6: 1-4 Cap | 5-6 Hood"]


def foundry(*results, **more):
    return {"name": "Hats", "formula": "1d6", "results": list(results), **more}


OLD = foundry({"range": [5, 6], "weight": 1, "text": "Hood"}, {"range": [1, 4], "text": "Cap"})
V13 = foundry(
    {"range": [1, 4], "name": "", "description": "<p><em>Cap</em></p>"},
    {"range": [5, 6], "name": "Hood", "description": None},
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", OLD),
        ("a.JSON", V13),
        ("a.json", [OLD]),
        ("a.json", {"label": "Pack", "items": [OLD]}),
        ("a.json", OLD | {"formula": ""}),
        ("a.json", foundry({"weight": 4, "text": "Cap"}, {"weight": 2, "text": "Hood"})),
        ("a.yml", yaml.safe_dump(V13)),
        ("export.txt", OLD),
    ],
)
def test_foundry_shapes(read, name, content):
    assert read(name, content) == HATS


def test_a_foundry_pack_keeps_the_last_line_of_each_id(read):
    lines = [OLD | {"_id": "a", "name": "Old"}, OLD | {"_id": "b"}, OLD | {"_id": "a"}]
    lines += [{"_id": "b", "$$deleted": True}, {"_id": "c", "name": "A folder"}]
    assert read("pack.db", "\n".join(map(json.dumps, lines))) == HATS


def test_foundry_links_and_rolls_become_words(load):
    text = "[[/r 2d6 # rats]] @UUID[Actor.x1]{Rats}, &amp;Reference[prone]<br>[[1d4]] days"
    [table] = load("a.json", foundry(text, formula="")).tables
    assert table.rows[0].text == "2d6 Rats, prone 1d4 days"


def test_a_formula_that_is_no_die_is_noted(load):
    imported = load("a.json", OLD | {"formula": "1d6 + @luck"})
    assert imported.notes[0].what == "'Hats' is read as d6, as 'd6+@luck' is no die"


def test_a_v13_description_stays_with_its_row(load):
    imported = load("a.json", foundry({"range": [1, 6], "name": "Cap", "description": "Flat."}))
    rows = yaml.safe_load(imported.to_yaml())["tables"]["hats"]["rows"]
    assert rows == {"1-6": {"name": "Cap", "description": "Flat."}}


@pytest.mark.parametrize("schema", ["0.0.10", "0.1.0"])
def test_datasworn(load, read, schema):
    def row(low, high, text):
        roll = {"min": low, "max": high}
        return {"text": text} | (roll if schema == "0.0.10" else {"roll": low and roll})

    rows = [row(None, None, "Soft"), row(1, 4, "[Cap](id:x/cap)"), row(5, 6, "__Hood__")]
    column = {"name": "Likely", "oracle_type": "column_text", "rows": [row(1, 100, "Yes")]}
    wear = {
        "name": "Wear",
        "contents": {"hats": {"name": "Hats", "dice": "1d6", "rows": rows}},
        "collections": {"ask": {"name": "Ask", "contents": {"likely": column}}},
    }
    package = {
        "datasworn_version": schema,
        "title": "Fen",
        "authors": [{"name": "The Fen Club"}],
        "license": "https://creativecommons.org/licenses/by-sa/4.0",
        "oracles": {"wear": wear},
    }
    assert read("a.json", package) == [*HATS, "Ask (Likely) d100: 1-100 Yes"]
    assert yaml.safe_load(load("a.json", package).to_yaml())["credits"] == {
        "author": "The Fen Club",
        "source": "Fen",
        "licence": "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0)",
    }


def test_tracery_rules_are_listed_as_written(read):
    assert read("a.json", {"origin": "#hatName.a#!", "hatName": ["cap", "hood"]}) == [
        "origin d1: 1 #hatName.a#!",
        "hatName d2: 1 cap | 2 hood",
    ]


def test_a_bare_json_list(read):
    assert read("hats.json", ["Cap", "Hood"]) == ["Hats d2: 1 Cap | 2 Hood"]


def test_broken_json_is_an_error_at_its_place(load):
    with pytest.raises(DicecupError, match=r"a\.json:3:1: this is not valid JSON"):
        load("a.json", '{"origin":\n["a"\n"b"]}')


def test_other_data_is_refused(load):
    with pytest.raises(DicecupError, match="no Foundry roll table"):
        load("a.json", {"name": "thing", "version": "1"})
