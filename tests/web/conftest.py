import os
from pathlib import Path

import pytest

from generator.web.app import create_app
from tests.web.serving import chromium, find_chromium, served
from tests.web.visiting import Visit

GANG = """\
title: Gang
pitch: Rob the <i>rich</i>.
players: {min: 2, max: 5}
options:
  prize:
    choices: {gold: {prize: gold}, silver: {prize: silver}}
rules:
  - {heading: The job, text: Take the $prize.}
tables:
  names: [Ash, Birch, Cedar, Dane, Elm, Fir, Gorse, Hazel, Ivy, Juniper, Kale, Larch]
  wear: [new, worn, bent, oiled, rusty, stolen]
  tools:
    - {name: Awl, state: {pick: wear}}
    - {name: Bellows, state: {pick: wear}}
    - {name: Chisel, state: {pick: wear}}
    - {name: Drill, state: {pick: wear}}
  omens: ["<script>alert(1)</script>"]
recipes:
  character:
    name: {pick: names, unique: true}
    stats: {spread: 6, over: [arm, eye, wit], max: 4}
    hp: {roll: 10 + stats.arm}
    tool: {pick: tools}
    purse: {roll: d1000}
    coins: {roll: d6, count: stats.eye}
    pal: {pick: others}
    bond: {text: "You trust {{ pal.name }}."}
  npc:
    mood: {pick: [calm, cross, sly]}
"""
SHEET = """\
<page>
  <text>{{ person.name }} has {{ person.hp }} HP and {{ person.purse }} coins.</text>
  <text>{{ person.stats }}. {{ person.tool }}, {{ person.tool.state }}. {{ person.bond }}</text>
</page>
"""


@pytest.fixture
def gang(write):
    """The folder of a small game that prints quickly."""
    write(SHEET, "gang/templates/sheet.xml")
    return Path(write(GANG, "gang/game.yaml")).parent.absolute()


@pytest.fixture
def app(gang):
    app = create_app([str(gang)])
    # A fault then fails the test with its traceback.
    app.testing = True
    return app


@pytest.fixture
def visit(app):
    return Visit(app, "/games/gang?seed=s&players=3")


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        is_required = os.environ.get("DICECUP_REQUIRE_BROWSER") == "1"
        (pytest.fail if is_required else pytest.skip)("the browser tests need chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A tab in which no script fails, and nothing is asked of any other machine."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(60_000)
        page, faults, urls = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda request: urls.append(request.url.removeprefix("blob:")))
        yield page
    assert faults == []
    assert [url for url in urls if not url.startswith("http://127.0.0.1:")] == []


@pytest.fixture
def site(browser, gang):
    with served(gang) as url:
        yield url
