"""What a parsed expression is made of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice added up. `die` is their faces in rising order, or what gives their number of sides."""

    count: "Node"
    die: "Sequence[int] | Sides"
    keep: "Node | None" = None
    highest: bool = True


@dataclass(frozen=True, slots=True)
class Sides:
    number: "Node"


@dataclass(frozen=True, slots=True)
class Hits:
    dice: Dice
    target: "Node"


@dataclass(frozen=True, slots=True)
class Chain:
    """Operations applied from left to right. It is flat so that a long sum is not a deep tree."""

    first: "Node"
    rest: "tuple[tuple[str, Node], ...]"


@dataclass(frozen=True, slots=True)
class Comparison:
    left: "Node"
    sign: str
    right: "Node"


Node = int | Name | Dice | Hits | Chain | Comparison


@dataclass(frozen=True, slots=True)
class Expression:
    """A parsed expression; `parse` makes one."""

    text: str
    root: Node = field(repr=False, compare=False)
    names: frozenset[str]
    is_comparison: bool
    has_dice: bool

    @property
    def lone_die(self) -> Sequence[int] | None:
        """The faces, if it is one die and nothing more."""
        root = self.root
        if isinstance(root, Dice) and root.count == 1 and root.keep is None:
            return None if isinstance(root.die, Sides) else root.die
        return None

    def __str__(self) -> str:
        return self.text


def walk(node: Node | None) -> Iterator[Node]:
    """The node and everything inside it, in reading order."""
    if node is None:
        return
    yield node
    match node:
        case Dice(count, die, keep):
            inside = [count, die.number if isinstance(die, Sides) else None, keep]
        case Hits(dice, target):
            inside = [dice, target]
        case Chain(first, rest):
            inside = [first, *(operand for _, operand in rest)]
        case Comparison(left, _, right):
            inside = [left, right]
        case _:
            inside = []
    for part in inside:
        yield from walk(part)
