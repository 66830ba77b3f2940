"""Collects batches, for readers that go word by word."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any

import numpy as np

from corpusqa.core.model import BLANKS, MARKUP, Batch, Column, Table
from corpusqa.formats.io import limits
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import SENTENCE_ELEMENTS, Tag, markup_column
from corpusqa.formats.numbering import heads_by_position

_NUMBERS = {*BLANKS, "analysis", "line", "length", "document", "position", "number"}
_SENTENCE_COLUMNS = ("length", "id", "comments", "document", "nodes")
NODE_COLUMNS = ("label", "function", "parent", "position", "trace")
GraphNode = tuple[str, str, str]  # Label, function, the id of its parent.


class Builder:
    """Readers append to the lists, and call `end_sentence`. The lists stay the same objects throughout."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.analyses: list[int] = []
        self.words: defaultdict[str, list[Any]] = defaultdict(list)
        self.nodes: list[tuple[str, str, int, int, str]] = []  # As in NODE_COLUMNS.
        self.sentences: list[tuple[int, str, str, int, int]] = []  # As in _SENTENCE_COLUMNS.
        self.tags: list[tuple[int, str]] = []  # Each with the word that it stands before.
        self.first_word = self.first_node = 0
        self.id = self.comments = ""  # Of the open sentence.
        self._spoilt = False

    @property
    def length(self) -> int:
        """The words of the open sentence so far."""
        return len(self.analyses) - self.first_word

    def put(self, name: str, values: list[Any]) -> None:
        """Give the open sentence a word column that other sentences may lack."""
        column = self.words[name]
        column += [BLANKS.get(name, "")] * (self.first_word - len(column))
        column += values

    def add_node(self, label: str, function: str, parent: int, trace: str = "") -> int:
        """Add a constituent after its parent, and return its number in the sentence. Parent 0 is none."""
        self.nodes.append((label, function, parent, len(self.analyses) - self.first_word, trace))
        return len(self.nodes) - self.first_node

    def add_graph(self, nodes: dict[str, GraphNode], parents: Sequence[str], line: int) -> None:
        """Add constituents that come in any order, and each word's parent among them. "" is no parent."""
        numbers = {"": 0}
        for id in reversed(nodes):  # Files mostly list a parent after its children.
            if id not in numbers:
                label, function, parent = nodes[id]
                if parent in numbers:
                    numbers[id] = self.add_node(label, function, numbers[parent])
                else:
                    self._add_with_ancestors(id, nodes, numbers, line=line)
        for id in set(parents).difference(numbers):
            self._add_with_ancestors(id, nodes, numbers, line=line)
        if len(nodes) > limits.NESTING:
            depths = [0]
            for _, _, above, _, _ in self.nodes[self.first_node :]:
                depths.append(depths[above] + 1)
            if max(depths) > limits.NESTING:
                raise self.source.too_deep(line)
        self.put("parent", list(map(numbers.get, parents, repeat(0))))

    def _add_with_ancestors(self, id: str, nodes: dict[str, GraphNode], numbers: dict[str, int], line: int) -> None:
        path: dict[str, None] = {}
        while id not in numbers:
            if id not in nodes or id in path:
                cause = "is its own ancestor" if id in nodes else "does not exist"
                self.source.fault("broken tree", line, f"the constituent {id[:40]} {cause}", sentence=self.id)
                id = ""
            else:
                path[id] = None
                _, _, id = nodes[id]
        parent = numbers[id]
        for id in reversed(path):
            label, function, _ = nodes[id]
            parent = numbers[id] = self.add_node(label, function, parent)

    def see(self, tag: Tag) -> None:
        """Act on a tag that stands between words."""
        if tag.ends_sentence:
            self.end_sentence()
        if tag.name in SENTENCE_ELEMENTS:
            self.id, self.comments = tag.sentence()
            return
        if tag.name:
            self.tags.append((len(self.analyses), tag.text))
        if not self.length:
            tag.apply(self.source.documents)

    def reject(self, line: int, cause: str, hint: str) -> None:
        """The open sentence cannot be read."""
        if not self._spoilt:
            self.source.reject(line, cause, hint)
        self._spoilt = True

    def end_sentence(self, document: int | None = None) -> None:
        """Close the open sentence. One without words is dropped."""
        length = len(self.analyses) - self.first_word
        if self._spoilt or not length:
            self.drop_sentence()
            return
        document = self.source.documents.current if document is None else document
        self.sentences.append((length, self.id, self.comments, document, len(self.nodes) - self.first_node))
        self.first_word, self.first_node = len(self.analyses), len(self.nodes)
        self.id = self.comments = ""

    def drop_sentence(self) -> None:
        for column in (self.analyses, *self.words.values()):
            del column[self.first_word :]
        del self.nodes[self.first_node :]
        if self.tags and self.tags[-1][0] > self.first_word:  # They pass to the next sentence.
            inside = bisect_left(self.tags, (self.first_word + 1, ""))
            self.tags[inside:] = [(self.first_word, text) for _, text in self.tags[inside:]]
        self.id, self.comments, self._spoilt = "", "", False

    def flush(self) -> list[Batch]:
        """The sentences closed so far, if any."""
        open_nodes = len(self.nodes) - self.first_node
        if max(self.length, open_nodes // 4) > limits.SENTENCE_WORDS:
            raise self.source.too_long(self.words["line"][self.first_word] if self.length else self.source.decoder.line)
        if not self.first_word:
            return []
        for name in self.words:
            self.put(name, [])
        words = _table({"analysis": self.analyses, **self.words}, self.first_word)
        words |= self._markup()
        nodes = _transposed(NODE_COLUMNS, self.nodes, self.first_node)
        sentences = _transposed(_SENTENCE_COLUMNS, self.sentences, len(self.sentences))
        self.first_word = self.first_node = 0
        if "number" in words:  # The words' own numbers, by which their heads name them.
            numbers, heads, lengths = map(np.asarray, (words.pop("number"), words["head"], sentences["length"]))
            words["head"] = heads_by_position(numbers, heads, lengths)
        return [Batch(words, sentences, nodes)]

    def _markup(self) -> Table:
        """Take the tags of the closed sentences."""
        count = bisect_left(self.tags, (self.first_word, ""))
        taken = self.tags[:count]
        self.tags[:] = [(word - self.first_word, text) for word, text in self.tags[count:]]
        if not taken:
            return {}
        places, texts = zip(*taken, strict=True)
        return {MARKUP: markup_column(np.array(places), texts, self.first_word)}


def _transposed(names: Sequence[str], rows: list[Any], count: int) -> Table:
    columns = {name: list(map(itemgetter(at), rows)) for at, name in enumerate(names)}
    del rows[:count]
    return _table(columns, count)


def _table(lists: dict[str, list[Any]], count: int) -> Table:
    """Take the first `count` items off each list."""
    table: Table = {}
    if count:
        for name, items in lists.items():
            taken = items[:count]
            del items[:count]
            if name in _NUMBERS:
                table[name] = np.fromiter(taken, np.int64, count)
            elif any(taken) or name == "id":
                table[name] = Column.of(taken)
    return table
