"""Tells what a file is that holds no annotated words, so that it can be refused for what it is."""

import re
from collections.abc import Callable
from typing import NamedTuple

from corpusqa.core.errors import NotACorpusError
from corpusqa.formats.io.source import Source
from corpusqa.formats.values import excerpt

_WORD = re.compile(r"(?<![^\W_])(?!(?:NA|NaN|nan|TRUE|FALSE)\b)[^\W\d_]")  # Not the e of 1e-5.
_TIMED = re.compile(r"(?:[A-Z]+\t)?[^\t]{0,45}?(?:\d\t)?(?<!\d)\d\d?:\d\d:\d\d.* \S+ ")
_CODE = re.compile(
    r"\s*(?:(?:import|def|class|return|package|public|private|function|const|var|let|use|library)\b.*[^.]$"
    r"|from \S+ import |#(?:include|define|!/)|[\w.\[\]$]+ (?:[-+:]?=|<-) \S|[\w.]+\(.*[(),]$|.*(?:[{}]|\)[;:])$)"
)


class Stranger(NamedTuple):
    name: str
    hint: str
    test: Callable[[list[str]], bool]


def _are_numbers(lines: list[str]) -> bool:
    rows = [line for line in lines[1:] or lines if line.strip(",;\t ")]  # The first may be a header.
    return sum(not _WORD.search(row) and any(map(str.isdigit, row)) for row in rows) >= 0.7 * len(rows) > 0


def _are_log_entries(lines: list[str]) -> bool:
    return sum(bool(_TIMED.match(line)) for line in lines if ":" in line) > len(lines) / 2


def _are_code(lines: list[str]) -> bool:
    return sum(bool(_CODE.match(line.rstrip())) for line in lines) > len(lines) / 4


def _are_prose(lines: list[str]) -> bool:
    items = " ".join(lines).split()
    words = sum(item.strip("\"'“”‘’«»().,;:!?").isalpha() for item in items)
    return words > 0.7 * len(items) and sum(line.count(" ") for line in lines) >= 3 * len(lines)


_NO_WORDS = "Name a file in which each word has its annotation, such as a tagger or a parser writes."
_NUMBERS = Stranger("a table of numbers", _NO_WORDS, _are_numbers)
_LOG = Stranger("a log", _NO_WORDS, _are_log_entries)
UNMISTAKABLE = (_NUMBERS, _LOG)
_ALL = (
    *UNMISTAKABLE,
    Stranger("source code", _NO_WORDS, _are_code),
    Stranger("running text without tags", "Have it tagged or parsed first, as docs/pipelines.md shows.", _are_prose),
)


def first_line(head: str) -> tuple[int, str]:
    return next(((at, line) for at, line in enumerate(head.split("\n"), start=1) if line.strip()), (1, ""))


def refuse_stranger(source: Source, among: tuple[Stranger, ...] = _ALL) -> None:
    """Raises if the file looks like one of them."""
    count = 30 if among is UNMISTAKABLE else 100  # Those are asked about many a real corpus, so it must be quick.
    lines = [line[:300] for line in source.head[:20_000].split("\n", count)[:count] if line.strip()]
    if not lines:
        return
    for stranger in among:
        if stranger.test(lines):
            number, line = first_line(source.head)
            cause = f"this looks like {stranger.name}, and is in no format of annotated words."
            cause += f" It begins {excerpt(line)}."
            raise NotACorpusError(source.name, line=number, cause=cause, hint=stranger.hint)
