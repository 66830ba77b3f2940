"""What the kinds share whose value is a set of arcs or of spans."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Any, ClassVar
from unicodedata import normalize

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Mask, fold
from corpusqa.formats.values import excerpt
from corpusqa.judging.arcs import NONE, OPEN, Arc, arcs_in, as_values
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Kind, Twins, Values
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.kinds.vocabulary import Vocabulary
from corpusqa.judging.scoring.arc_score import ArcScore
from corpusqa.store.corpus.file import Chunk, CorpusFile

_TYPED = re.compile(r"(?:(.*\S) +)?(\d{1,6})(?: *[-–] *(\d{1,6}))?")
_GLOSS = re.compile(r"(?<=\d) *(“[^;\n”]*”|\([^;\n()]*\))(?= *([;,\n]|$))")
_BETWEEN = re.compile(r"[;\n]|(?<=\d) *,")
_EDIT = re.compile(r"(?i)(add |remove |\+|-) *(.*)")
_LABELS_NAMED = 30


class SetTopic(Topic):
    def fields(self, analysis: int, offered: Values) -> dict[str, Any]:
        return {"labels": self.labels}


class SentenceTopic(SetTopic):
    of_sentences = True

    def judgeable(self, chunk: Chunk) -> Mask:
        first = np.zeros(chunk.sizes["words"], np.bool_)
        first[chunk.starts[:-1]] = True
        return first


class ArcKind(Kind):
    """Each value has a label, and points to one word."""

    script = "review_arcs.js"
    score_type: ClassVar[Callable[..., Any]] = ArcScore
    is_set = is_numbered = is_all_or_nothing = True
    other_names: ClassVar[Values] = ()  # That a user may type for its one layer.
    _numbers = "its word's number"

    @classmethod
    def layer_named(cls, corpus: CorpusFile, typed: str) -> str | None:
        return cls.name if re.sub("[- ]", "_", typed.lower()) in (cls.name, *cls.other_names) else None

    def outcome(self, offered: Values, accepted: Values) -> str:
        return "right" if set(accepted) == set(offered) else "wrong"

    def read(self, case: Case, values: Sequence[str], vocabulary: Vocabulary, blind: bool) -> Values:
        """The whole set, or changes to the corpus's, as in `add object 7; remove 5`."""
        parts = (part for text in values for part in _BETWEEN.split(_GLOSS.sub("", normalize("NFC", text))))
        items = [" ".join(part.split()) for part in parts if part.strip()]
        if not items:
            return ()
        if not any(map(_EDIT.fullmatch, items)):
            return as_values(self._labelled(case, item) for item in items if item.lower() != NONE)
        if blind:
            raise CorpusqaError("A blind judge has seen nothing to add to or remove from.", "List every right one.")
        arcs = arcs_in(case.offered)
        for item in items:
            edit = _EDIT.fullmatch(item)
            if edit is None:
                hint = "Either list every right one, or begin each with add or remove."
                raise CorpusqaError(f"{excerpt(item)} does not say whether to add it or remove it.", hint)
            if edit[1].lower() in ("add ", "+"):
                arcs.add(self._labelled(case, edit[2]))
            else:
                arcs.remove(self._offered(case, edit[2], arcs))
        return as_values(arcs)

    def _parsed(self, case: Case, text: str) -> Arc:
        found, words = _TYPED.fullmatch(text), len(case.context.forms)
        label_has_number = found and re.search(r"(^| )\d+(-\d+)?( |$)", found[1] or "")
        if found and not label_has_number:
            first = int(found[2])
            last = self._last_word(first, int(found[3]) if found[3] else None)
            if last is not None and 0 < first <= (last or first) <= words:
                return Arc(first, last, found[1] or "")
        hint = f"Give a label and {self._numbers}, up to {words}, as in {self._example(case, 1)}."
        raise CorpusqaError(f"{excerpt(text)} cannot be read.", f"{hint} Put ; between several.")

    def _last_word(self, first: int, typed: int | None) -> int | None:
        """The `last` of an `Arc`, or None if what was typed cannot be one."""
        return None if typed else 0

    def _offered(self, case: Case, text: str, arcs: set[Arc]) -> Arc:
        wanted = self._parsed(case, text)
        found = [arc for arc in arcs if arc[:2] == wanted[:2] and wanted.label.casefold() in ("", arc.label.casefold())]
        if len(found) != 1:
            hint = f"The corpus has: {'; '.join(case.offered)}."
            raise CorpusqaError(f"{excerpt(text)} is not one of the corpus's, so it cannot be removed.", hint)
        return found[0]

    def _labelled(self, case: Case, text: str) -> Arc:
        arc = self._parsed(case, text)
        if str(arc) in case.offered:
            return arc
        label = arc.label or (case.labels[0] if len(case.labels) == 1 else "")
        for known in sorted(case.labels, key=lambda known: known != label):
            stem, word = label[: len(known)], label[len(known) :].strip()
            if stem.casefold() == known.casefold() and bool(word) == known.endswith(OPEN):
                return arc._replace(label=known + fold(word))
        if arc.last and label:  # A corpus need not have every label of a span that its text deserves.
            return arc
        labels = ", ".join(_completed(known, "WORD") for known in case.labels[:_LABELS_NAMED])
        raise CorpusqaError(f"{excerpt(text)} lacks a known label.", f"Put one of these before the number: {labels}.")

    def _example(self, case: Case, word: int) -> Arc:
        return Arc(word, 0, _completed(case.labels[0], "of"))

    def written(self, case: Case, values: Values) -> str:
        return "; ".join(with_words(value, case.context.forms) for value in values)

    def against(self, case: Case, values: Values, others: Values) -> str:
        return self.written(case, tuple(value for value in values if value not in (*others, NONE))) or "–"

    def hint(self, case: Case) -> str:
        return " ".join(case.doubt["reasons"]) if case.doubt else ", ".join(case.labels[:12])

    def guide(self, case: Case, blind: bool) -> str:
        first, second = self._example(case, 2), self._example(case, 5)
        changes = "" if blind else f"Instead of the whole list, you may write changes: add {first}; remove {second}. "
        return (
            f"A value is a list, such as: {first}; {second}. The numbers are those of the words in the context. "
            f"Write none if there is none. {changes}The labels are: {', '.join(case.labels[:_LABELS_NAMED])}."
        )

    def prompt(self, case: Case) -> str:
        example = f"add {self._example(case, 3)}; remove {self._example(case, 5)}"
        labels = ", ".join(case.labels[:_LABELS_NAMED])
        return f"  Labels: {labels}\nWhat should change, as in '{example}' (Enter to go back): "

    def pointed_at(self, case: Case) -> set[int]:
        return {arc.first for arc in arcs_in(case.offered) if not arc.last}

    def renumbered(self, values: Values, twins: Twins) -> Values:
        """If any has lost a word, nothing is known of the set."""
        words = {word for arc in arcs_in(values) for word in (arc.first, arc.last) if word}
        return self.surviving(values, twins) if values and words <= twins.keys() else ()

    def surviving(self, values: Values, twins: Twins) -> Values:
        return as_values(Arc(twins.get(arc.first, 0), twins.get(arc.last, 0), arc.label) for arc in arcs_in(values))

    def from_gold(self, case: Case, values: Values, twins: Twins, beyond: Collection[int]) -> Values | None:
        if not self.renumbered(case.offered, twins):
            return None
        return self.renumbered(values, {twin: word for word, twin in twins.items()}) or None


class SpanKind(ArcKind):
    """Each value has a label, and a first and a last word. A case is a sentence."""

    script = "review_spans.js"
    unit = "sentences"
    label_type = "categories"
    _numbers = "its first and last word's numbers"

    def _last_word(self, first: int, typed: int | None) -> int | None:
        return first if typed is None else typed or None

    def _example(self, case: Case, word: int) -> Arc:
        return Arc(word, word + 1, case.labels[0])


def _completed(label: str, word: str) -> str:
    return label + word if label.endswith(OPEN) else label


def words_of(arc: Arc, forms: Sequence[str]) -> str:
    words = forms[arc.first - 1 : arc.last or arc.first]
    return " ".join(words if len(words) < 5 else [*words[:2], "…", words[-1]])


def with_words(value: str, forms: Sequence[str]) -> str:
    """It can be typed back as it is."""
    if value == NONE:
        return value
    text = words_of(Arc.of(value), forms)
    return f"{value} “{text.replace(';', ',').replace('”', chr(34))}”"
