"""Downloads are what the command on the page prints, and a cast comes back as it was saved."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator import Printing, Set, kit, page_pictures
from generator.game.catalogue import bundled_ids
from generator.web.app import create_app
from tests.helpers import page_sizes, page_texts
from tests.web.visiting import Visit


@pytest.fixture
def by_command(run):
    def by_command(words):
        result = run(*words, "-o", "command.pdf")
        assert result.exit_code == 0, result.output
        return Path("command.pdf").read_bytes()

    return by_command


@pytest.mark.parametrize("game", bundled_ids())
def test_a_named_five_player_kit(game, by_command):
    names = ["Ada Quill", "Bo O’Hara", "Cy", "Dee Dee", "Émile"]
    visit = Visit(create_app(), f"/games/{game}?seed=s").do("settings", players="5")
    for seat, name in enumerate(names, 1):
        visit.type(f"character.{seat}.name", name)
    pdf = visit.do("rest:character.2").download()
    text = " ".join(page_texts(pdf))
    assert [name for name in names if name not in text] == []
    assert pdf == by_command(visit.command())


def test_every_setting_reaches_the_download_and_the_command(visit, by_command):
    visit.do("lock:character.1.tool").do("seed", value="-dusk till dawn").do("reroll:npc.2.mood")
    visit.do("settings", players="2", paper="letter", mono="on", **{"option.prize": "silver"})
    pdf = visit.do("handouts", handout=["rules", "sheet"]).download()
    assert page_sizes(pdf) == [(216, 279)] * 3
    assert "Take the silver." in page_texts(pdf)[0]
    assert "--mono" in visit.command()
    assert pdf == by_command(visit.command())


def test_one_handout(visit, by_command):
    pdf = visit.download("download-shown")
    assert len(page_texts(pdf)) == 3
    assert pdf == visit.download("download-one-sheet")
    assert pdf == by_command(visit.command("handout-command"))


def test_the_preview_is_the_page_that_is_downloaded(visit):
    visit.type("character.2.name", "Ada")
    [printed] = page_pictures(visit.download("download-shown"), dpi=130, pages=[1], jpeg=True)
    assert visit.fetch(visit.pictures()[0]) == printed


def test_a_cast_is_saved_loaded_and_changed_further(app, visit, by_command):
    visit.type("character.1.name", "Ada").do("rest:character.1")
    saved = visit.do("settings", **{"option.prize": "silver"}).download("download-cast")
    other = Visit(app, "/games/gang?seed=other&players=5").load(saved, "../our gang.yaml")
    assert other.boxes() == visit.boxes()
    assert page_texts(other.download()) == page_texts(visit.download())

    other.do("settings", players="5").do("reroll:character.1.purse")
    assert other.page.xpath("//input[@name='players'][@disabled]/@value") == ["2"]
    Path("our gang.yaml").write_bytes(other.download("download-loaded"))
    assert other.download() == by_command(other.command())


def test_requests_at_the_same_time_do_not_mix(app, gang):
    def ask(number):
        paper = ("a4", "letter")[number % 2]
        visit = Visit(app, f"/games/gang?seed={number}&paper={paper}&only=sheet&players=2")
        visit.type("character.1.name", f"Number {number}")
        return paper, visit.download(), visit.fetch(visit.pictures()[0])

    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(ask, range(12)))
    for number, (paper, pdf, picture) in enumerate(answers):
        edits, printing = [Set("name", f"Number {number}")], Printing(paper)
        alone = kit(
            gang, seed=number, players=2, edits=edits, printing=printing, handouts=["sheet"]
        )
        assert pdf == alone.pdf
        assert [picture] == list(page_pictures(pdf, dpi=130, pages=[0], jpeg=True))
