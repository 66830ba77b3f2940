"""What helps to judge a word, beyond its own sentence: the sentences around it, and the tree."""

import threading
from typing import Any
from unicodedata import bidirectional
from weakref import WeakKeyDictionary

from corpusqa.compare.scores import Mark, Sketch, SketchSide
from corpusqa.core.model import NO_HEAD
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Kind
from corpusqa.present.pages.tree_drawing import draw
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.store.corpus.trees import trees_in

_NEIGHBOURS = 4
_LONGEST_NEIGHBOUR = 1_000  # Characters.
_MOST_DRAWN = 400  # Words.
_TURNS: WeakKeyDictionary[CorpusFile, threading.Lock] = WeakKeyDictionary()


def reading(corpus: CorpusFile) -> threading.Lock:
    """A corpus file serves one thread at a time, whichever sample or page asks."""
    return _TURNS.setdefault(corpus, threading.Lock())


def direction(text: str) -> str:
    """By the majority of letters, since an Arabic sentence may well begin with a Latin name."""
    kinds = list(map(bidirectional, text))
    return "rtl" if kinds.count("R") + kinds.count("AL") > kinds.count("L") else "ltr"


class Surroundings:
    def __init__(self, corpus: CorpusFile, case: Case) -> None:
        self.corpus, self.case = corpus, case
        self.chunk, self.at, _ = corpus.locate(case.position)
        self.words = slice(*self.chunk.starts[self.at : self.at + 2])
        self.heads: list[int] = self.chunk.column("words", "head")[self.words].tolist()

    def passage(self) -> dict[str, Any]:
        """The text, without any annotation."""
        context = self.case.context
        return {
            "sentence": self.case.sentence,
            "direction": direction(context.text),
            "forms": context.forms,
            "tokens": context.tokens,
            "before": self._neighbours(-1),
            "after": self._neighbours(1),
        }

    @property
    def has_arcs(self) -> bool:
        return any(head != NO_HEAD for head in self.heads)

    def _neighbours(self, way: int) -> list[str]:
        """The nearest sentences of the same document before (-1) or after (1), in reading order."""
        own, found = self.case.context, []
        first = last = self.chunk.first_sentence + self.at
        if self.case.choice:  # Its text runs between sentence boundaries that both annotations have.
            first, last = self.case.choice["sentences"][0], self.case.choice["sentences"][1] - 1
        for distance in range(1, _NEIGHBOURS + 1):
            number = first - distance if way < 0 else last + distance
            if not 0 <= number < self.corpus.sentences:
                break
            chunk = self._chunk_of(number)
            sentence = chunk.sentence(number - chunk.first_sentence)
            if (sentence.file, sentence.document) != (own.file, own.document):
                break
            text = sentence.text
            if len(text) > _LONGEST_NEIGHBOUR:
                text = text[:_LONGEST_NEIGHBOUR] + "…" if way > 0 else "…" + text[-_LONGEST_NEIGHBOUR:]
            found.append(text)
        return found[::way]

    def _chunk_of(self, sentence: int) -> Chunk:
        return self.corpus.chunk(int(self.corpus.chunk_starts[:, 1].searchsorted(sentence, side="right")) - 1)

    def tree(self, kinds: list[Kind]) -> dict[str, Any] | None:
        """The drawing. Where the corpus has both kinds of tree, arcs are shown if they are what is judged."""
        forms = self.case.context.forms
        has_arcs = self.has_arcs
        if has_arcs and kinds[0].by_word:
            return None  # The editor draws them itself, as they change.
        has_nodes = bool(self.chunk.column("sentences", "nodes")[self.at])
        if not (has_arcs or has_nodes) or len(forms) > _MOST_DRAWN:
            return None
        tags = self.corpus.lexicon.columns["pos"].take(self.chunk.column("words", "analysis")[self.words]).tolist()
        functions = self.chunk.column("words", "function").take(self.words).tolist()
        if has_arcs and (not has_nodes or any(kind.tree == "arcs" for kind in kinds)):
            shape, (marks, remark) = "arcs", self._arcs(kinds[0], functions)
        else:
            shape, (marks, remark) = "brackets", self._brackets(kinds[0])
            tags = [" · ".join(filter(None, pair)) for pair in zip(tags, functions, strict=True)]
        side, word = SketchSide(forms, tags, marks), self.case.word - 1
        other = side
        if parse := shape == "brackets" and self.case.doubt and self.case.doubt["parse"]:
            side, other = self._beside(side, parse)
            remark += (
                " The corpus's tree is above the words, and the parser's below. They differ where they are coloured."
            )
        first, last = self.case.doubt["span"] if self.case.doubt else (word + 1, word + 1)
        drawing = draw(Sketch(shape, side, other), (first - 1, last - 1), alone=not parse)
        return vars(drawing) | {"remark": remark, "description": self._spoken(shape, marks)}

    def _arcs(self, kind: Kind, functions: list[str]) -> tuple[list[Mark], str]:
        marks, strays = [], []
        word, ends = self.case.word, kind.pointed_at(self.case)
        for at, (head, function) in enumerate(zip(self.heads, functions, strict=True)):
            if head == at + 1 or head > len(self.heads):
                strays.append(f"Word {at + 1} has " + ("itself" if head == at + 1 else f"the missing word {head}"))
            elif head != NO_HEAD:
                link = {head, at + 1}
                judged = bool(word in link and link & ends) if kind.is_set else at + 1 == word
                marks.append(Mark(head - 1, at, function, "other" if judged else "same"))
        remarks = [f"{stray} as its head, which is not drawn." for stray in strays[:3]]
        if cycle := _cycle(self.heads):
            remarks.append(f"The heads form a cycle: {' → '.join(map(str, [*cycle, cycle[0]]))}.")
        return marks, " ".join(remarks)

    def _brackets(self, kind: Kind) -> tuple[list[Mark], str]:
        root, crossed = next(trees_in(self.chunk, self.at))
        marks = []
        for node in root.nodes():
            if node.end:
                label = "-".join(filter(None, (node.label, node.function)))
                is_judged = self.case.word - 1 in node.children and not kind.is_set
                marks.append(Mark(int(node.start), node.end - 1, label, "other" if is_judged else "same"))
        remark = "In the corpus some branches cross. Here the outlying parts hang from a higher node."
        return marks, remark if crossed else ""

    def _beside(self, own: SketchSide, parse: list[tuple[str, int, int]]) -> tuple[SketchSide, SketchSide]:
        """The corpus's tree and the parser's, with the brackets that only one has."""
        root, _ = next(trees_in(self.chunk, self.at))
        ours = [(int(node.start + 0.5), node.end - 1, node.label) for node in root.nodes() if node.end]
        theirs = [(start, end - 1, label) for label, start, end in parse]

        def side(brackets: list[tuple[int, int, str]], others: list[tuple[int, int, str]]) -> SketchSide:
            return own._replace(
                marks=[Mark(*bracket, "same" if bracket in others else "other") for bracket in brackets]
            )

        return side(ours, [*theirs, ours[0]]), side(theirs, [*ours, theirs[0]])

    def _spoken(self, shape: str, marks: list[Mark]) -> str:
        """The word's place in the tree, for a screen reader."""
        forms, word = self.case.context.forms, self.case.word - 1
        if shape == "brackets":
            above = [mark.label for mark in reversed(marks) if mark.first <= word <= mark.last]
            return f"{forms[word]} is in {', in '.join(above)}."
        return " ".join(
            f"{forms[mark.last]} is {mark.label or 'a dependent'} of "
            + (f"{forms[mark.first]}." if mark.first >= 0 else "the sentence.")
            for mark in marks
            if word in (mark.first, mark.last)
        )


def _cycle(heads: list[int]) -> list[int]:
    """The words of the first cycle of two or more."""
    for word in range(1, len(heads) + 1):
        path: dict[int, int] = {}
        while 0 < word <= len(heads) and word not in path:
            path[word] = len(path)
            word = heads[word - 1]
        if word in path and len(cycle := list(path)[path[word] :]) > 1:
            return cycle
    return []
