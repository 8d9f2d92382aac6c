"""The numbers that key a table's rows."""

import re

#: Stands for "and up" in `13+` and, negated, for "or less" in `6-`.
OPEN_END = 10**9

_NUMBER = r"([-−]?[0-9]{1,9})"
_RANGE = re.compile(rf"{_NUMBER}(?:\s*(?:[-‐‑‒–—―−]+?|\.\.|to)\s*{_NUMBER}|\s*(\+))?")


def parse_range(text: str) -> tuple[int, int] | None:
    """`7`, `2-4`, `01–08`, `97-00`, `13+` or `6-` as its ends; None for anything else."""
    if below := re.fullmatch(rf"{_NUMBER}\s*[-–−]", text.strip()):
        return -OPEN_END, _number(below[1])
    match = _RANGE.fullmatch(text.strip())
    if not match:
        return None
    low = _number(match[1])
    return low, OPEN_END if match[3] else _number(match[2] or match[1])


def _number(text: str) -> int:
    return {"00": 100, "000": 1000}.get(text) or int(text.replace("−", "-"))


def show_range(low: int, high: int) -> str:
    if low == -OPEN_END:
        return f"{high}-".replace("-", "−")
    text = f"{low}+" if high == OPEN_END else f"{low}–{high}" if low != high else str(low)
    return text.replace("-", "−")
