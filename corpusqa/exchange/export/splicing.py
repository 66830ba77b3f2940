"""Puts changes into the text of a file. Each format has a class that finds where a word's value is written."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from corpusqa.core.model import choices
from corpusqa.exchange.export.change import BRACKETS, CannotApply, Change, Spot, home_of
from corpusqa.exchange.export.correct_cells import ROW_FORMATS, RowCells
from corpusqa.exchange.export.correct_cohorts import ApertiumWords, CohortWords
from corpusqa.exchange.export.correct_leaves import PennLeaves
from corpusqa.exchange.export.correct_lines import DeitadasWords, NegraWords, TaggedWords
from corpusqa.exchange.export.correct_mecab import MecabWords
from corpusqa.exchange.export.correct_records import RecordEdit, head_edit, json_edits, value_edit
from corpusqa.exchange.export.correct_spans import OntoNotesWords, SpannedWords, WebAnnoWords
from corpusqa.exchange.export.correct_trees import PennTrees
from corpusqa.exchange.export.correct_xml import XmlCells, source_of
from corpusqa.exchange.export.file_changes import FileChanges, respelling
from corpusqa.exchange.export.word_texts import WordTexts
from corpusqa.formats.options import ReadOptions
from corpusqa.formats.records.places import places_of
from corpusqa.judging.arcs import arcs_in
from corpusqa.judging.kinds.brackets import BracketTopic
from corpusqa.judging.kinds.entities import spans_of
from corpusqa.store.corpus.file import CorpusFile

_WORD_TEXTS: dict[str, type[WordTexts]] = {
    "conll-2012": OntoNotesWords,
    "webanno": WebAnnoWords,
    "mecab": MecabWords,
    "word-tag": TaggedWords,
    "cg3": CohortWords,
    "palavras": CohortWords,
    "apertium": ApertiumWords,
    "penn": PennLeaves,
    "psd": PennLeaves,
    "floresta": PennLeaves,
    "negra": NegraWords,
    "ad": DeitadasWords,
}
_SPANS = re.compile(r"(ner|chunk)\d*")  # The layers that are read from spans. Those with a number are nested.
_CONTROL = re.compile(r"[\x00-\x1f]")
Splice = tuple[int, int, bytes]  # A stretch of the UTF-8, and what takes its place.
_Place = tuple[int, int, str]
Cells = RowCells | XmlCells | WordTexts


def record_edits(own: FileChanges, data: bytes, options: ReadOptions) -> list[RecordEdit]:
    places, edits = places_of(source_of(data, options), own.file.format, own.involved), []
    for change in own.changes:
        place, head = places[change.position - own.words.start], own.heads.get(change)
        try:
            if change.layer == "head":
                edits.append(head_edit(place, None if head is None else places[head]))
            else:
                respell = respelling(own.corpus, change.layer, change.value)
                edits.append(value_edit(place, home_of(own.corpus, change.layer), respell))
        except CannotApply as reason:
            own.left_out[change] = str(reason)
    return edits


class Splicer:
    def __init__(self, own: FileChanges, options: ReadOptions, encoding: str) -> None:
        """The file will be saved in `encoding`, but is edited as UTF-8."""
        self.own, self.corpus, self.format = own, own.corpus, own.file.format
        self.options, self.encoding = replace(options, encoding="utf-8"), encoding
        is_xml = self.format not in (*ROW_FORMATS, *_WORD_TEXTS)
        self._unencodable = "xmlcharrefreplace" if is_xml else "strict"
        self._respelling = cache(partial(respelling, self.corpus))
        self._home = cache(partial(home_of, self.corpus))
        self._encoded = cache(self._encoded_once)

    def edited(self, data: bytes) -> bytes:
        if self.format in ("json", "jsonl"):
            ascii_only = not self.encoding.startswith("utf") or (data.isascii() and b"\\u" in data)
            edits = json_edits(data, self.format, record_edits(self.own, data, self.options), ascii_only=ascii_only)
            return _spliced(data, ((start, end, text.encode()) for start, end, text in edits))
        # A tree holds its leaves, so they are changed first. That leaves every word on its line.
        if of_words := [change for change in self.own.changes if change.layer != BRACKETS]:
            data = _spliced(data, self._word_splices(self._cells(data), of_words))
        if of_trees := [change for change in self.own.changes if change.layer == BRACKETS]:
            data = _spliced(data, self._tree_splices(self._cells(data), of_trees))
        return data

    def _cells(self, data: bytes) -> Cells:
        own = self.own
        if self.format in ROW_FORMATS:
            return RowCells(data, self.format, own.file.layout, own.lines)
        if self.format in _WORD_TEXTS:
            source = source_of(data, self.options)
            return _WORD_TEXTS[self.format](data, source, self.format, lines=own.lines, numbers=own.numbers)
        return XmlCells(data, self.format, self.options, words=own.involved)

    def _word_splices(self, cells: Cells, changes: list[Change]) -> Iterator[Splice]:
        # Two layers may share a cell, and two new attributes a place.
        done: dict[_Place, tuple[str, bytes]] = {}  # The text, and how it is written.
        for group in self._groups(cells, changes):
            try:
                made: dict[_Place, tuple[str, bytes]] = {}
                for cell, respell in self._spots(cells, group):
                    key = cell.start, cell.end, cell.write("") if cell.start == cell.end else ""
                    earlier = made.get(key) or done.get(key)
                    text = respell(earlier[0] if earlier else cell.text)
                    made[key] = text, self._encoded(cell.write(text))
                done |= made
            except CannotApply as reason:
                self.own.left_out |= dict.fromkeys(group, str(reason))
        return ((start, end, written) for (start, end, _), (_, written) in done.items())

    def _groups(self, cells: Cells, changes: list[Change]) -> Iterator[list[Change]]:
        """The changes that are made together or not at all: the tags of a sentence's spans, or else each alone."""
        of_spans = defaultdict(list)
        for change in changes:
            if _CONTROL.search(change.value):
                self.own.left_out[change] = "the value holds a tab, a line break or a control character"
            elif isinstance(cells, SpannedWords) and _SPANS.fullmatch(change.layer):
                of_spans[self.corpus.sentence_around(change.position), change.layer].append(change)
            else:
                yield [change]
        yield from of_spans.values()

    def _spots(self, cells: Cells, group: list[Change]) -> Iterable[Spot]:
        change = group[0]
        word = change.position - self.own.words.start
        if change.layer == "head":
            return [cells.head_spot(word, self.own.heads[change], int(change.value))]
        if isinstance(cells, SpannedWords) and _SPANS.fullmatch(change.layer):
            return self._span_spots(cells, group)
        return [cells.spot(word, self._home(change.layer), self._respelling(change.layer, change.value))]

    def _span_spots(self, cells: SpannedWords, group: list[Change]) -> Iterable[Spot]:
        sentence, layer = self.corpus.sentence_around(group[0].position), group[0].layer
        nested = layer.rstrip("0123456789") + "2"
        if nested in self.corpus.word_columns and any(_values(self.corpus, nested, sentence)):
            raise CannotApply("the sentence has one span inside another, so it has to be corrected by hand")
        old = _values(self.corpus, layer, sentence)
        new = list(old)
        for change in group:
            new[change.position - sentence.start] = change.value
        words = range(sentence.start - self.own.words.start, sentence.stop - self.own.words.start)
        return cells.span_spots(words, layer, set(spans_of(old)), set(spans_of(new)))

    def _tree_splices(self, cells: Cells, changes: list[Change]) -> Iterator[Splice]:
        if not isinstance(cells, PennLeaves) or self.format == "floresta":
            self.own.left_out |= dict.fromkeys(changes, "brackets can be written only into Penn files")
            return
        trees = PennTrees(cells)
        offered = BracketTopic(self.corpus, BRACKETS).at([change.position for change in changes])
        for change in changes:
            old, new = arcs_in(offered[change.position]), arcs_in(choices(change.value))
            chunk = self.corpus.locate(change.position)[0]
            try:
                start, end, tree = trees.rebracketed(change.position - self.own.words.start, old, new, chunk)
                yield start, end, self._encoded(tree.decode())
            except CannotApply as reason:
                self.own.left_out[change] = str(reason)

    def _encoded_once(self, text: str) -> bytes:
        try:
            return text.encode(self.encoding, self._unencodable).decode(self.encoding).encode()
        except UnicodeError:
            raise CannotApply(f"the value cannot be written in {self.encoding}") from None


def _values(corpus: CorpusFile, layer: str, sentence: range) -> list[str]:
    [(chunk, words)] = corpus.in_chunks(sentence)
    return chunk.layer(layer).take(words).tolist()


def _spliced(data: bytes, splices: Iterable[Splice]) -> bytes:
    whole, done = memoryview(data), 0
    parts: list[bytes | memoryview] = []
    for start, end, text in sorted(splices):
        parts += [whole[done:start], text]
        done = end
    return b"".join([*parts, whole[done:]])
