"""Reading and writing users' files: bounded, confined to a folder, and never half written."""

import os
import re
import secrets
from collections.abc import Mapping
from pathlib import Path

from generator import limits
from generator.errors import DicecupError, Place, quoted


def read_bytes(path: Path, most: int | None = None) -> bytes:
    most = most or limits.FILE_BYTES
    place = Place(str(path))
    try:
        # A pipe or a device would never end.
        if not path.is_file():
            raise DicecupError("there is no such file", "check the path", place)
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        what = f"cannot read it ({error.strerror})"
        raise DicecupError(what, "check the path and its permissions", place) from error
    if len(content) > most:
        what = f"the file is over the limit of {most >> 20} MiB"
        raise DicecupError(what, "split it or use a smaller one", place)
    return content


def safe_stem(*parts: str) -> str:
    """Only letters, digits and dashes, so that no seed or title can steer a path."""
    cleaned = (re.sub(r"[^\w-]+", "-", part).strip("-") or "x" for part in parts)
    return "-".join(part.encode()[:70].decode(errors="ignore") for part in cleaned)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(content: bytes, name: str) -> str:
    """Text as editors and spreadsheets save it, with plain line ends."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(content, cp_isolation=encodings, threshold=100, enable_fallback=False)
    # Its own ranking would read a short UTF-8 text as Windows-1252.
    best = min(readings, key=lambda one: encodings.index(one.encoding), default=None)
    if best is None:
        raise DicecupError("this is not a text file", "save it as UTF-8 text", Place(name))
    return str(best).replace("\r\n", "\n").replace("\r", "\n")


def inside(folder: Path, name: str) -> Path:
    """The file that `name` means within `folder`. Links are followed before the check."""
    try:
        path = (folder / name).resolve()
    except (OSError, ValueError, RuntimeError) as error:
        raise DicecupError(f"{quoted(name)} is no usable path", "check the name") from error
    if not path.is_relative_to(folder.resolve()):
        what = f"{quoted(name)} is outside the game's folder"
        raise DicecupError(what, "copy the file into the folder and name it from there")
    return folder / name


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its target first, so that a failure spares the earlier ones."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in contents.items():
            if path.exists() and not path.is_file():
                what = "this is a folder or a device, not a file"
                raise DicecupError(what, "give a file name", Place(str(path)))
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".dicecup-{secrets.token_hex(4)}.part")
            with drafts[path].open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        remedy = "free some space, close the file elsewhere, or choose another place"
        what = f"cannot write it ({error.strerror})"
        raise DicecupError(what, remedy, Place(str(path))) from error
    finally:
        for draft in filter(os.path.exists, drafts.values()):
            draft.unlink()
