import io
from datetime import datetime

import pytest
from openpyxl import Workbook

from generator.errors import DicecupError

CSV = 'Roll,Find\n1-3,"Rope, frayed"\n4-5,Café key\n6,None\n'
FINDS = ["Find d6: 1-3 Rope, frayed | 4-5 Café key | 6 None"]
BARE = "Roll;Find\n1-3;Rope, frayed\n4-5;Café key\n6;None"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.CSV", CSV.replace("Roll", " ROLL ").replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.csv", CSV.encode("cp1252")),
        ("a.csv", CSV.replace("\n", "\n,\n\n")),
        ("a.csv", CSV.replace("\n", ",,\n")),
        ("a.csv", "Find,\n\n" + CSV),
        ("a.csv", f"```csv\n{CSV}```\n"),
        ("a.csv", "# Exported: 2025-06-08\n# Source: A book\n" + CSV),
        ("a.csv", CSV.replace("6,", "Roll,Find\n6,")),
        ("a.csv", CSV.replace("1-3", "3-Jan").replace("4-5", "04-May")),
        ("a.csv", CSV.replace("1-3", '="1-3"').replace("6,", "6.0,")),
        ("a.csv", CSV.replace("Café key", '"<b>Café</b>\n[key](https://example.org)"')),
        ("a.csv", CSV.replace("None", "\x1b[32mNone\x1b[0m")),
        ("a.csv", BARE),
        ("a.csv", "Roll;Find\n6;None\n\n1-3;Rope, frayed\n4-5;Café key"),
        ("a.csv", "sep=;\n" + BARE),
        ("a.csv", BARE.replace(";", "|")),
        ("a.tsv", BARE.replace(";", "\t")),
        ("a.txt", BARE.replace(";", "\t").encode("utf-16")),
        ("a.txt", CSV),
        ("a.csv", "Min;Max;Find\n1;3;Rope, frayed\n4;5;Café key\n6;;None"),
        ("a.csv", "id;Find;d6\n7;Rope, frayed;1-3\n8;Café key;4-5\n9;None;6"),
        ("a.csv", "Find;Weight\nRope, frayed;3\nCafé key;2\nNone;1"),
        ("a.csv", "d6;1-3;4-5;6\nFind;Rope, frayed;Café key;None"),
        ("find.csv", "1-3|Rope, frayed ### Ten feet\n4-5|Café key\n6|None"),
    ],
)
def test_one_table_as_people_save_it(read, name, content):
    assert read(name, content) == FINDS


@pytest.mark.parametrize(
    "text",
    [
        "d2,Hat\n1,Cap\n2,Hood\n\nd3,Boot\n1,Clog\n2-3,Wader",
        "Hat\n1,Cap\n2,Hood\nBoot\n1,Clog\n2-3,Wader",
        "Table,Roll,Result\nHat,1,Cap\n,2,Hood\nBoot,1,Clog\nBoot,2-3,Wader",
        "Hat,,,,\n1,Cap,,Boot,\n2,Hood,,d3,Result\n,,,1,Clog\n,,,2-3,Wader",
        "Hat,,Boot,\nRoll,Result,Roll,Result\n1,Cap,1,Clog\n2,Hood,2-3,Wader",
        "Hat\n1,2\nCap,Hood\n\nBoot\n1,2-3\nClog,Wader",
    ],
)
def test_several_tables_in_one_sheet(read, text):
    assert read("a.csv", text) == ["Hat d2: 1 Cap | 2 Hood", "Boot d3: 1 Clog | 2-3 Wader"]


def test_repeated_rows_stay_and_a_short_column_has_its_own_die(read):
    text = "ROLL,ARMOUR,PET\n1,None,Cat\n2,None,Dog\n3,Hide,Rat\n4,Hide,Owl\n5,Mail,\n6,Mail,"
    assert read("a.csv", text) == [
        "ARMOUR d6: 1 None | 2 None | 3 Hide | 4 Hide | 5 Mail | 6 Mail",
        "PET d4: 1 Cat | 2 Dog | 3 Rat | 4 Owl",
    ]


def test_numbers_can_be_results(read):
    assert read("a.csv", "d2,Count,Foe\n1,2,Rats\n2,1,Ogre") == [
        "Count d2: 1 2 | 2 1",
        "Foe d2: 1 Rats | 2 Ogre",
    ]


def test_columns_of_words_are_lists(read):
    assert read("a.csv", "Hat,Boot\nCap,Clog\nHood,Wader\n,Pump") == [
        "Hat d2: 1 Cap | 2 Hood",
        "Boot d3: 1 Clog | 2 Wader | 3 Pump",
    ]


@pytest.mark.parametrize("header", ["", "Hats\n", "Result\n"])
def test_one_column_with_or_without_a_header(read, header):
    text = header + "Cap, flat\nHood, wool\nHelm"
    assert read("hats.csv", text) == ["Hats d3: 1 Cap, flat | 2 Hood, wool | 3 Helm"]


@pytest.mark.parametrize(
    "text", ["Item,Price\nRope,1 gp\nLamp,2 gp", "Item,Cost,Weight\nRope,1,10\nLamp,2,1"]
)
def test_a_price_list_is_not_imported(load, text):
    with pytest.raises(DicecupError, match="not rolled on"):
        load("a.csv", text)


def test_an_unclosed_quote_is_an_error_at_its_line(load):
    with pytest.raises(DicecupError, match=r"a\.csv:3:1: this row has a quote that is never"):
        load("a.csv", 'd4,Find\n1,Rope\n2,"Key\n3-4,Map')


def test_workbook_sheets_dates_and_numbers(load, read):
    content = workbook(
        Finds=[[], [None, "d6", "Result"], [None, datetime(2026, 3, 1), 2.5], [None, "4-6", 10]],
        Sheet2=[["Hats"], ["Roll", "Result"], [1, "Cap"], [2.0, "Hood"]],
        Prices=[["Item", "Cost"], ["Rope", 1], ["Lamp", 2]],
        Empty=[],
    )
    assert read("a.XLSX", content) == ["Finds d6: 1-3 2.5 | 4-6 10", "Hats d2: 1 Cap | 2 Hood"]
    dated, skipped = map(str, load("a.xlsx", content).notes)
    assert "a.xlsx[Finds]:3:1: a spreadsheet has turned ranges into dates" in dated
    assert "a.xlsx[Prices]:1:1: skipped 'Prices'" in skipped


@pytest.mark.parametrize(
    ("name", "message"), [("a.xlsx", "no workbook"), ("a.ods", r"save it as \.xlsx or CSV")]
)
def test_other_workbooks_get_a_remedy(load, name, message):
    with pytest.raises(DicecupError, match=message):
        load(name, b"PK\x03\x04 and no more")
