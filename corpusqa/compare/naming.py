"""What the sides of a comparison are called, so that a reader can tell which file is which."""

import re
from collections.abc import Sequence
from pathlib import PurePath

_NUMBER = re.compile(r"-\d+$")
_GOLD = re.compile(r"(?i)(?<![a-z])(gold|golden|goldstandard|reference|ref|truth|manual|corrected)(?![a-z])")
_UD_RELEASE = re.compile(r"-ud-(train|dev|test)$")


def is_named_as_gold(name: str) -> bool:
    """Nothing in a file says who annotated it, so its name must. Errors are spoken of only where it does."""
    return bool(_GOLD.search(name) or _UD_RELEASE.search(name))


def name_among(name: str, path: str, others: Sequence[tuple[str, str]]) -> str:
    """`name`, unless that is only a file's stem which another file has too. Then, enough of its path to tell.

    `others` are names with their paths. An audit tells such files apart by a number, which says nothing to a reader.
    """
    stem = _stem(name, path)
    rivals = [PurePath(other).parts for called, other in others if other != path and _stem(called, other) == stem]
    if not stem or not rivals:
        return name
    parts = PurePath(path).parts
    tails = (parts[-size:] for size in range(1, len(parts)))
    return "/".join(next((tail for tail in tails if all(rival[-len(tail) :] != tail for rival in rivals)), parts))


def is_numbered(name: str, path: str) -> bool:
    return _stem(name, path) not in ("", name)


def _stem(name: str, path: str) -> str:
    """The beginning of the file's name that `name` was made from. Empty if the user chose it."""
    file = PurePath(path).name
    return next((stem for stem in (name, _NUMBER.sub("", name)) if f"{file}.".startswith(f"{stem}.")), "")
