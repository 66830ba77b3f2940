"""CoNLL-2011 and 2012 (OntoNotes): a document and a part on each row, and trees and entities in pieces."""

import re
from collections.abc import Iterator
from functools import lru_cache

from corpusqa.core.model import Batch
from corpusqa.formats.brackets.leaves import unescape_brackets
from corpusqa.formats.brackets.penn import penn_node
from corpusqa.formats.builder import Builder
from corpusqa.formats.io import limits
from corpusqa.formats.io.source import Source
from corpusqa.formats.rows.bio import WordSpan, bio_layers
from corpusqa.formats.rows.first_rows import spaces_to_tabs
from corpusqa.formats.values import excerpt, number, unquote

_DOCUMENT, _PART, _NUMBER, _FORM, _TAG, _PARSE, _LEMMA, _FRAMESET, _SENSE, _SPEAKER, _ENTITY = range(11)
COLUMNS = {"tag": _TAG, "lemma": _LEMMA, "frameset": _FRAMESET, "sense": _SENSE, "ner": _ENTITY, "coref": -1}
_WIDTH = 12  # With no predicate. The last column is always the coreference.
_BEGIN = re.compile(r'^"?# ?begin document', re.M | re.I)
_ROW = re.compile(r"[ \t]*\S+[ \t]+\d+[ \t]+\d+[ \t]+\S+(?:[ \t]+\S+[ \t]+(\S+))?")
_PIECE = re.compile(r"((?:\([^\s()*]+)*)\*?(\)*)")
_COMMENT = re.compile(r'"?#(?!\S*\s+\d+\s+\d+\s)')


def recognise(head: str) -> str | None:
    lines = [line for line in head[:20_000].split("\n", 100)[:100] if line.strip() and not _COMMENT.match(line)]
    rows = [found for line in lines if (found := _ROW.match(line.replace('"', "")))]
    if not _BEGIN.search(head[:2000]):
        rows = [row for row in rows if row[1] and "*" in row[1] and _PIECE.fullmatch(row[1])]
    return "conll-2012" if len(rows) > len(lines) / 2 else None


def read(source: Source, name: str) -> Iterator[Batch]:
    source.layout = "document, part, id, form, tag, tree, lemma, frameset, sense, speaker, ner, …, coref"
    reader = _OntoNotesReader(source)
    for block in source.blocks():
        for at, line in enumerate(block.data.decode().split("\n")[:-1], start=block.line):
            reader.see(line, at)
        yield from reader.builder.flush()
    reader.end_sentence()
    yield from reader.builder.flush()


def _cells(line: str) -> list[str]:
    if line.strip().count("\t") < _FORM:
        return spaces_to_tabs(line).split("\t")
    cells = [unquote(bare) for cell in line.split("\t") if (bare := cell.strip(" ")) not in ("", '""')]
    # LitBank leaves the last cell empty where there is no coreference.
    return [*cells, ""] if len(cells) == _WIDTH - 1 and line.endswith(("\t", '""')) else cells


@lru_cache(maxsize=1 << 14)
def _piece(cell: str) -> tuple[list[str], int] | None:
    """The labels that open at a word, and how many close there."""
    if cell in ("-", "_", "O"):
        return [], 0
    found = _PIECE.fullmatch(cell)
    return (found[1].split("(")[1:], len(found[2])) if found else None


def _value(cell: str) -> str:
    return "" if cell in ("-", "_") else cell


class _OntoNotesReader:
    def __init__(self, source: Source) -> None:
        self.source, self.builder = source, Builder(source)
        self._rows: list[list[str]] = []  # Of the open sentence.
        self._number, self._after_gap = -1, False
        firsts = re.findall(r"\n[ \t]*\n\S+[ \t]+\d+[ \t]+(\d+)", source.head)
        # If each sentence is numbered afresh, a blank line within one is a stray one.
        self._numbers_run_on = sum(first not in ("0", "1") for first in firsts) > max(len(firsts) * 0.9, 2)

    def see(self, line: str, at: int) -> None:
        if not line.strip() or _COMMENT.match(line.lstrip()):
            self._after_gap = True
            return
        cells = _cells(line)
        own = number(cells[_NUMBER]) if len(cells) > _FORM else None
        runs_on = own == self._number + 1 and not self._numbers_run_on
        if (self._after_gap and not runs_on) or (own is not None and own <= self._number):
            self.end_sentence()
        self._number, self._after_gap = self._number + 1 if own is None else own, False
        if own is None or len(cells) < _WIDTH:
            cause = f"the row {excerpt(' '.join(cells))} lacks a column, or its word's number is not a number."
            self.builder.reject(at, cause, f"A row has document, part, number, word and {_WIDTH - 4} or more columns.")
        elif _piece(cells[_PARSE]) is None or _piece(cells[_ENTITY]) is None:
            cause = f"in the row {excerpt(' '.join(cells))}, column 6 or 11 is not written in brackets."
            self.builder.reject(at, cause, "A piece of a tree or of an entity looks like (NP*, * or *)).")
        else:
            form, lemma = unescape_brackets(cells[_FORM]), _value(cells[_LEMMA])
            self.builder.analyses.append(self.source.analysis(form, lemma, "", _value(cells[_TAG])))
            self.builder.words["line"].append(at)
            self._rows.append(cells)

    def end_sentence(self) -> None:
        rows, self._rows, builder = self._rows, [], self.builder
        if not rows:
            builder.drop_sentence()
            return
        line = builder.words["line"][-len(rows)]
        self._add_tree([row[_PARSE] for row in rows], line)
        if any(_value(row[_ENTITY]) for row in rows):
            for name, tags in bio_layers("ner", self._entities(rows, line), len(rows)).items():
                builder.put(name, tags)
        for name in ("frameset", "sense", "coref"):
            builder.put(name, [_value(row[COLUMNS[name]]) for row in rows])
        if speaker := _value(rows[0][_SPEAKER]):
            builder.comments = f"# speaker = {speaker}"
        part = rows[0][_PART].lstrip("0") or "0"
        builder.end_sentence(self.source.documents.start(rows[0][_DOCUMENT], {"part": part}))

    def _add_tree(self, pieces: list[str], line: int) -> None:
        path, parents, balanced = [0], [], True
        for opening, closing in filter(None, map(_piece, pieces)):
            for label in opening:
                node = penn_node(label)
                path.append(self.builder.add_node(node.label, node.function, path[-1]))
            if len(path) > limits.NESTING:
                raise self.source.too_deep(line)
            parents.append(path[-1])
            balanced &= closing < len(path)
            del path[max(len(path) - closing, 1) :]
        if any(parents):
            self.builder.put("parent", parents)
        if len(path) > 1 or not balanced:
            self.source.fault("broken tree", line, "the brackets of this sentence's tree do not balance")

    def _entities(self, rows: list[list[str]], line: int) -> list[WordSpan]:
        spans, begun = [], []
        for word, (opening, closing) in enumerate(filter(None, (_piece(row[_ENTITY]) for row in rows))):
            begun += [(word, label) for label in opening]
            if len(begun) > limits.NESTING:
                raise self.source.too_deep(line)
            for _ in range(min(closing, len(begun))):
                first, label = begun.pop()
                spans.append(WordSpan(first, word, label))
        if begun:
            self.builder.reject(line + begun[0][0], "an entity begins here and is never closed.", "Close it with *).")
        return spans
