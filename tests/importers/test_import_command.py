import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator.cli import cli

OUT = Path("output/hats.yaml")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hats.csv").write_bytes(b"d6,Hat\n1-4,Cap\n5-6,Hood")
    Path("gap.csv").write_bytes(b"d6,Hat\n1-3,Cap\n5-6,Hood")
    Path("prices.csv").write_bytes(b"Item,Cost\nRope,1\nLamp,2")
    return lambda *words: CliRunner().invoke(cli, ["import", *words], catch_exceptions=False)


def test_the_path_is_the_only_output(run):
    result = run("hats.csv")
    assert (result.exit_code, result.stdout, result.stderr) == (0, f"{OUT}\n", "")
    assert "5-6: Hood" in OUT.read_text()


def test_json_writes_a_file_only_when_asked(run):
    rows = [{"min": 1, "max": 4, "text": "Cap"}, {"min": 5, "max": 6, "text": "Hood"}]
    expected = [{"name": "Hat", "die": "d6", "rows": rows}]
    assert json.loads(run("hats.csv", "--json").stdout) == expected
    assert not OUT.exists()
    assert json.loads(run("hats.csv", "--json", "-o", str(OUT)).stdout) == expected
    assert OUT.exists()


def test_a_file_is_replaced_only_with_force(run):
    Path("mine.yaml").write_text("title: Mine")
    result = run("hats.csv", "-o", "mine.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "mine.yaml: this file already exists; add --force" in result.stderr
    assert Path("mine.yaml").read_text() == "title: Mine"
    assert run("hats.csv", "-o", "mine.yaml", "--force").exit_code == 0
    assert "Hood" in Path("mine.yaml").read_text()


def test_a_source_is_never_replaced(run):
    assert "one of the files to import" in run("hats.csv", "-o", "hats.csv", "--force").stderr
    assert Path("hats.csv").read_text().startswith("d6,Hat")


def test_a_gap_fails_but_the_file_is_written(run):
    result = run("gap.csv", "-o", "gap.yaml")
    assert (result.exit_code, result.stdout) == (1, "gap.yaml\n")
    assert "gap.csv:3:1: 'Hat' has a gap: no row for 4 on d6;" in result.stderr
    assert "1-3: Cap" in Path("gap.yaml").read_text()


def test_several_files_with_one_skipped(run):
    Path("spare.txt").write_text("d2 Hat\nWig\nHelm")
    result = run("hats.csv", "prices.csv", "spare.txt", "--json")
    assert result.exit_code == 0
    assert [table["name"] for table in json.loads(result.stdout)] == ["Hats: Hat", "Spare: Hat"]
    assert "prices.csv:1:1: note: skipped 'Prices'" in result.stderr


@pytest.mark.parametrize("source", ["prices.csv", "missing.csv"])
def test_nothing_to_import_leaves_no_file(run, source):
    result = run(source)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(source)
    assert not Path("output").exists()
