"""Groups single disagreements into kinds, commonest first, each with an example."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.compare.scores import ERRORS_DRAWN, ERRORS_KEPT, Difference, Example, Sketch
from corpusqa.model import Column, Ints, starts_of

_REACH = 6  # Words on each side of an example.
_TELLING_LENGTH = 9  # An example is best this long: short enough to draw, long enough to be a sentence.
_LONGEST_DRAWN = 80


class Cases(NamedTuple):
    """Disagreements of one kind: the two values of each, and the gold words from `starts` up to `ends`."""

    kind: str
    gold: Column[str]
    system: Column[str]
    starts: Ints
    ends: Ints


class Text(NamedTuple):
    """The gold sentences."""

    forms: Column[str]
    starts: Ints
    id_of: Callable[[int], str]
    # A sentence's two annotations for one kind of difference, and the column of each of its gold words.
    sketch_of: Callable[[int, str], tuple[Sketch, Sequence[int]]]


def constant(value: str, rows: int) -> Column[str]:
    return Column([value], np.zeros(rows, np.int32))


def commonest(text: Text, *kinds: Cases) -> list[Difference]:
    lengths = np.diff(text.starts)
    sentence_of = np.repeat(np.arange(len(lengths)), lengths)
    others = sum(np.bincount(sentence_of[cases.starts], minlength=len(lengths)) for cases in kinds)
    clutter = np.abs(lengths - _TELLING_LENGTH) + others
    found = [each for cases in kinds for each in _grouped(text, cases, sentence_of[cases.starts], clutter)]
    return sorted(found, key=lambda each: -each.times)


def _grouped(text: Text, cases: Cases, sentences: Ints, clutter: Ints) -> list[Difference]:
    keys = cases.gold.codes.astype(np.int64) * len(cases.system.values) + cases.system.codes
    order = np.lexsort((clutter[sentences], keys))
    counts = np.unique(keys, return_counts=True)[1]
    bounds = starts_of(counts)
    of_single_words, found = bool((cases.ends - cases.starts == 1).all()), []
    for rank, group in enumerate(np.argsort(-counts, kind="stable")[:ERRORS_KEPT].tolist()):
        members = order[bounds[group] : bounds[group + 1]]
        best = int(members[0])
        words = cases.starts[members] if of_single_words else members[:0]
        codes, uses = np.unique(text.forms.codes[words], return_counts=True)
        forms = [text.forms.values[code] for code in codes[np.argsort(-uses, kind="stable")[:3]]]
        place = int(sentences[best]), int(cases.starts[best]), int(cases.ends[best])
        example = _example(text, cases.kind, *place, drawn=rank < ERRORS_DRAWN)
        found.append(Difference(cases.kind, cases.gold[best], cases.system[best], len(members), forms, example))
    return found


def _example(text: Text, kind: str, sentence: int, start: int, end: int, drawn: bool) -> Example:
    first, last = text.starts[sentence : sentence + 2].tolist()
    forms, start, end = text.forms.take(slice(first, last)).tolist(), start - first, min(end, last) - first
    left = ["…"] * (start > _REACH) + forms[max(start - _REACH, 0) : start]
    right = forms[end : end + _REACH] + ["…"] * (end + _REACH < len(forms))
    words = forms[start:end]
    if len(words) > 2 * _REACH:
        words = [*words[:_REACH], "…", *words[-_REACH + 1 :]]
    sketch, columns = text.sketch_of(sentence, kind) if drawn and len(forms) <= _LONGEST_DRAWN else (None, None)
    focus = (columns[start], columns[end - 1]) if columns else (start, end - 1)
    return Example(text.id_of(sentence), " ".join([*left, ""]), " ".join(words), " ".join(["", *right]), focus, sketch)
