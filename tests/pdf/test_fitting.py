import re

import pytest

from generator import DicecupError, Printing, make
from tests.helpers import letters, page_faults, page_texts


def lines(count, extra=""):
    return "".join(f"<text {extra}>L{number}.</text>" for number in range(count))


def left_and_top(pdf, page=0):
    """Where each capital letter is, in millimetres."""
    return {char: (box[0], box[1]) for char, _, box, _ in letters(pdf)[page] if char.isupper()}


def test_a_full_page_tightens_but_never_below_the_floor(printed):
    sizes = []
    for count in range(50, 80, 3):
        try:
            pdf = printed(f"<page>{lines(count)}<text style='label'>Z</text></page>")
        except DicecupError:
            break
        (found,) = letters(pdf)
        assert page_texts(pdf)[0].count("L") == count
        assert max(box[3] for _, _, box, _ in found) <= 297 - 12
        assert found[-1][1] >= 7
        sizes.append(found[0][1])
    else:
        pytest.fail("the page never filled")
    assert sizes[0] > sizes[-1] >= 8.5


def test_what_cannot_fit_is_named_with_the_millimetres_lacking(printed):
    with pytest.raises(DicecupError, match=r"'the map' does not fit the page.* lacks 37\.0 mm"):
        printed("<page><space h='10'/><space h='300' name='the map'/></page>")


def test_an_overfull_default_page_points_at_the_authors_block(write):
    rules = f"  - heading: Short\n    text: Hi.\n  - heading: The saga\n    text: {'word ' * 3900}"
    with pytest.raises(DicecupError, match=r"(?i)^game\.yaml:5:\d+: .*'The saga.*lacks [\d.]+ mm"):
        make(write(f"title: T\nrules:\n{rules}"), "rules")


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("<row><space w='100'/><space w='100'/></row>", "14.0 mm too wide"),
        ("<track count='40'/>", "too wide"),
        (
            "<overlay h='20'><text x='0' y='18' w='20'>one two three four</text></overlay>",
            "overlay",
        ),
        (f"<cards rows='9'><card>{lines(20)}</card></cards>", "does not fit its card"),
        ("<flow><space h='400'/></flow>", "does not fit the page"),
    ],
)
def test_nothing_is_clipped(printed, markup, words):
    with pytest.raises(DicecupError, match=words):
        printed(f"<page>{markup}</page>")


@pytest.mark.parametrize(("paper", "height"), [("a4", 297), ("letter", 279.4)])
def test_spare_height_goes_to_what_grows(printed, paper, height):
    pdf = printed("<page><space grow='1'/><text>Z</text></page>", printing=Printing(paper))
    assert left_and_top(pdf)["Z"][1] == pytest.approx(height - 12 - 3.5, abs=1)


def test_a_row_shares_its_width(printed):
    cells = "<text w='30'>H</text><text grow='2'>I</text><text>E</text>"
    found = left_and_top(printed(f"<page margin='10'><row gap='5'>{cells}</row></page>"))
    assert [found[char][0] for char in "HIE"] == pytest.approx([10, 45, 150], abs=0.4)


def test_columns_are_balanced_and_keep_a_heading_with_its_text(printed):
    blocks = "<text>A</text><text>B</text><text keep='true'>C</text><text>D</text><text>E</text>"
    found = left_and_top(printed(f"<page><columns>{blocks}</columns></page>"))
    assert [found[char][0] > 100 for char in "ABCDE"] == [False, False, True, True, True]


def test_a_flow_places_everything_once_and_repeats_its_heading(printed):
    flow = f"<flow><text keep='true'>Head</text><columns count='3'>{lines(900)}</columns></flow>"
    pdf = printed(f"<page><text once='true'>Title</text>{flow}</page>")
    texts = page_texts(pdf)
    assert re.findall(r"L(\d+)\.", " ".join(texts)) == [str(number) for number in range(900)]
    assert [text.split(" L")[0] for text in texts] == ["Title Head"] + ["Head"] * (len(texts) - 1)
    assert page_faults(pdf) == []


def test_cards_keep_their_size_and_run_on(printed):
    cards = "".join(f"<card><text>{char}</text></card>" for char in "HIEFLDB")
    pdf = printed(
        f"<page><cards columns='2' card-w='63' card-h='88' rows='2'>{cards}</cards></page>"
    )
    assert page_texts(pdf) == ["H I E F", "L D B"]
    found = left_and_top(pdf)
    assert found["I"][0] - found["H"][0] == pytest.approx(63, abs=0.2)
    assert found["E"][1] - found["H"][1] == pytest.approx(88, abs=0.2)


def test_the_preflight_of_these_tests_can_fail(printed):
    pile = "<text>Mountain</text><text x='0.3' y='0'>Hilltops</text>"
    faults = page_faults(printed(f"<page margin='2'><overlay>{pile}</overlay></page>"))
    assert [fault.split()[2] for fault in faults] == ["overlap", "ink"]
