"""Follows the tutorial as a reader would, with its own snippets and commands."""

import re
import shlex
import subprocess
import sys
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from threading import Timer

import pytest
from click.testing import CliRunner

from generator import kit
from generator.cli import cli
from tests.helpers import page_faults, page_texts

TUTORIAL = (Path(__file__).parent.parent / "docs" / "tutorial.md").read_text(encoding="utf-8")
GAME = Path("museum/game.yaml")
EXHIBITS = "Stuffed dodo|Suit of armour|Wax admiral|Marble faun|Bog queen|Tin astronaut"


@dataclass
class Command:
    line: str
    promised: list[str]
    status: int
    said: list[str]


class Reader:
    """Does what each code block, and the prose just before it, says."""

    def __init__(self):
        self.commands = []
        self.kits = {}
        self.files = {}

    def follow(self, section):
        heading, before = section.splitlines()[0], self.game
        for prose, kind, code in re.findall(r"(.*?)```(\w+)\n(.*?)```", section, re.DOTALL):
            if "Delete everything below" in prose:
                self.game = self.game.splitlines(keepends=True)[0]
            if "Undo both changes" in prose:
                self.game = before
            getattr(self, kind)(code, prose)
        self.kits[heading] = page_texts(kit("museum", seed="moon").pdf)

    @property
    def game(self):
        return GAME.read_text(encoding="utf-8") if GAME.exists() else ""

    @game.setter
    def game(self, text):
        GAME.write_text(text, encoding="utf-8")

    def yaml(self, code, prose):
        self.game += "\n" + code

    def diff(self, code, prose):
        lines = code.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert self.game.count(old) == 1, old
        self.game = self.game.replace(old, new)

    def xml(self, code, prose):
        path = Path(re.search(r"Save this as `(.+?)`", prose)[1])
        path.parent.mkdir(exist_ok=True)
        path.write_text(code, encoding="utf-8")

    def console(self, code, prose):
        for entry in code.split("$ dicecup ")[1:]:
            line, *promised = entry.splitlines()
            words = shlex.split(line)
            if "--watch" in words:
                status, said = 0, self.watch(words)
            else:
                result = CliRunner().invoke(cli, words, catch_exceptions=False)
                status = result.exit_code
                said = (result.stderr if status else result.stdout).splitlines()
            self.commands.append(Command(line, promised, status, said))

    def watch(self, words):
        """Save a new title while it runs, and keep the kit that follows."""
        command = [sys.executable, "-m", "generator", *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, text=True, **pipes) as process:
            give_up = Timer(120, process.kill)
            give_up.start()
            try:
                first = process.stdout.readline().strip()
                self.game = self.game.replace('title: "Museum"', "title: Saved again")
                self.files["watched"] = Path(process.stdout.readline().strip()).read_bytes()
            finally:
                give_up.cancel()
                process.kill()
        return [first]


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    reader = Reader()
    with chdir(tmp_path_factory.mktemp("tutorial")):
        for section in TUTORIAL.split("\n## ")[1:]:
            reader.follow(section)
        reader.files |= {path.name: path.read_bytes() for path in Path().glob("*.pdf")}
    return reader


def test_every_command_says_what_the_tutorial_shows(reader):
    assert len(reader.commands) == TUTORIAL.count("$ dicecup ")
    for command in reader.commands:
        promised, said = command.promised, command.said
        if promised[0] == "...":
            promised, said = promised[1:], said[1 - len(promised) :]
        assert said == promised, command.line


def test_only_the_deliberate_mistakes_fail(reader):
    assert [command.line for command in reader.commands if command.status] == ["check museum"]


def test_saving_prints_again(reader):
    assert "Saved again" in page_texts(reader.files["watched"])[0]


def test_rules_alone_are_one_page(reader):
    (page,) = reader.kits["Write the rules"]
    assert "After Closing" in page
    assert "Roll 2d6 and add a stat." in page


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("Add tables", "the whale turns over in its sleep"),
        ("Roll characters", "got the spot by the window"),
        ("Shape the sheet", "under the glass"),
        ("Show the odds", "what was that?"),
        ("Show the odds", "27.8%"),
        ("Add a handout of your own", "please do not let it"),
    ],
)
def test_each_step_adds_to_the_kit(reader, section, words):
    having = (name for name, pages in reader.kits.items() if words in " ".join(pages).lower())
    assert next(name for name in having if name != "Start a game") == section


def test_hiding_a_field_takes_it_off_the_sheet(reader):
    assert "rival" in reader.kits["Roll characters"][1].lower()
    assert "rival" not in reader.kits["Shape the sheet"][1].lower()


def test_a_label_for_each_player(reader):
    (page,) = page_texts(reader.files["labels.pdf"])
    labels = re.findall(rf"({EXHIBITS}) Please do not let it (?:creep|heave|pose)\.", page)
    assert len(set(labels)) == 4


def test_the_finished_kit(reader):
    pages = page_texts(reader.files["kit.pdf"])
    assert [f"seat {seat}" in pages[seat] for seat in range(1, 6)] == [True] * 5
    assert "seed moon" in pages[0]
    assert page_faults(reader.files["kit.pdf"]) == []
