import pytest

from generator.errors import DicecupError

WEATHER = ["Weather d6: 1-3 Rain | 4-5 Fog | 6 Hail"]


def table(*lines):
    rule = "|" + "---|" * (lines[0].count("|") + 1)
    return "\n".join([f"|{lines[0]}|", rule, *(f"|{line}|" for line in lines[1:])]) + "\n\n"


@pytest.mark.parametrize(
    "body",
    [
        table("d6|Result", "1-3|Rain", "4-5|Fog", "6|Hail"),
        table("Roll|Sky", "1–3|Rain", "4 — 5|Fog", "6.|Hail", " | "),
        table("1D6|Result", "6|Hail", "01 to 03|Rain", "4, 5|Fog"),
        table(" | ", "**d6**|**Weather**", "**1-3**|Rain", "**4-5**|Fog", "**6**|Hail"),
        table("1-3|Rain", "4-5|Fog", "6|Hail"),
        table("d6|Result", "3 or less|Rain", "4-5|Fog", "6+|Hail"),
        table("Result|d6", "Rain|1-3", "Fog|4-5", "Hail|6"),
        table("d6|Result|d6|Result", "1-3|Rain|6|Hail", "4-5|Fog| | "),
        table("Weather| | | ", "1-3|Rain|6|Hail", "4-5|Fog| | "),
        table("d6|Result||d6|Result", "1-3|Rain||4-5|Fog", " | ||6|Hail"),
        table("d6|Result", "**Often**| ", "1-3|Rain", "**Seldom**| ", "4-5|Fog", "6|Hail"),
        table("1-3|4-5|6", "Rain|Fog|Hail"),
        table("d6|1-3|4-5|6", "Result|Rain|Fog|Hail"),
        table("Weather| | ", "1-3|4-5|6", "Rain|Fog|Hail"),
        table("d6|Result", "1-3|[Rain](a/b)", "4-5|<i>Fog</i>", "6|[[storms|Hail]]"),
        "Roll | Result\n:-:|--\n1-3 | Rain\n4-5 | Fog\n6 | Hail",
        "> |d6|Result|\n> |-|-|\n> |1-3|Rain|\n> |4-5|Fog|\n> |6|Hail|",
        "- Look up:\n\n  |d6|Result|\n  |-|-|\n  |1-3|Rain|\n  |4-5|Fog|\n  |6|Hail|",
        "- **1-3:** Rain\n- **4-5:** Fog\n- **6:** Hail",
        "1-3 Rain\n4-5 Fog\n6 Hail",
        "<table><tr><th>d6<th>Result\n<tr><td>1-3<td>Rain<tr><td>4-5<td><p>Fog</p>"
        "<tr><td>6<td>Hail</table>",
    ],
)
def test_one_table_in_many_shapes(read, body):
    assert read("notes.MD", f"## Weather\n\n{body}") == WEATHER


@pytest.mark.parametrize(
    ("heading", "rolls", "die"),
    [
        ("Luck", ["01-50", "51-99", "00"], "d100"),
        ("Luck", ["01-96", "97-00"], "d100"),
        ("Luck", ["00-49", "50-99"], "d100-1"),
        ("Luck", ["1-9", "0"], "d10"),
        ("Luck", ["2-6", "7", "8-12"], "2d6"),
        ("Luck", ["3-10", "11-18"], "3d6"),
        ("Luck", ["11-36", "41-66"], "d66"),
        ("Luck", ["111-366", "411-666"], "d666"),
        ("Luck", ["11-48", "51-88"], "d8*10+d8"),
        ("Luck", ["1-30", "31-66"], "d6*11+d11-11"),
        ("Luck (d4+d8)", ["2-6", "7-12"], "d4+d8"),
        ("Luck (2d6)", ["≤6", "7-9", "10+"], "2d6"),
        ("Luck (4dF)", ["-4 to -1", "0", "+1 to +4"], "4dF"),
        ("d% Luck", ["1-50", "51+"], "d100"),
    ],
)
def test_the_die_is_named_or_implied(load, heading, rolls, die):
    imported = load("a.md", f"# {heading}\n" + table("Roll|Result", *(f"{r}|x" for r in rolls)))
    assert [(one.name, one.die) for one in imported.tables] == [("Luck", die)]
    assert imported.problems == ()


def test_columns_that_share_a_roll_are_tables_and_details_are_not(read):
    text = table("d2|Hat|Effect|Cost|Boot", "1|Cap|Warm|2 gp|Clog", "2|Hood|—|1 gp|Wader")
    assert read("a.md", text) == [
        "Hat d2: 1 Cap: Warm (Cost: 2 gp) | 2 Hood (Cost: 1 gp)",
        "Boot d2: 1 Clog | 2 Wader",
    ]


def test_each_roll_column_is_a_table(read):
    text = "# Road\n" + table("Day|Night|Result", "1-5|1|Carter", "6|2-5|Wolf", "—|6|Ghost")
    assert read("a.md", text) == [
        "Road (Day) d6: 1-5 Carter | 6 Wolf",
        "Road (Night) d6: 1 Carter | 2-5 Wolf | 6 Ghost",
    ]


