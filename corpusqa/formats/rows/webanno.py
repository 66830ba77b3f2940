"""WebAnno TSV 3, which INCEpTION also writes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from corpusqa.core.model import CHOICE, NO_FEATURES, NO_HEAD, Batch
from corpusqa.formats.builder import Builder
from corpusqa.formats.io.source import Source
from corpusqa.formats.rows.bio import WordSpan, bio_layers
from corpusqa.formats.rows.webanno_header import Declared
from corpusqa.formats.values import excerpt, unquote

_FORMAT = re.compile(r'^[ "]*#FORMAT=WebAnno TSV 3', re.M | re.I)
_PLACE = re.compile(r'"?(\d{1,9})-(\d{1,9})(\.\d+)?[ "]*\t[ "]*(\d{1,12})-(\d{1,12})[ "]*\t')
STACKED = re.compile(r"(?:\\.|[^\\|])+")
SPAN_ID = re.compile(r"((?:\\.|[^\\])*?)(?:\[([\d_]+)\])?")
_ESCAPE = re.compile(r"\\(->|[\\\[\]|_;*tnr])")
_ELSEWHERE = 10**9  # A head in another sentence is out of range.


class _Annotation(NamedTuple):
    value: str
    id: str  # The same on each word of a span. Empty if it has only one.


class _WebAnnoWord(NamedTuple):
    id: str
    cells: list[str]
    parts: list[list[str]]  # The rows for parts of the word.


def recognise(head: str) -> str | None:
    return "webanno" if _FORMAT.search(head[:2000]) else None


def read(source: Source, name: str) -> Iterator[Batch]:
    start = _FORMAT.search(source.head)
    if not start:
        hint = "Export the document again as WebAnno TSV 3, with its header."
        raise source.error(1, "the line #FORMAT=WebAnno TSV 3 is missing, and so the columns are unknown.", hint)
    reader, title_lines = _WebAnnoReader(source), source.head.count("\n", 0, start.start())
    for block in source.blocks():
        for at, line in enumerate(block.data.decode().split("\n")[:-1], start=block.line):
            if at > title_lines and line.strip():
                reader.see(line.strip(" \t"), at)
        yield from reader.builder.flush()
    reader.end_sentence()
    yield from reader.builder.flush()


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: " " if found[1] in "tnr" else found[1], text) if "\\" in text else text


@lru_cache(maxsize=1 << 16)
def _annotations(cell: str) -> list[_Annotation]:
    """_ is no annotation, and * is one without a value."""
    cell = unquote(cell.strip(" "))
    items = filter(None, map(SPAN_ID.fullmatch, STACKED.findall(cell))) if cell != "_" else ()
    return [_Annotation("" if item[1] == "*" else _unescaped(item[1]), item[2] or "") for item in items]


@lru_cache(maxsize=1 << 16)
def cell_value(cell: str) -> str:
    """Annotations that are stacked on a word are a choice that was left open."""
    return CHOICE.join(dict.fromkeys(value for value, _ in _annotations(cell) if value))


class _WebAnnoReader:
    def __init__(self, source: Source) -> None:
        self.source, self.builder, self.declared = source, Builder(source), Declared()
        self._words: list[_WebAnnoWord] = []  # Of the open sentence.
        self._sentence, self._end = "", ""  # The number of the open sentence, and the offset after its last word.

    def see(self, line: str, at: int) -> None:
        if line.startswith(("#", '"#')):
            self._see_comment(unquote(line.partition("\t")[0]))
            return
        place, cells, width = _PLACE.match(line), line.split("\t"), self.declared.width
        if not place:
            hint = "If a spreadsheet has made dates of them, export the document again."
            self.builder.reject(at, f"the row {excerpt(line)} does not begin with an id and offsets, as 1-2 4-8.", hint)
            return
        if place[1] != self._sentence:
            if self._sentence:
                self.end_sentence()
            self._sentence = place[1]
        if len(cells) < width or "".join(cells[width:]).strip('" '):
            cause = f"this row has {len(cells)} columns where the header declares {width}."
            self.builder.reject(at, cause, "Mend the row: each layer needs a value, or _.")
        elif not place[3]:
            self._add_word(cells, at, start=place[4], end=place[5])
        elif self._words:
            self._words[-1].parts.append(cells)
            self.source.note("Of annotations on parts of words, only entities and chunks are read, as of the word.")

    def _see_comment(self, line: str) -> None:
        if self._sentence and line.startswith(("#Text=", "#Sentence.id=", "#FORMAT=", "#T_")):
            self.end_sentence()
        if line.startswith("#FORMAT="):
            if self.source.layout:  # Files were joined.
                self.source.documents.start("", {})
            self.declared = Declared()
        elif line.startswith(("#T_SP=", "#T_CH=", "#T_RL=")):
            self.declared.add(line.strip())
        elif line.startswith("#Sentence.id="):
            self.builder.id = line.partition("=")[2].strip()

    def _add_word(self, cells: list[str], line: int, *, start: str, end: str) -> None:
        form = cells[2].strip(" ")
        if len(form) != int(end) - int(start):
            form = _unescaped(unquote(form))
        roles, words = self.declared.roles, self.builder.words
        lemma, pos, tag = (cell_value(cells[roles[role]]) if role in roles else "" for role in ("lemma", "pos", "tag"))
        self.builder.analyses.append(self.source.analysis(form, lemma, pos, tag, self._morph(cells)))
        if self._words and start == self._end:
            words["joined"][-1] = 1
        words["joined"].append(0)
        words["line"].append(line)
        self._words.append(_WebAnnoWord(cells[0].strip(' "'), cells, []))
        self._end = end

    def _morph(self, cells: list[str]) -> str:
        roles, features = self.declared.roles, self.declared.features
        if "morph" not in roles and not features:
            return ""
        whole = cell_value(cells[roles["morph"]]) if "morph" in roles else ""
        apart = (f"{name}={value}" for name, at in features.items() if (value := cell_value(cells[at])))
        return whole or "|".join(apart) or NO_FEATURES

    def end_sentence(self) -> None:
        words, builder, declared = self._words, self.builder, self.declared
        self._words, self._sentence = [], ""
        for role in ("ner", "chunk"):
            if role in declared.roles:
                for name, tags in bio_layers(role, _spans(words, declared.roles[role]), len(words)).items():
                    builder.put(name, tags)
        for name, column in declared.layers.items():
            builder.put(name, [cell_value(word.cells[column]) for word in words])
        if "head" in declared.roles:
            numbers = {word.id: number for number, word in enumerate(words, start=1)}
            arcs = [self._arc(word, numbers) for word in words]
            builder.put("head", [head for head, _ in arcs])
            builder.put("function", [function for _, function in arcs])
        if declared.unread:
            layers = ", ".join(dict.fromkeys(declared.unread))
            self.source.note(f"Chains, slots and relations other than dependencies are not read: {layers}.")
        self.source.layout = self.source.layout or str(declared)
        builder.end_sentence()

    def _arc(self, word: _WebAnnoWord, numbers: dict[str, int]) -> tuple[int, str]:
        """The first basic dependency. The root depends on itself."""
        roles = self.declared.roles
        heads, functions, flavors = (
            [value for value, _ in _annotations(word.cells[roles[role]])] if role in roles else []
            for role in ("head", "function", "flavor")
        )
        basic = [at for at in range(len(heads)) if flavors[at : at + 1] != ["enhanced"]]
        if not basic:
            return NO_HEAD, ""
        at = next((at for at in basic if heads[at] == word.id), basic[0])
        return 0 if heads[at] == word.id else numbers.get(heads[at], _ELSEWHERE), "".join(functions[at : at + 1])


def _spans(words: list[_WebAnnoWord], column: int) -> list[WordSpan]:
    spans: dict[object, WordSpan] = {}
    for at, word in enumerate(words):
        for cells in (word.cells, *word.parts):
            for value, id in _annotations(cells[column]):
                key = id or (at, value)
                spans[key] = WordSpan(spans[key].first if key in spans else at, at, value)
    return list(spans.values())
