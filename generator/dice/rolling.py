"""Rolls an expression with the caller's source of chance."""

from collections.abc import Callable

from generator.dice.arithmetic import (
    COMPARISONS,
    OPERATIONS,
    Refusal,
    check_count,
    check_divisor,
    check_number,
    numbered_faces,
)
from generator.dice.tree import Chain, Dice, Expression, Hits, Name, Node, Sides


def roll(expression: Expression, draw: Callable[[int], int], values: Callable[[str], int]) -> int:
    """One result; a comparison gives 1 or 0.

    `draw(n)` gives 0 to n - 1, and is called once for each die, in reading order.
    """
    try:
        return _Roll(draw, values).result(expression.root)
    except Refusal as refusal:
        raise refusal.about(expression.text) from None


class _Roll:
    def __init__(self, draw: Callable[[int], int], values: Callable[[str], int]) -> None:
        self.draw = draw
        self.values = values
        self.dice_so_far = 0

    def result(self, node: Node) -> int:
        if isinstance(node, int):
            return node
        if isinstance(node, Dice):
            return sum(self.kept(node))
        if isinstance(node, Name):
            return check_number(self.values(node.name))
        if isinstance(node, Chain):
            total = self.result(node.first)
            for sign, operand in node.rest:
                number = self.result(operand)
                if sign == "//":
                    check_divisor(number)
                total = check_number(OPERATIONS[sign](total, number))
            return total
        if isinstance(node, Hits):
            shown, target = self.kept(node.dice), self.result(node.target)
            return sum(face >= target for face in shown)
        return int(COMPARISONS[node.sign](self.result(node.left), self.result(node.right)))

    def kept(self, dice: Dice) -> list[int]:
        count = max(self.result(dice.count), 0)
        self.dice_so_far = check_count(self.dice_so_far + count)
        die = dice.die
        faces = numbered_faces(self.result(die.number)) if isinstance(die, Sides) else die
        draw, sides = self.draw, len(faces)
        shown = [faces[draw(sides)] for _ in range(count)]
        if dice.keep is None:
            return shown
        return sorted(shown, reverse=dice.highest)[: max(self.result(dice.keep), 0)]
