"""Running text with a tag on each word: word/TAG and word_TAG, one sentence a line."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from corpusqa.core.model import ANALYSIS_FIELDS, Batch
from corpusqa.formats.builder import Builder
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import SENTENCE_TAG, UNMARKED, is_final, parse_tag
from corpusqa.formats.roles import SKIP, given_roles
from corpusqa.formats.rows.cells import look_like_tags, span_role
from corpusqa.formats.rows.guess import guess_roles
from corpusqa.formats.values import Memo, excerpt

MARKUP = re.compile(r"(?<!\S)<\S+>/CODE(?!\S)|</?\w+(?: [\w:-]+=[^<>\n]*)?>(?=\s|$)|^=====+$|(?<!\S)[\[\]](?!\S)", re.M)
# A header such as #!FORMAT=POS_0, or a remark. The word # has a tag, as in #/# or #_SYM.
_COMMENT = re.compile(r"^[ \t]*#(?:!\w+=|#*[ \t]|#*$|\w+ = ).*", re.M)
_XML = re.compile(r"</[\w:.-]+>|/>$|/><")
_ENOUGH = 150  # Words, to see what their parts are.
_CHUNKED = re.compile(r"^\[ .* \] *$", re.M)


@lru_cache(maxsize=1)
def _items(head: str) -> list[str]:
    return MARKUP.sub(" ", _COMMENT.sub("", head[:20_000])).split()[:2000]


def _separator(items: list[str]) -> str | None:
    text = "".join(items)
    shares = {mark: sum([mark in item[1:-1] for item in items]) for mark in "/_|" if text.count(mark) > len(items) / 2}
    if not shares:
        return None
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= max(0.8 * len(items), 2) else None


def recognise(head: str) -> str | None:
    """Paths, dates and names in programs have such marks too, but what follows them does not look like tags."""
    items = _items(head)
    if not (mark := _separator(items)):
        return None
    items = items[:_ENOUGH]
    if sum(bool(_XML.search(item)) for item in items) > len(items) / 2:
        return None
    forms, *others = zip(*_parts(items, mark), strict=True)
    is_path = sum((mark in form and form != mark) or not form for form in forms) > len(forms) / 2
    return "word-tag" if not is_path and any(look_like_tags(cells, forms) for cells in others) else None


def _parts(items: list[str], mark: str) -> list[list[str]]:
    """The words that have as many parts as most have."""
    usual = next((marks for marks in (3, 2) if _share_with(marks, items[:_ENOUGH], mark) > 0.8), 1)
    split = (item.replace("\\/", "").rsplit(mark, usual) for item in items)
    return [parts for parts in split if len(parts) > usual] or [["", ""]]


def _share_with(marks: int, items: list[str], mark: str) -> float:
    return sum(item.replace("\\/", "").count(mark) >= marks for item in items) / max(len(items), 1)


def _roles(source: Source, items: list[str], mark: str) -> list[str]:
    if source.options.columns:
        return given_roles(source.options.columns)
    rows = _parts(items[:_ENOUGH], mark)
    if len(rows[0]) > 2:
        return guess_roles(source, _parts(items, mark), 1)
    return ["form", span_role([tag for _, tag in rows]) or "tag"]


def notation(source: Source) -> tuple[str, list[str]]:
    """The mark between a word's parts, and what the parts are."""
    items = _items(source.head)
    mark = _separator(items) or "/"
    return mark, _roles(source, items, mark)


def read(source: Source, name: str) -> Iterator[Batch]:
    mark, roles = notation(source)
    source.layout = mark.join(roles)
    return _WordTagReader(source, roles, mark).batches()


class _WordTagReader:
    def __init__(self, source: Source, roles: list[str], mark: str) -> None:
        self.source, self.roles, self.mark = source, roles, mark
        self.parse, self.named = Memo(self._analysis), Memo(self._named)
        self.layers = [role for role in roles if role not in (*ANALYSIS_FIELDS, SKIP, "id", "head")]
        self.builder = Builder(source)
        lines = [line for line in source.head.split("\n") if line.strip() and not _COMMENT.match(line)]
        self.marked = bool(SENTENCE_TAG.search(source.head))
        # With one word or one chunk a line, a line is no sentence.
        self.running = len(" ".join(lines).split()) <= len(lines) or bool(_CHUNKED.search(source.head))

    def batches(self) -> Iterator[Batch]:
        for block in self.source.blocks():
            for number, line in enumerate(block.data.split(b"\n")[:-1], start=block.line):
                self._line(line, number)
            yield from self.builder.flush()
        self.builder.end_sentence()
        yield from self.builder.flush()

    def _named(self, item: bytes) -> dict[str, str]:
        """Empty if a part is missing."""
        parts = item.decode().replace("\\/", "\0").rsplit(self.mark, len(self.roles) - 1)
        if len(parts) < len(self.roles) or not parts[0] or item.endswith(b">/CODE"):
            return {}
        return {role: part.replace("\0", "/") for role, part in zip(self.roles, parts, strict=True)}

    def _analysis(self, item: bytes) -> int | None:
        named = self._named(item)
        return self.source.analysis(*[named.get(field, "") for field in ANALYSIS_FIELDS]) if named else None

    def _line(self, line: bytes, number: int) -> None:
        items = line.split()
        if items and items[0].startswith(b"#") and _COMMENT.match(line.decode()):
            return
        found = list(self.parse.each(items))
        if None in found or self.marked:
            self._with_markup(line.decode(), number)
        else:
            self._add(items, found, number)
        if self.marked:
            return
        if not self.running:
            self.builder.end_sentence()
        elif items and is_final(items[-1].decode().partition(self.mark)[0]):
            self.source.note(UNMARKED)
            self.builder.end_sentence()

    def _add(self, items: list[bytes], found: list[Any], number: int) -> None:
        self.builder.analyses += found
        self.builder.words["line"] += [number] * len(found)
        for layer in self.layers:
            self.builder.words[layer] += [named[layer] for named in self.named.each(items)]

    def _with_markup(self, line: str, number: int) -> None:
        marks = MARKUP.findall(line)
        for text, mark in zip(MARKUP.split(line), [*marks, ""], strict=True):
            for item in text.encode().split():
                if (found := self.parse[item]) is not None:
                    self._add([item], [found], number)
                else:
                    cause = f"the word {excerpt(item.decode())} has no tag."
                    self.builder.reject(number, cause, f"Write it as word{self.mark}TAG.")
            if tag := parse_tag(mark):
                self.builder.see(tag)
