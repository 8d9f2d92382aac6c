"""The reference sheet's content for the two peers, which roll it with plain `random`."""

import json
import random
import sys
from pathlib import Path

FONTS = Path(__file__).parent / "reference" / "fonts"


def request():
    """The game's words, the rolled sheets and the output path, from `WORDS.json COUNT OUT.pdf`."""
    words = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    chance = random.Random(0)
    return words, [_sheet(words, chance) for _ in range(int(sys.argv[2]))], sys.argv[3]


def _sheet(words, chance):
    def name():
        return f"{chance.choice(words['firsts'])} {chance.choice(words['lasts'])}"

    def roll(sides):
        return chance.randint(1, sides)

    skills, gear = chance.sample(words["skills"], 6), chance.sample(words["gear"], 6)
    return {
        "values": [name() if at < 15 else str(roll(99)) for at in range(35)],
        "tables": [
            [[skill, chance.choice(words["dice"]), f"+{roll(5) - 1}"] for skill in skills],
            [[item, str(roll(5)), f"${roll(40)}"] for item in gear],
        ],
        "story": f"You come from {name()}, where {name()} kept you for {roll(18) + 1} lean years. "
        f"These days {name()} would see you hanged, {name()} would see you wed, and you must be "
        f"in {name()} before the river rises.",
    }
