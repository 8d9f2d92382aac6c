from pathlib import Path

import pytest

HATS = "Hats d4: 1 Cap | 2 Hood | 3 Helm | 4 Wig"


@pytest.mark.parametrize(
    "text",
    [
        "Cap\nHood\nHelm\nWig",
        "Cap\n\nHood\n\nHelm\n\nWig\n",
        "d4 Hats\nCap\nHood\nHelm\nWig",
        "d4 Hats\n\nCap\n\nHood\n\nHelm\n\nWig",
        "d4 Hats\n### For the head\nCap\nHood\n\nHelm\nWig",
        "### For the head\nCap\nHood\nHelm\nWig",
        "Hats (1d4)\n----\nCap\nHood\nHelm\nWig",
        "Hats:\n• Cap\n• Hood\n• Helm\n• Wig",
        "1. Cap\n2. Hood\n3. Helm\n4. Wig",
        "Hats\n1) Cap\n\n2) Hood\n\n4) Wig\n\n3) Helm",
        "Hats\nd4 Result\n1\tCap\n2\tHood\n3\tHelm\n4\tWig",
        "Hats\n\n01 - Cap\n02 - Hood\n03 - Helm\n04 - Wig",
        "1, Cap\n2, Hood\n3, Helm\n4, Wig",
        "Hats\n1\nCap\n2\nHood\n3\nHelm\n4\nWig",
        "Hats\n1 Cap 3 Helm\n2 Hood 4 Wig",
        "Hats\n1. Cap 2. Hood 3. Helm 4. Wig",
    ],
)
def test_one_list_in_many_shapes(read, text):
    assert read("hats.txt", text) == [HATS]


@pytest.mark.parametrize(
    "text",
    [
        "d4 Hats\nCap\nHood\nHelm\nWig\n\nd2 Boots\nClog\nWader",
        "Wardrobe\n\nd4 Hats\nCap\nHood\nHelm\nWig\nd2 Boots\nClog\nWader",
        "Hats:\nCap\nHood\nHelm\nWig\n\nBoots:\nClog\nWader",
        "Hats\nCap\nHood\nHelm\nWig\n\nBoots\nClog\nWader",
        "Hats\n1 Cap\n2 Hood\n3 Helm\n4 Wig\nBoots\n1 Clog\n2 Wader",
        "Wardrobe\n\nHats\n1. Cap\n2. Hood\n3. Helm\n4. Wig\n\nBoots\n\n1. Clog\n2. Wader",
        "Hats\n1. Cap\n2. Hood\n3. Helm\n4. Wig\n\nd2 Boots\nClog\nWader",
    ],
)
def test_several_lists_in_one_file(read, text):
    assert read("a.txt", text) == [HATS, "Boots d2: 1 Clog | 2 Wader"]


def test_wrapped_lines_are_joined_and_page_numbers_noted(load):
    text = (
        "Pits (d6)\n1-2 A shaft that drops\n10 feet onto half-\nrotten stakes.\n87\n"
        "3 A well, guarded by\n4 toads.\n4-6 A cellar that belongs to\nMother Fen."
    )
    imported = load("a.txt", text)
    assert [row.text for row in imported.tables[0].rows] == [
        "A shaft that drops 10 feet onto half-rotten stakes.",
        "A well, guarded by 4 toads.",
        "A cellar that belongs to Mother Fen.",
    ]
    assert [note.place.line for note in imported.notes] == [5]
    assert imported.problems == ()


def test_rows_may_start_with_amounts_or_dice(read):
    assert read("a.txt", "d4 Finds\n2d6 wolves\n1 silver ring\n2 keys\nSword (d8)") == [
        "Finds d4: 1 2d6 wolves | 2 1 silver ring | 3 2 keys | 4 Sword (d8)"
    ]
    assert read("a.txt", "Finds\n1 10 coins\n2 1-4 rats\n3 2d6 bats") == [
        "Finds d3: 1 10 coins | 2 1-4 rats | 3 2d6 bats"
    ]


def test_columns_lined_up_with_spaces(read):
    assert read("a.txt", "d2   Sky         Wind\n1    Soft rain   Calm\n2    Sun         Gale") == [
        "Sky d2: 1 Soft rain | 2 Sun",
        "Wind d2: 1 Calm | 2 Gale",
    ]


def test_a_title_is_told_from_the_rows_by_their_count_or_their_stops(load, read):
    assert read("a.txt", "Omens\nA crow.\nA bell.") == ["Omens d2: 1 A crow. | 2 A bell."]
    [table] = load("a.txt", "Cats\n" + "Tib\n" * 20).tables
    assert (table.name, table.die) == ("Cats", "d20")


def test_unnumbered_rows_take_the_results_of_their_die(load):
    rows = "\n".join(f"Thing {chr(65 + n // 6)}{n}" for n in range(36))
    assert [row.low for row in load("a.txt", f"d66 Things\n{rows}").tables[0].rows][5:7] == [16, 21]


def test_descriptions_and_credits_are_kept(load):
    text = "d2 Hats\n### Worn \\n or carried\n1 Cap ### Flat\n2 Hood\n\nAuthor: The Fen Club"
    imported = load("a.txt", text)
    [table] = imported.tables
    assert (table.note, table.rows[0].description) == ("Worn or carried", "Flat")
    assert imported.credits == {"author": "The Fen Club"}


def test_the_example_in_the_docs(read):
    page = (Path(__file__).parents[2] / "docs/importing.md").read_text(encoding="utf-8")
    assert read("a.txt", page.split("```text")[1].split("```")[0]) == [
        "Weather d6: 1-3 Rain that soaks through every cloak. | 4-5 Fog. | 6 Hail.",
        HATS,
    ]
