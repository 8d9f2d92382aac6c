import json

import pytest

from generator.importers import import_tables


@pytest.fixture
def load(tmp_path):
    """Import a file of this name and content: text, bytes, or data to save as JSON."""

    def load(name, content):
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1)
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_tables([path])

    return load


@pytest.fixture
def read(load):
    """The tables of a faultless file, each as 'name die: 1-2 Rain | 3 Fog'."""

    def read(name, content):
        imported = load(name, content)
        assert imported.problems == ()
        return [
            f"{table['name']} {table['die']}: " + " | ".join(map(shown, table["rows"]))
            for table in imported.to_json()
        ]

    return read


def shown(row):
    high = f"-{row['max']}" if row["max"] != row["min"] else ""
    return f"{row['min']}{high} {row['text']}"
