"""The command line that prints the same bytes as a download."""

import re
import shlex

from generator import Set
from generator.game.model import CHARACTER
from generator.web.state import State


def command_line(source: str, state: State, handouts: tuple[str, ...] | None) -> str:
    table = state.table
    words = ["dicecup", "kit", source]
    words += ["--only", ",".join(handouts)] if handouts else []
    words += ["--cast", table.cast_name] if table.cast else []
    words += ["--players", str(table.players)] if table.players else []
    # The paper is always given, because DICECUP_PAPER may name another.
    words += ["--seed", table.seed, "--paper", state.paper, *["--mono"] * state.mono]
    for name, value in table.options:
        words += ["--option", f"{name}={value}"]
    for edit in table.edits:
        field = edit.field.removeprefix(f"{CHARACTER}.")
        words += (
            ["--set", f"{field}={edit.value}"] if isinstance(edit, Set) else ["--reroll", field]
        )
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./:-][\w./:=,-]*", word):
        return word
    # Double quotes suit Windows as well, where no shell would read anything inside them.
    is_tame = not re.search(r'["“”$`!%\n]|\\\\|\\$', word)
    return f'"{word}"' if is_tame else shlex.quote(word)