def test_side_by_side_tables_that_start_again_stay_apart(read):
    assert read(
        "a.md", table("d2|Hat|d3|Boot", "1|Cap|1|Clog", "2|Hood|2|Wader", " | |3|Pump")
    ) == [
        "Hat d2: 1 Cap | 2 Hood",
        "Boot d3: 1 Clog | 2 Wader | 3 Pump",
    ]


def test_two_dice_as_a_square_or_as_paired_keys(read):
    square = table("d6|1-3|4-6", "1|a|b", *(f"{n}|c|d" for n in range(2, 7)))
    assert read("a.md", square)[0].startswith("A d66: 11-13 a | 14-16 b | 21-23 c")
    columns = table("d6|d6|Result", "1-3|1-2|a", " |3-6|b", "4-6|1-5|c", " |6|d")
    assert "| 31-32 a | 33-36 b | 41-45 c | 46 d |" in read("a.md", columns)[0]
    paired = table("d66|Result", *(f"{t}.{u}|{t}{u}x" for t in ("1-3", "4-6") for u in range(1, 7)))
    assert "| 36 1-36x | 41 4-61x |" in read("a.md", paired)[0]


def test_namesakes_are_told_apart(load):
    one = table("d2|Result", "1|a", "2|b")
    text = f"# Fen\n## Beasts\n{one}# Hill\n## Beasts\n{one}{one}**Table: Omens**\n\n{one}"
    names = [found.name for found in load("a.md", text).tables]
    assert names == ["Fen: Beasts", "Hill: Beasts", "Hill: Beasts 2", "Omens"]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("3d6*10 or 2d6*10", "3d6*10 or 2d6*10"),
        ("One<br>two &amp; D&D", "One two & D&D"),
        ("Ask <name> if a < b", "Ask <name> if a < b"),
        (r"This \| that", "This | that"),
        ("This | that", "This | that"),
        ("`{{ x }}`", "{{ x }}"),
    ],
)
def test_cell_text(load, typed, text):
    assert load("a.md", table("d2|Result", f"1|{typed}", "2|b")).tables[0].rows[0].text == text


@pytest.mark.parametrize(
    "unrolled",
    [
        table("Item|Cost", "Rope|1", "Lamp|2", "Mule|3"),
        table("Cost|Item", "1|Rope", "2|Lamp", "3|Mule"),
        table("Level|Title", "1|Page", "2|Squire", "3|Knight"),
        table("Weapon|Range", "Knife|1-2", "Bow|3-6"),
        table("Weapon|Damage die", "Knife|d4", "Bow|d6"),
        table("Morale|4|8|10", "Will|6|12|15"),
        table("Spell Level|1|2|3", "Price|10 gp|20 gp|30 gp"),
        table("Term|Meaning", "Turn|Ten minutes", "Watch|Four hours"),
    ],
)
def test_a_table_that_is_not_rolled_is_skipped_with_a_note(load, unrolled):
    imported = load("a.md", "# Market\n" + unrolled + "# Luck\n" + table("d2|x", "1|a", "2|b"))
    assert [one.name for one in imported.tables] == ["Luck"]
    [note] = imported.notes
    assert (note.what, note.place.line) == ("skipped 'Market', which is not rolled on", 2)


def test_a_stub_is_a_note_and_alone_is_an_error(load):
    stub = "# Later\n" + table("d66|Scroll", "1-3.1| ", "1-3.2| ")
    assert "no results" in load("a.md", stub + table("d2|x", "1|a", "2|b")).notes[0].what
    with pytest.raises(DicecupError, match=r"a\.md:2:1: skipped 'Later', which has no results"):
        load("a.md", stub)


def test_lists_count_when_they_look_rolled(load):
    text = (
        "# Steps\n\nDo these:\n\n1. Sit\n2. Talk\n3. Eat\n\n# Tips\n- Smile\n- Nod\n\n"
        "# Hats (d3)\n- Cap\n- Hood\n- Helm\n\n# Boots\n1. Clog\n1. Wader\n1. Pump\n1. Mule\n\n"
    )
    imported = load("a.md", text + "# Luck\n" + table("d2|Luck", "1|a", "2|b"))
    assert [one.die for one in imported.tables] == ["d3", "d4", "d2"]
    assert [note.what for note in imported.notes] == ["skipped a numbered list under 'Steps'"]


def test_front_matter_and_licence_lines_become_credits(load):
    text = "---\ntitle: Fen\nauthor: The Fen Club\n---\n\nIt is wet. Licensed under CC BY 4.0.\n\n"
    imported = load("a.md", text + table("d6|x", "1-2|a", "4-6|b"))
    assert imported.title == "Fen"
    assert imported.credits == {"author": "The Fen Club", "licence": "Licensed under CC BY 4.0"}
    assert imported.problems[0].place.line == 11


def test_a_saved_web_page(read):
    rows = "<tr><td>1-3</td><td>Rain</td></tr><tr><td>4-5<td>F<b>og</b><tr><td>6<td>Hail"
    assert read("a.html", f"<style>p {{}}</style><h2>Weather</h2><table>{rows}</table>") == WEATHER
