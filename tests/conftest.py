from textwrap import dedent

import pytest
from click.testing import CliRunner

from generator import DicecupError, load_game, make
from generator.cli import cli

CREW = """\
title: Crew
players: {min: 2, max: 5}
tables:
  names: [Ash, Birch, Cedar, Dane, Elm, Fir, Gorse, Hazel, Ivy, Juniper, Kale, Larch]
  tools:
    - {name: Awl, price: 1}
    - {name: Bellows, price: 4}
    - {name: Chisel, price: 2}
    - {name: Drill, price: 9}
    - {name: Easel, price: 3}
    - {name: File, price: 1}
  loot: [rope, chalk, wax, salt, oil]
recipes:
  character:
    name: {pick: names, unique: true}
    stats: {spread: 6, over: [arm, eye, wit], max: 4}
    hp: {roll: d6 + stats.arm}
    tool: {pick: tools, unique: true}
    debt: {roll: tool.price * 10}
    loot: {pick: loot, count: 2}
    pal: {pick: others}
    bond: {text: "You trust {{ pal.name }}."}
  npc:
    mood: {pick: [calm, cross, sly]}
    likes: {with: {hero: {pick: cast.character}}, text: "{{ hero.name }}"}
"""


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DICECUP_PAPER", raising=False)


@pytest.fixture
def write(tmp_path):
    """Write a file under the scratch folder, and give its name."""

    def write(text, name="game.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
        return name

    return write


@pytest.fixture
def crew(write):
    return load_game(write(CREW, "crew.yaml"))


@pytest.fixture
def mistakes(write):
    """The lines of the error that loading this game gives."""

    def mistakes(text):
        with pytest.raises(DicecupError) as caught:
            load_game(write(text))
        return str(caught.value).splitlines()

    return mistakes


@pytest.fixture
def printed(write):
    """The PDF of one template."""

    def printed(template, game="title: T", **request):
        write(template, "templates/page.xml")
        return make(write(game), "page", seed="s", **request).pdf

    return printed


@pytest.fixture
def run():
    return lambda *words, **extra: CliRunner().invoke(cli, words, catch_exceptions=False, **extra)
