"""The keys of a game file. They are checked one part at a time, so all mistakes show at once."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from generator import limits

Colour = Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$")]
Dice = str | int
Font = str | list[str]
Axis = dict[str, list[Dice] | dict[str, Dice]]


def _key(default: Any, description: str, **checks: Any) -> Any:
    return Field(default, description=description, **checks)


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class CreditsSpec(Spec):
    author: str = _key("", "Who wrote the game.")
    source: str = _key("", "Where it was published.")
    licence: str = _key("", "Its licence.")
    line: str = _key("", "The footer's wording, in place of one made from the other keys.")


class PlayersSpec(Spec):
    min: int = _key(1, "The smallest table.", ge=1, le=limits.PLAYERS)
    max: int = _key(8, "The largest table.", ge=1, le=limits.PLAYERS)


class StyleSpec(Spec):
    font: Literal["display", "text", "hand"] = _key("text", "Which of the theme's fonts.")
    size: float = _key(9.5, "Type size in points.", ge=7, le=300)
    color: str = _key("ink", "A colour of the page markup.")
    bold: bool = _key(False, "Use the bold face.")
    italic: bool = _key(False, "Use the italic face.")
    caps: bool = _key(False, "Set in capitals.")
    tracking: float = _key(0, "Letter spacing in points.", ge=-5, le=50)
    leading: float = _key(1.28, "Line height as a multiple of the size.", ge=0.5, le=5)
    weight: float = _key(0, "A stroke in points that thickens the letters.", ge=0, le=5)


class ThemeSpec(Spec):
    base: str = _key("almanac", "The bundled look to start from.")
    ink: Colour = _key("", "The main colour, as #RRGGBB.")
    accent: Colour = _key("", "The second colour, as #RRGGBB.")
    display: Font = _key("", "The font of titles: a bundled family, or TTF files in the folder.")
    text: Font = _key("", "The font of sentences and labels.")
    hand: Font = _key("", "The font of rolled values.")
    styles: dict[str, SkipValidation[StyleSpec]] = _key({}, "Changes to the text styles.")


class OptionSpec(Spec):
    choices: list[str] | dict[str, dict[str, str] | Literal[""]] = Field(
        description="The values, or each value with the $words it sets. The first is the default.",
        min_length=1,
    )
    help: str = _key("", "A line for `list` and the web page.")


class RuleSpec(Spec):
    heading: str = _key("", "The block's title.")
    text: str = _key("", "The rule, in Markdown.", max_length=limits.TEXT_CHARACTERS)
    table: str = _key("", "A table to print under the text.")
    odds: str = _key("", "An odds grid to print under the text.")
    id: str = _key("", "A name by which a template finds the block.")
    house_rule: bool = _key(False, "Labels it a house rule, which house-rules=off removes.")


class TableSpec(Spec):
    rows: list[Any] | dict[str, Any] = Field(
        description="Text, records or steps: a list, or keyed by number, range or name."
    )
    die: str = _key("", "The dice to roll, such as d6, 2d6, d66 or d100.")
    title: str = _key("", "The printed name.")
    note: str = _key("", "A line printed under the title.")
    hidden: bool = _key(False, "Keeps the table off the tables and mat handouts.")


class StepSpec(Spec):
    roll: Dice = _key("", "A number from a dice expression.")
    pick: str | list[Any] = _key("", "A row of a table, a list, or an expression such as others.")
    count: Dice = _key("", "With pick: that many different rows. With roll: that many rolls.")
    unique: bool = _key(False, "With pick: avoids repeats across the cast.")
    where: str = _key("", "With pick: an expression that `row` must meet.")
    else_: Any = _key("", "With pick: what to use when there is nothing to pick.", alias="else")
    spread: Dice | list[int] = _key(
        "", "Points to share among `over`, or a list of scores to deal."
    )
    over: list[str] = _key(
        [], "With spread: the names that share the points.", max_length=limits.ENTRIES
    )
    max: int | None = _key(None, "With spread: the most that one name may get.", ge=0)
    uniform: bool = _key(False, "With spread: makes every legal split equally likely.")
    text: str = _key("", "Text from a Jinja template over earlier fields.")
    lookup: str = _key("", "The table in which `by` selects a row.")
    by: Dice = _key("", "With lookup: a dice expression, or a field that holds a row's name.")
    each: str | list[Any] = _key("", "A list, table or expression: one record per item.")
    as_: str = _key("item", "With each: the item's name.", alias="as")
    fields: dict[str, "SkipValidation[StepSpec]"] = _key({}, "The steps of a record.")
    compute: str = _key("", "The value of a Jinja expression.")
    with_: dict[str, "SkipValidation[StepSpec]"] = _key(
        {}, "Named steps rolled first, which only this step sees.", alias="with"
    )


class FieldSpec(StepSpec):
    label: str = _key("", "The printed name.")
    hidden: bool = _key(False, "Keeps the field off the page.")
    group: str = _key("", "A heading that gathers fields.")
    signed: bool = _key(False, "Prints a number with its plus sign.")
    track: Annotated[int, Field(ge=0, le=100)] | bool = _key(
        False, "Prints a number as marks to cross off: true, or how many marks (up to 100)."
    )


class OddsSpec(Spec):
    chance: str = _key("", "A dice expression with a comparison.")
    average: str = _key("", "A dice expression without a comparison.")
    rows: Axis = _key({}, "One name and its values, as {stat: [0, 1, 2]}.", max_length=1)
    columns: Axis = _key({}, "A second name and its values, as {foe: {Weak: 7}}.", max_length=1)
    ties: Literal["reroll"] | None = _key(None, "`reroll` leaves ties out of a contest.")
    title: str = _key("", "The printed name.")
    note: str = _key("", "A line printed with the grid.")


class HandoutSpec(Spec):
    title: str = _key("", "The name in the footer and the bookmarks.")
    template: str = _key("", "The template's file name.")
    recipe: str = _key("", "The recipe that it prints.")
    count: int | None = _key(None, "How many by default.", ge=1, le=limits.COUNT)
    per_page: int | None = _key(None, "How many go to the template at a time.", ge=1, le=360)
    spare: int = _key(0, "Extra characters in a kit.", ge=0, le=limits.PLAYERS)


class GameSpec(Spec):
    """A tabletop game for dicecup to print."""

    model_config = ConfigDict(title="dicecup game")

    format: int = _key(1, "The version of this file format, which is 1.", ge=1, le=1)
    title: str = Field(description="The masthead.", min_length=1, max_length=200)
    pitch: str = _key("", "A sentence or two under the title.")
    credits: SkipValidation[CreditsSpec | str] = _key("", "Who made it, for the footer.")
    players: SkipValidation[PlayersSpec] = _key({}, "The range of seats.")
    mature: bool = _key(False, "Flags the game as for adults.")
    language: str = _key("en", "A language tag, such as en or pt-BR.", pattern=r"^[A-Za-z0-9-]+$")
    theme: SkipValidation[ThemeSpec | str] = _key({}, "A bundled look, or colours and fonts.")
    fallback_fonts: list[str] = _key(
        [], "Static TTF files for other scripts.", max_length=limits.FALLBACK_FONTS
    )
    options: dict[str, SkipValidation[OptionSpec]] = _key(
        {}, "Choices for --option.", max_length=limits.ENTRIES
    )
    rules: list[SkipValidation[RuleSpec]] = _key([], "The blocks of the rules page.")
    tables: dict[str, SkipValidation[TableSpec | list[Any]]] = _key({}, "Named random tables.")
    include: list[str] = _key(
        [], "Files in the folder that hold more tables.", max_length=limits.ENTRIES
    )
    recipes: dict[str, SkipValidation[dict[str, FieldSpec]]] = _key(
        {}, "Named lists of fields, such as character and npc.", max_length=limits.ENTRIES
    )
    odds: dict[str, SkipValidation[OddsSpec]] = _key(
        {}, "Named odds grids.", max_length=limits.ENTRIES
    )
    handouts: dict[str, SkipValidation[HandoutSpec]] = _key(
        {}, "Added or changed handouts.", max_length=limits.ENTRIES
    )
    kit: list[str] = _key(
        [], "The kit's handouts in order; default all.", max_length=limits.ENTRIES
    )
