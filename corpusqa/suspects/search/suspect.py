"""A doubted value as users see it: where it stands, and why it is doubted."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from corpusqa.ambiguity.examples import sentences_at
from corpusqa.core.model import Sentence, fold
from corpusqa.core.trees import bracket_text
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.search.brackets import UNBRACKETED
from corpusqa.suspects.search.candidates import Candidate
from corpusqa.suspects.search.patterns import Pattern, change_of

_REACH = 6
_WITH_EXAMPLES = 2000  # Further down, nobody reads them, and they would fill most of the output.


class Inconsistency(NamedTuple):
    """What the repeats of one mistake have in common."""

    layer: str
    form: str
    given: str
    suggested: str


class TextPlace(NamedTuple):
    """A word, or a constituent's words, in the text."""

    file: str
    line: int
    sentence: str
    word: int
    left: str
    form: str
    right: str
    value: str = ""  # Of an example: what it has in the suspect's layer.


@dataclass(frozen=True)
class Suspect:
    candidate: Candidate
    place: TextPlace
    forms: list[str]  # Of its sentence.
    examples: list[TextPlace]
    rank: int
    judged: str | None = None  # The outcome, if people have judged this value in the audit.

    @property
    def position(self) -> int:
        return self.candidate.position

    @property
    def layer(self) -> str:
        return self.candidate.layer

    @property
    def given(self) -> str:
        return self.candidate.given

    @property
    def suggested(self) -> str:
        return self.candidate.suggested

    @property
    def reason(self) -> str:
        return self.candidate.reason

    @property
    def score(self) -> float:
        return round(1 / (1 + math.exp(-self.candidate.odds)), 6)

    def shown(self, value: str) -> str:
        """A head by its word, which is easier to read, and outlasts a renumbering."""
        if self.layer != "head" or not value or int(value) > len(self.forms):
            return value
        return f"“{self.forms[int(value) - 1]}”" if int(value) else "the root"

    @property
    def change(self) -> str:
        return f"{self._with_number(self.given)} → {self._with_number(self.suggested)}"

    def _with_number(self, value: str) -> str:
        if self.layer == "head" and value != "0":
            return f"{self.shown(value)} (word {value})"
        return self.shown(value)

    @property
    def model_tree(self) -> str | None:
        """The whole sentence as a parser has it, where that is the source of the doubt."""
        if not self.candidate.parse:
            return None
        opened, closed = [""] * len(self.forms), [""] * len(self.forms)
        for label, start, end in self.candidate.parse:
            opened[start] += f"({label} "
            closed[end - 1] += ")"
        return " ".join(map("".join, zip(opened, map(bracket_text, self.forms), closed, strict=True)))

    @property
    def inconsistency(self) -> Inconsistency:
        given, suggested = self.shown(self.given), self.shown(self.suggested)
        return Inconsistency(self.layer, fold(self.place.form), given=given, suggested=suggested)

    @property
    def pattern(self) -> Pattern:
        layer, form, given, suggested = self.inconsistency
        # Another head, or a bracket more or less, is the same change only for the same words.
        needs_form = layer == "head" or UNBRACKETED in (given, suggested)
        return Pattern(layer, change_of(layer, given, suggested), form if needs_form else "")

    def to_dict(self) -> dict[str, Any]:
        plain = ("rank", "layer", "given", "suggested", "score", "reason", "model_tree", "judged")
        found = self.place._asdict() | {name: getattr(self, name) for name in plain}
        del found["value"]
        return found | {"length": self.candidate.length, "examples": [place._asdict() for place in self.examples]}


def _place(sentence: Sentence, word: int, *, length: int, line: int) -> TextPlace:
    last = min(word + length, len(sentence.forms)) - 1
    left, right = sentence.around(word, _REACH)[0], sentence.around(last, _REACH)[2]
    # A word of a contraction is shown as itself, between its fellows.
    opening, closing = (
        sentence.tokens[bisect_right(sentence.tokens, at, key=lambda token: token.first) - 1] for at in (word, last)
    )
    left += "".join(f"{form} " for form in sentence.forms[opening.first : word])
    right = "".join(f" {form}" for form in sentence.forms[last + 1 : closing.first + closing.length]) + right
    form = " ".join(sentence.forms[word : last + 1])
    return TextPlace(sentence.file, line, sentence.id, word=word + 1, left=left, form=form, right=right)


def _example_value(passage: Passage, candidate: Candidate, position: int) -> str:
    """A lemma that is made in the same way, or a head that lies alike, is not the suggested value itself."""
    word = int(passage.positions.searchsorted(position))
    if candidate.layer == "head":
        head = int(passage.heads[word])
        return "the root" if head == passage.size else f"head “{passage.column('written')[head]}”"
    return passage.column("lemma")[word] if candidate.layer == "lemma" else candidate.suggested


def located(corpus: CorpusFile, candidates: Sequence[Candidate]) -> list[Suspect]:
    """The candidates, ranked as they come, with the text around them and around their examples."""
    lengths: defaultdict[int, set[int]] = defaultdict(set)
    for candidate in candidates:
        lengths[candidate.position].add(candidate.length)
    for candidate in candidates[:_WITH_EXAMPLES]:
        for position, length in candidate.contrasts:
            lengths[position].add(length)
    places, forms = {}, {}
    for position, sentence, word, line in sentences_at(corpus, lengths):
        forms[position] = sentence.forms
        for length in lengths[position]:
            places[position, length] = _place(sentence, word, length=length, line=line)
    shown = [position for candidate in candidates[:_WITH_EXAMPLES] for position, _ in candidate.contrasts]
    of_examples = Passage.around(corpus, np.array(shown or [0]))
    suspects = []
    for rank, candidate in enumerate(candidates, start=1):
        place = places[candidate.position, candidate.length]
        examples = []
        for position, length in candidate.contrasts if rank <= _WITH_EXAMPLES else ():
            value = _example_value(of_examples, candidate, position)
            examples.append(places[position, length]._replace(value=value))
        suspects.append(Suspect(candidate, place, forms[candidate.position], examples=examples, rank=rank))
    return suspects
