"""A real browser, driving the real command."""

import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from tests.helpers import page_texts
from tests.web.serving import DICECUP, served, settle

GANG = "games/gang?seed=s&players=3"


def go(page, url):
    page.goto(url)
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def box(page, name):
    return page.get_by_label(name, exact=True).and_(page.locator("input, textarea"))


def enter(page, name, text):
    box(page, name).fill(text)
    page.keyboard.press("Enter")
    settle(page)


def values(page):
    return page.locator("#cast [name=value]").evaluate_all("all => all.map(one => one.value)")


def picture(page):
    return page.locator("#pages img").first.get_attribute("src")


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).click()
    started.value.save_as(started.value.suggested_filename)
    return Path(started.value.suggested_filename)


def test_an_evening_from_the_list_of_games_to_the_pdf(page):
    names = ["Ada Quill", "Bo O'Hara", 'Cy "Cash" $5', "Dee", "Émile"]
    with served() as site:
        page.goto(site)
        page.get_by_role("link", name="Gunslinger Knights").click()
        enter(page, "Seed", "dusk")
        page.get_by_role("radio", name="5").check()
        settle(page)
        # Typed as a person would, with no wait for the server.
        for seat, name in enumerate(names, 1):
            box(page, f"Name of seat {seat}").click()
            page.keyboard.type(name)
        press(page, "Lock Calling")
        calling, keepsake = box(page, "Calling").input_value(), box(page, "Keepsake").input_value()
        press(page, "Reroll the rest")
        assert box(page, "Calling").input_value() == calling
        assert box(page, "Keepsake").input_value() != keepsake
        box(page, "Motivation").fill("to find the last piano")
        pdf = download(page, "Download the kit").read_bytes()
        command, url = page.locator("#kit-command").text_content(), page.url
        before = values(page), picture(page)

    texts = page_texts(pdf)
    assert [name for name in names if not any(name in text for text in texts)] == []
    [sheet] = [text for text in texts if "to find the last piano" in text]
    assert "Émile" in sheet
    assert calling in sheet
    shell = f'dicecup() {{ "$PYTHON" -m generator "$@"; }}; {command} -o command.pdf'
    subprocess.run(["sh", "-c", f'PYTHON="$0"; {shell}', DICECUP[0]], check=True, timeout=120)
    assert Path("command.pdf").read_bytes() == pdf

    with served() as site:
        go(page, site.rstrip("/") + url.partition(urlsplit(url).netloc)[2])
        assert (values(page), picture(page)) == before


def test_the_keyboard_rerolls_in_place_and_back_undoes(page, site):
    page.set_viewport_size({"width": 1280, "height": 500})
    go(page, site + GANG)
    first = values(page), picture(page)
    box(page, "Purse").focus()
    page.keyboard.press("Tab")
    where = """() => [
        document.activeElement.ariaLabel, scrollY, document.querySelector(".tray").scrollTop
    ]"""
    page.evaluate("document.querySelector('.tray').scrollTop = 150")
    place = page.evaluate(where)
    assert place[0] == "Reroll Purse"
    assert min(place[1:]) > 0

    page.keyboard.press("Enter")
    settle(page)
    second = values(page), picture(page)
    assert second[0] != first[0]
    assert second[1] != first[1]
    assert page.evaluate(where) == place

    for move, expected in ((page.go_back, first), (page.go_forward, second)):
        move()
        page.locator(f"#pages img[src='{expected[1]}']").wait_for()
        assert (values(page), page.evaluate(where)) == (expected[0], place)
    press(page, "Show seat 2")
    press(page, "Undo")
    page.locator(f"#pages img[src='{first[1]}']").wait_for()


def test_every_setting_takes_effect_as_it_is_changed(page, site):
    go(page, site + GANG)
    enter(page, "Seed", "dusk")
    for name in ("Letter", "Silver", "Black only"):
        box(page, name).check()
    box(page, "Rules").uncheck()
    settle(page)
    command = page.locator("#kit-command").text_content()
    assert "--seed dusk --paper letter --mono --option prize=silver" in command
    assert "--only sheet," in command
    press(page, "Reroll everyone")
    assert box(page, "Seed").input_value() != "dusk"

    page.get_by_role("button", name="Jump to tables and odds").press("Enter")
    page.keyboard.press("Enter")
    settle(page)
    assert page.locator("#slip .result").is_visible()
    enter(page, "Dice expression", "d4")
    assert page.locator("#chart rect").count() == 4


def test_bad_input_is_explained_and_a_saved_cast_loads(page, site, write):
    go(page, site + GANG)
    enter(page, "Name of seat 1", "Ada")
    saved, before = download(page, "Save the cast"), values(page)
    enter(page, "Stats Arm", "9")
    assert "from 0 to 4" in page.locator("#notice").inner_text()
    for text, message in (("people: [\n", "broken.yaml:"), ("#" * 20_000_000, "limit of 1 MB")):
        page.get_by_label("Load a cast").set_input_files(write(text, "broken.yaml"))
        settle(page)
        assert message in page.locator("#notice").inner_text()
        assert values(page) == before

    go(page, site + "games/gang?seed=other")
    page.get_by_label("Load a cast").set_input_files(saved)
    settle(page)
    assert values(page) == before


def test_an_authors_saves_show_by_themselves(page, site, gang):
    go(page, site + GANG)
    good, game = picture(page), gang / "game.yaml"
    text = game.read_text(encoding="utf-8")
    game.write_text(text.replace("{pick: tools}", "{pick: tols}"), encoding="utf-8")
    page.locator("#trouble", has_text="game.yaml:23").wait_for()
    assert picture(page) == good
    game.write_text(text.replace("You trust", "You fear"), encoding="utf-8")
    page.locator("#cast", has_text="You fear").wait_for()
    assert picture(page) != good
    assert page.locator("#trouble").is_hidden()


def test_a_stopped_server_is_said_and_a_new_one_carries_on(page, gang):
    with served(gang) as site:
        go(page, site + GANG)
        before = values(page)
    enter(page, "Name of seat 1", "Ada")
    assert "not answering" in page.locator("#notice").inner_text()
    with served(gang, port=urlsplit(site).port):
        page.locator("#notice:empty").wait_for(state="attached")
        assert values(page) == before
        enter(page, "Name of seat 1", "Ada")
        assert "1.name=Ada" in page.locator("#kit-command").text_content()


def test_a_narrow_window_holds_everything_and_each_control_has_a_name(page, site):
    page.set_viewport_size({"width": 340, "height": 700})
    session = page.context.new_cdp_session(page)
    roles = {"button", "link", "textbox", "spinbutton", "radio", "checkbox", "combobox", "image"}
    for path in ("", GANG + "&dice=4d20&rolled=omens", "games/samurai-duel?seed=s"):
        go(page, site + path)
        assert page.evaluate("document.documentElement.scrollWidth") == 340
        cut = "all => all.filter(one => one.scrollHeight > one.clientHeight + 4).length"
        assert page.locator("textarea").evaluate_all(cut) == 0
        nodes = session.send("Accessibility.getFullAXTree")["nodes"]
        controls = [one for one in nodes if one.get("role", {}).get("value") in roles]
        assert controls
        assert [one for one in controls if not one["name"]["value"]] == []
