"""Tests strings against a user's regular expression. RE2 takes linear time, so that none can hang."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from corpusqa.core.model import Column, Mask, composed

_SIGNS = re.compile(r"[.^$*+?()\[\]{}\\]")
# In RE2 these escapes know only ASCII.
_CLASSES = {r"\w": r"\pL\pM\pN_", r"\d": r"\p{Nd}", r"\s": r"\s\pZ", "[:alpha:]": r"\pL\pM", "[:alnum:]": r"\pL\pM\pN"}
_CLASSES |= {"[:upper:]": r"\p{Lu}", "[:lower:]": r"\p{Ll}", "[:digit:]": r"\p{Nd}", "[:punct:]": r"[:punct:]\pP"}
_CLASSES_IN_SET = _CLASSES | {r"\D": r"\P{Nd}"}
_ESCAPE_OR_SET = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*+\]", re.DOTALL)
_IN_SET = re.compile(r"\\.|\[:\w+:\]", re.DOTALL)
_ESCAPE = r"\\[pP]\{[^}]*\}|\\."
# The small letters that share their capital with another.
_VARIANTS = {letter: letter.casefold() for letter in "µſ\u0345ςϐϑϕϖϰϱϵᲀᲁᲂᲃᲄᲅᲆᲇᲈẛ"}
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u065f\u0670]")


@dataclass(frozen=True)
class TextTest:
    """With CQP's flags: c ignores case, d ignores diacritics, and l takes the pattern literally."""

    pattern: str
    flags: str = ""
    turkish: bool = False  # Whether I is the capital of ı.

    def __call__(self, values: list[str]) -> Mask:
        """Which values match as a whole. Raises ValueError for a bad pattern."""
        if not values:
            return np.zeros(0, np.bool_)
        pattern = self._normal(self.pattern)
        if "d" in self.flags:
            values = self._without_diacritics(values)
        elif changes := composed(Column(values, np.zeros(0, np.int32))):
            values = list(map(changes.get, values, values))
        # Without diacritics there is no ı.
        capitals = {"İ": "i", "I": "ı"} if self.turkish and "d" not in self.flags else {"İ": "i"}
        if "l" not in self.flags and _SIGNS.search(pattern):
            text = "\0".join(values)
            if "c" in self.flags:
                pattern, text = _pattern_without(capitals, pattern), _replaced(capitals, text)
            return _matching(_ESCAPE_OR_SET.sub(_for_any_script, pattern), "c" in self.flags, text)
        # A list of plain words needs no engine, and importing one takes longer than the search.
        words = [pattern] if "l" in self.flags else pattern.split("|")
        if "c" in self.flags:
            words, values = (_lower(_replaced(capitals, "\0".join(texts))).split("\0") for texts in (words, values))
        return np.fromiter(map(set(words).__contains__, values), np.bool_, len(values))

    def _without_diacritics(self, values: list[str]) -> list[str]:
        """Most values are ASCII, and the others are quickest to treat as one text."""
        plain = list(values)
        accented = np.flatnonzero(~np.fromiter(map(str.isascii, values), np.bool_, len(values))).tolist()
        text = self._normal("\0".join(map(values.__getitem__, accented)))
        for at, value in zip(accented, text.split("\0"), strict=False):
            plain[at] = value
        return plain

    def _normal(self, text: str) -> str:
        if "d" in self.flags:
            text = _ACCENTS.sub("", unicodedata.normalize("NFD", text)).replace("ı", "i")
        return unicodedata.normalize("NFC", text)


def _replaced(letters: Mapping[str, str], text: str) -> str:
    for old, new in letters.items():
        text = text.replace(old, new)
    return text


def _lower(text: str) -> str:
    """Letter by letter, as RE2 ignores case: ſ is s, but ß is not ss."""
    return _replaced(_VARIANTS, text.lower())


def _pattern_without(capitals: Mapping[str, str], pattern: str) -> str:
    """RE2 does not know the small letters of these capitals."""

    def small(found: re.Match[str]) -> str:
        return capitals.get(found[0], found[0])

    def small_in_set(found: re.Match[str]) -> str:
        if not found[1]:
            return small(found)
        return found[0] + "".join(new for old, new in capitals.items() if found[1] <= old <= found[2])

    def part(found: re.Match[str]) -> str:
        return re.sub(rf"{_ESCAPE}|(.)-([^\]])|.", small_in_set, found[0]) if found[0][0] == "[" else small(found)

    return re.sub(rf"{_ESCAPE}|{_ESCAPE_OR_SET.pattern}|.", part, pattern)


def _for_any_script(found: re.Match[str]) -> str:
    part = found[0]
    if part[0] == "[":
        if re.search(r"\\[WS]", part.replace(r"\\", "")):
            raise ValueError(r"\W and \S cannot stand in square brackets")
        return "[" + _IN_SET.sub(lambda item: _CLASSES_IN_SET.get(item[0], item[0]), part[1:])
    if part in (r"\b", r"\B"):
        raise ValueError(f"{part} is not supported")
    if part.lower() in _CLASSES:
        return f"[^{_CLASSES[part.lower()]}]" if part.isupper() else f"[{_CLASSES[part]}]"
    return part if part.isascii() else part[1]


def _matching(pattern: str, any_case: bool, text: str) -> Mask:
    """`text` has the values with zeros between."""
    import pyarrow as pa
    from pyarrow._compute import MatchSubstringOptions, call_function  # pyarrow.compute takes 25 ms more.

    # From buffers, because pyarrow.array would import pandas.
    data = np.frombuffer(text.encode() + b"\0", np.uint8)
    ends = np.flatnonzero(data == 0)
    offsets = np.concatenate([[0], ends - np.arange(len(ends))])
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(data[data != 0])]
    strings = pa.Array.from_buffers(pa.large_string(), len(ends), buffers)
    # Alone first: a stray ) would otherwise close the group that is put around it.
    call_function("match_substring_regex", [strings[:1]], MatchSubstringOptions(pattern))
    options = MatchSubstringOptions(rf"\A(?s:{pattern})\z", ignore_case=any_case)
    bits = np.frombuffer(call_function("match_substring_regex", [strings], options).buffers()[1], np.uint8)
    return np.unpackbits(bits, count=len(ends), bitorder="little").view(np.bool_)
