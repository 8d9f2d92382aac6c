"""What a roll can give: text, a whole number, a list or a record."""

from typing import Any, TypeAlias


class Record(dict[str, Any]):
    """Named values. It prints as its label, or as `Name 2, Other 1` if all are numbers."""

    __slots__ = ()

    def __str__(self) -> str:
        first = next(iter(self.values()), "")
        if all(isinstance(value, int) for value in self.values()):
            return ", ".join(f"{label(key)} {value}".strip() for key, value in self.items())
        return plain(self.get("name", first))


Value: TypeAlias = str | int | list[Any] | Record


def plain(value: object) -> str:
    """A value as it is printed."""
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(plain, value)))
    return str(value)


def details(value: object) -> str:
    """What a record holds besides its label."""
    if not isinstance(value, Record) or all(isinstance(item, int) for item in value.values()):
        return ""
    first = "name" if "name" in value else next(iter(value))
    rest = {key: plain(item) for key, item in value.items() if key != first and plain(item)}
    # A lone sentence speaks for itself; a number or one of several needs its name.
    if len(rest) == 1 and not any(text.lstrip("+-").isdecimal() for text in rest.values()):
        return "".join(rest.values())
    return "; ".join(f"{key.replace('_', ' ')}: {text}" for key, text in rest.items())


def label(name: object) -> str:
    """`hit_points` as `Hit points`; `hp` and its like in capitals."""
    text = str(name).replace("_", " ").strip()
    if text in ("hp", "xp", "ac", "mp", "npc", "gm"):
        return text.upper()
    return text[:1].upper() + text[1:]


def as_value(data: Any) -> Value:
    """Plain data with its mappings as records."""
    if isinstance(data, dict):
        return Record({str(key): as_value(item) for key, item in data.items()})
    if isinstance(data, list | tuple | range):
        return [as_value(item) for item in data]
    if isinstance(data, bool):
        return int(data)
    if isinstance(data, float) and data.is_integer():
        return int(data)
    return data if isinstance(data, int) else "" if data is None else str(data)


def as_data(value: Any) -> Any:
    """A value as built-in dicts and lists that share nothing with it."""
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    return [as_data(item) for item in value] if isinstance(value, list) else value
