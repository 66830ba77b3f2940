"""A sheet of whole sentences: a row with each one's text, then a row for each word, whose values are typed over."""

from typing import NamedTuple

from corpusqa.core.model import NO_HEAD
from corpusqa.exchange.sheets.columns import context_of
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.grid import MARKS, Grid
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.sentence_parts import USUAL_LAYERS

CHECKED = "checked"  # As a verdict: whatever has not been changed is right.
VERDICTS = (CHECKED, "doubtful", "skipped")
_LONGEST_TEXT = 4000

_SIGHTED = (
    "Each sentence has a grey row with its text, and then a row for each word.",
    "Type over any value that is wrong. If several fit, write them as: A or B. If you cannot decide, write ?",
    "verdict: when all that is left is right, choose checked in the grey row. Only then does the sentence count.",
)
_BLIND = (
    "Each sentence has a grey row with its text, and then a row for each word.",
    "Give every word its values. If several fit, write them as: A or B. If you cannot decide, write ?",
    "verdict: leave it empty, unless you cannot judge the sentence at all. Then choose doubtful.",
)
_BY_LAYER = {
    "head": f"head: a word's number, 0 for the root, or {NO_HEAD} if the right head is in another sentence.",
    "morph": "morph: all the word's features, or _ if it has none.",
}
_CLOSING = (
    "boundary: write token if the word is wrongly divided, and sentence at any word if the sentence is.",
    "cause and note may stay empty. judge is your name; once in the column is enough.",
    "Work from the top, and stop where you like: the order is random, so a part is still a fair sample.",
    "Keep every row, and the columns number, word and id. Save the file as .xlsx.",
)


class SentenceColumns(NamedTuple):
    kind: Kind
    blind: bool

    def heading(self, layer: str) -> str:
        """A file's further column may have the name of one of ours."""
        name = layer if layer in USUAL_LAYERS else f"column {layer}"
        return f"your {name}" if self.blind else name

    @property
    def headings(self) -> list[str]:
        """The id comes last, as in any sheet."""
        judging = [*map(self.heading, self.kind.parts), "boundary", "verdict", "cause", "note", "judge"]
        return ["case", "number", "word", *judging, "sentence", "sample", "id"]

    @property
    def guide(self) -> list[str]:
        about_layers = [_BY_LAYER[layer] for layer in self.kind.parts if layer in _BY_LAYER]
        return [*(_BLIND if self.blind else _SIGHTED), *about_layers, *_CLOSING]

    def rows(self, case: Case, by: str, judgement: Judgement | None) -> list[dict[str, str | int]]:
        """By heading. Only the first, which has the text, lacks a `number`."""
        own = judgement or Judgement(case.number, by, "")
        place: dict[str, str | int] = {"case": case.number, "sample": case.sample, "id": case.id}
        verdict = CHECKED if own.verdict in ("right", "wrong") else own.verdict
        opening = {"word": self._text(case), "verdict": verdict, "cause": own.cause, "note": own.note, "judge": by}
        rows = [place | opening | {"sentence": case.sentence}]
        said = Grid.of(case.offered).updated(Grid.of(own.accepted))
        for word in range(case.word, case.word + len(case.words)):
            row = place | {"word": case.context.forms[word - 1], "boundary": _boundary(said, word)}
            row["number"] = word
            if not self.blind:
                row |= {self.heading(layer): self.shown(case, said, word, layer) for layer in self.kind.parts}
            rows.append(row)
        return rows

    def shown(self, case: Case, grid: Grid, word: int, layer: str) -> str:
        if (word, layer) in grid.doubts:
            return doubt_mark(case.context.forms[word - 1])
        return self.kind.parts[layer].glossed(case, grid.values[word, layer])

    def _text(self, case: Case) -> str:
        if len(case.words) < len(case.context.forms):  # The heads of a stretch may lie among the other words.
            return str(context_of(self.kind, case))
        return case.context.text[:_LONGEST_TEXT]


def doubt_mark(form: str) -> str:
    """One question mark, unless that could be the word's own lemma."""
    return "?" if form.strip("?") else f"{form}?"


def _boundary(said: Grid, word: int) -> str:
    marks = [mark for mark in MARKS if (word, mark) in said.marks]
    return " ".join(marks + [f"{mark}?" for mark in MARKS if (word, mark) in said.doubts])
