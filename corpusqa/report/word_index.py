"""The data behind the page's word search. It is compressed, and unpacked only when someone types."""

from __future__ import annotations

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import numpy as np

from corpusqa.ambiguity.examples import Example, examples_at, first_words
from corpusqa.ambiguity.profile import Profile
from corpusqa.figures import interval, layer_name, percent, plural
from corpusqa.model import fold
from corpusqa.report.findings import grade
from corpusqa.stats.estimates import Estimate

if TYPE_CHECKING:
    from corpusqa.judging.scoring import Score

_MOST_READINGS = 250_000
_EXAMPLES = {"pos": 240, "lemma": 60, "morph": 60}
_FIELDS = ("form", "pos", "lemma", "morph")


class WordIndex:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        readings = self.readings = profile.corpus.lexicon.readings
        self.weights = profile.counts[readings.analysis] * readings.share
        forms = readings.columns["form"].codes
        frequency = np.bincount(forms, self.weights)[forms]
        # A very large corpus loses its rarest forms, each one whole.
        self.rarer = float(np.sort(frequency)[-_MOST_READINGS - 1]) if len(forms) > _MOST_READINGS else 0
        self.rows = np.flatnonzero((self.weights > 0) & (frequency > self.rarer))
        self.examples = self._examples()

    def _examples(self) -> dict[str, list[tuple[str, Example]]]:
        """A line for each value of the forms that took most deciding."""
        chosen: list[int] = []
        for layer, most in _EXAMPLES.items():
            ambiguity = self.profile.layers[layer]
            starts = ambiguity.spread.starts
            rows = [
                row for at in ambiguity.ranked[:most] for row in ambiguity.spread.rows[starts[at] : starts[at + 1]][:4]
            ]
            chosen += rows[:most]
        analyses = self.readings.analysis[chosen]
        first = first_words(self.profile.corpus, analyses, self.profile.mask)
        wanted = {first[analysis]: row for analysis, row in zip(analyses.tolist(), chosen, strict=True)}
        lines, columns = examples_at(self.profile.corpus, wanted), self.readings.columns
        examples = defaultdict(list)
        for position, row in wanted.items():
            examples[columns["form"][row]].append((columns["pos"][row], lines[position]))
        return examples

    def packed(self, scores: list[Score], headline: dict[str, Score | None]) -> Callable[[], str]:
        """Base64 of zlib of: a length, that much JSON, then four columns of codes and one of counts."""
        # Compacted, since words outside the selection must not reach the page.
        columns = [self.readings.columns[name].take(self.rows).compact() for name in _FIELDS]
        header = {
            "values": ["\0".join(column.values) for column in columns],
            "rows": len(self.rows),
            "rarer": self.rarer,
            "names": self.profile.corpus.scheme.names,
            "examples": {form: [(pos, *line[:4]) for pos, line in lines] for form, lines in self.examples.items()},
            "judged": _judged(scores),
            "reliability": {layer: _reliability(score) for layer, score in headline.items() if score},
        }
        text = json.dumps(header, ensure_ascii=False, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        arrays = [*(column.codes.astype("<i4") for column in columns), self.weights[self.rows].astype("<f4")]
        data = b"".join([len(text).to_bytes(4, "little"), text, *(array.tobytes() for array in arrays)])
        compressor = ThreadPoolExecutor(1)
        compressed = compressor.submit(zlib.compress, data, 1)  # While the page is filled in.
        compressor.shutdown(wait=False)
        return lambda: base64.b64encode(compressed.result()).decode()


def _spoken(estimate: Estimate | None) -> list[str] | None:
    if estimate is None:
        return None
    detail = f"{interval(estimate)}, {plural(estimate.n, 'case')}" + ": too few to rely on" * estimate.too_few
    return [percent(estimate.estimate), detail, grade(estimate)]


def _reliability(score: Score) -> dict[str, Any]:
    return {
        "name": layer_name(score.basis.question.layer),
        "labels": {label: _spoken(each.precision) for label, each in score.by_label.items() if each.precision},
    }


def _judged(scores: list[Score]) -> dict[str, list[list[str]]]:
    judged: defaultdict[str, dict[tuple[str, int], list[str]]] = defaultdict(dict)
    for score in scores:
        layer = layer_name(score.basis.question.layer)
        for case, outcome, accepted in score.outcomes:
            if outcome != "skipped":
                values = " or ".join(case.offered), " or ".join(accepted)
                line = [layer, outcome, *values, *case.context.around(case.word - 1, 7), case.sentence]
                judged[fold(case.form)].setdefault((layer, case.position), line)
    return {form: list(lines.values()) for form, lines in judged.items()}
