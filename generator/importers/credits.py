"""Who wrote a source and under what licence, where its text says so."""

import re

from generator.importers.model import Credit, Reading

_LABELLED = re.compile(r"(?i)(authors?|written by|credits?|source|licen[cs]e)\s?: ?(\S.*)")
_LICENSED = re.compile(
    r"\b(?:[Ll]icen[cs]ed under|Creative Commons|Open Gam(?:e|ing) Licen[cs]e|CC[- ]BY|CC0)\b"
    r"|^(?:Copyright )?(?:©|\([cC]\) \d)|^Copyright \d"
)
LONGEST = 300


def take(reading: Reading, text: str) -> bool:
    """Keep what a line or paragraph says of credit, and tell whether it said anything."""
    if len(text) > 10 * LONGEST:
        return False
    if (labelled := _LABELLED.fullmatch(text)) and len(text) <= LONGEST:
        kind = labelled[1].casefold()[0]
        field = "licence" if kind == "l" else "source" if kind == "s" else "author"
        reading.credits.append(Credit(**{field: labelled[2]}))
        return True
    sentences = re.split(r"(?<=[a-z\d)]{2}\.) (?=[A-Z])", text)
    stated = [one for one in sentences if _LICENSED.search(one) and len(one) <= LONGEST]
    reading.credits += [Credit(licence=one.removesuffix(".")) for one in stated]
    return bool(stated)


def merged(credits: list[Credit]) -> dict[str, str]:
    """The game file's `credits`, each statement once."""
    fields = {
        "author": [one.author for one in credits],
        "source": [one.source for one in credits],
        "licence": [_licence_name(one.licence) for one in credits],
    }
    joined = {key: "; ".join(dict.fromkeys(filter(None, said))) for key, said in fields.items()}
    return {key: text for key, text in joined.items() if text}


def _licence_name(licence: str) -> str:
    link = re.fullmatch(r"https?://creativecommons\.org/licenses/([a-z-]+)/([\d.]+)/?", licence)
    return f"CC {link[1].upper()} {link[2]} ({licence})" if link else licence
