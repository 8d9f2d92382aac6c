"""Outlines as PDF paths. Arguments are millimetres, measured right and down."""

from collections.abc import Callable

MM = 72 / 25.4
#: How far along its tangents a quarter circle's control points lie.
_ROUND = 0.5523


def point(x: float, y: float) -> str:
    return f"{x * MM:.2f} {-y * MM:.2f}"


def line(x0: float, y0: float, x1: float, y1: float) -> str:
    return f"{point(x0, y0)} m {point(x1, y1)} l"


def rectangle(x: float, y: float, w: float, h: float) -> str:
    return f"{point(x, y)} {point(w, h)} re"


def circle(x: float, y: float, radius: float) -> str:
    return outline(x - radius, y - radius, 2 * radius, 2 * radius, "oval")


def outline(x: float, y: float, w: float, h: float, shape: str, radius: float = 0) -> str:
    if shape == "oval":
        return rounded(x, y, w, h, w / 2, h / 2)
    radius = min(radius, w / 2, h / 2)
    return rounded(x, y, w, h, radius, radius, shape) if radius > 0 else rectangle(x, y, w, h)


def rounded(
    x: float,
    y: float,
    w: float,
    h: float,
    rx: float,
    ry: float,
    shape: str = "round",
    write: Callable[[float, float], str] = point,
) -> str:
    path: list[str] = []
    # Each corner, with the way back along the side that arrives and on along the side that leaves.
    for cx, cy, (ax, ay), (bx, by) in (
        (x, y, (0, ry), (rx, 0)),
        (x + w, y, (-rx, 0), (0, ry)),
        (x + w, y + h, (0, -ry), (-rx, 0)),
        (x, y + h, (rx, 0), (0, -ry)),
    ):
        path.append(f"{write(cx + ax, cy + ay)} {'l' if path else 'm'}")
        end = write(cx + bx, cy + by)
        if shape == "bevel":
            path.append(f"{end} l")
        else:
            own, other = (1, _ROUND) if shape == "notch" else (1 - _ROUND, 0)
            first = write(cx + ax * own + bx * other, cy + ay * own + by * other)
            second = write(cx + bx * own + ax * other, cy + by * own + ay * other)
            path.append(f"{first} {second} {end} c")
    return " ".join(path) + " h"
