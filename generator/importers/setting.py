"""The headings and prose around a table, and the name that they and its header give it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.errors import Place
from generator.importers import die, labels
from generator.importers.assemble import Caption


@dataclass(frozen=True)
class Setting:
    place: Place
    # The nearest heading, or the name of the sheet or file.
    heading: str
    # Whether the heading belongs to this table alone, and so outranks a column's label.
    own_heading: bool = False
    section: str = ""
    note: str = ""
    dice: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    # In a spreadsheet, columns of words are lists to pick from. In a document they are prose.
    in_sheet: bool = False

    def under(self, titles: Sequence[str]) -> "Setting":
        """With the lines above a table: its title, then any remarks."""
        if not titles:
            return self
        name = die.without_die(titles[0])
        named = not labels.says_nothing(name) or labels.words(self.heading) == []
        return replace(
            self,
            heading=name if named and name else self.heading,
            own_heading=named or self.own_heading,
            section=self.heading if named and not self.in_sheet else self.section,
            note=" ".join(titles[1:]) or self.note,
            dice=tuple(die.named_in(titles[0])) or self.dice,
            hints=(*die.named_in(" ".join(titles[1:])), *self.dice, *self.hints),
        )

    def caption(self, label: str = "", alone: bool = True, roll_label: str = "") -> Caption:
        """For the results headed `label`, which may be one of several columns."""
        named = die.named_in(label) + die.named_in(roll_label)
        # Over the results, "2d6 coins" need not be the table's die.
        dice = tuple(die.named_in(roll_label)) or self.dice
        own = tuple(die.named_in(label)) if label.endswith(")") or not roll_label else ()
        name, section = die.without_die(label), self.heading
        if alone and labels.says_nothing(name) and not labels.only_names_roll(roll_label):
            name = die.without_die(roll_label)
        outranked = self.own_heading and not labels.same_noun(name, self.heading)
        if not name or (alone and (outranked or labels.says_nothing(name))):
            name, section = self.heading, self.section
        elif not labels.words(name):
            name = f"{self.heading} ({name})"
        return Caption(name, self.place, self.note, section, own + dice, (*named, *self.hints))
