"""Collects batches, for readers that go word by word."""

from collections import defaultdict
from typing import Any

import numpy as np

from corpusqa.formats import limits
from corpusqa.formats.markup import SENTENCE_ELEMENTS, Tag
from corpusqa.formats.numbering import heads_by_position
from corpusqa.formats.source import Source
from corpusqa.model import BLANKS, Batch, Column, Table

_NUMBERS = {*BLANKS, "line", "length", "document", "position", "number"}
GraphNode = tuple[str, str, str]  # Label, function, the id of its parent.


class Builder:
    """Readers append to the lists, and call `end_sentence`. The lists stay the same objects throughout."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.analyses: list[int] = []
        self.words: defaultdict[str, list[Any]] = defaultdict(list)
        self.nodes: defaultdict[str, list[Any]] = defaultdict(list)
        self.sentences: defaultdict[str, list[Any]] = defaultdict(list)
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
        nodes = self.nodes
        nodes["label"].append(label)
        nodes["function"].append(function)
        nodes["parent"].append(parent)
        nodes["position"].append(len(self.analyses) - self.first_word)
        nodes["trace"].append(trace)
        return len(nodes["label"]) - self.first_node

    def add_graph(self, nodes: dict[str, GraphNode], parents: list[str], line: int) -> None:
        """Add constituents that come in any order, and each word's parent among them. "" is no parent."""
        numbers = {"": 0}
        depths = [0]
        for id in (*nodes, *parents):
            path: list[str] = []
            while id not in numbers:
                if id not in nodes or id in path:
                    cause = "is its own ancestor" if id in nodes else "does not exist"
                    self.source.fault("broken tree", line, f"the constituent {id[:40]} {cause}", self.id)
                    id = ""
                    break
                path.append(id)
                if len(path) > limits.NESTING:
                    raise self.source.too_deep(line)
                id = nodes[id][2]
            parent = numbers[id]
            for id in reversed(path):
                depths.append(depths[parent] + 1)
                parent = numbers[id] = self.add_node(nodes[id][0], nodes[id][1], parent)
        if max(depths) > limits.NESTING:
            raise self.source.too_deep(line)
        self.put("parent", [numbers.get(id, 0) for id in parents])

    def see(self, tag: Tag) -> None:
        """Act on a tag that stands between words."""
        if tag.ends_sentence:
            self.end_sentence()
        if tag.name in SENTENCE_ELEMENTS:
            self.id, self.comments = tag.sentence()
        elif not self.length:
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
        nodes = len(self.nodes.get("label", ()))
        sentences = self.sentences
        sentences["length"].append(length)
        sentences["id"].append(self.id)
        sentences["comments"].append(self.comments)
        sentences["document"].append(self.source.documents.current if document is None else document)
        sentences["nodes"].append(nodes - self.first_node)
        self.first_word, self.first_node = len(self.analyses), nodes
        self.id = self.comments = ""

    def drop_sentence(self) -> None:
        for column in (self.analyses, *self.words.values()):
            del column[self.first_word :]
        for column in self.nodes.values():
            del column[self.first_node :]
        self.id, self.comments, self._spoilt = "", "", False

    def drop_from(self, line: int) -> None:
        """Take back the closed sentences that end at or after a line."""
        while self.first_word and self.words["line"][self.first_word - 1] >= line:
            closed = {name: column.pop() for name, column in self.sentences.items()}
            self.first_word -= closed["length"]
            self.first_node -= closed["nodes"]
        self.drop_sentence()

    def flush(self) -> list[Batch]:
        """The sentences closed so far, if any."""
        open_nodes = len(self.nodes.get("label", ())) - self.first_node
        if max(self.length, open_nodes // 4) > limits.SENTENCE_WORDS:
            raise self.source.too_long(self.words["line"][self.first_word] if self.length else self.source.line)
        if not self.first_word:
            return []
        for name in self.words:
            self.put(name, [])
        analyses = np.array(self.analyses[: self.first_word], np.int32)
        del self.analyses[: self.first_word]
        words, nodes = _take(self.words, self.first_word), _take(self.nodes, self.first_node)
        sentences = _take(self.sentences, len(self.sentences["length"]))
        self.first_word = self.first_node = 0
        if "number" in words:  # The words' own numbers, by which their heads name them.
            numbers, heads, lengths = map(np.asarray, (words.pop("number"), words["head"], sentences["length"]))
            words["head"] = heads_by_position(numbers, heads, lengths)
        return [Batch({"analysis": analyses, **words}, sentences, nodes)]


def _take(lists: dict[str, list[Any]], count: int) -> Table:
    table: Table = {}
    for name, items in lists.items() if count else ():
        taken = items[:count]
        del items[:count]
        if name in _NUMBERS:
            table[name] = np.array(taken, np.int64)
        elif any(taken) or name == "id":
            table[name] = Column.of(taken)
    return table
