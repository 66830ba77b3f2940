"""The data behind the page's word search. It is compressed, and unpacked only when someone types."""

from __future__ import annotations

import base64
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from corpusqa.ambiguity.contractions import contractions, written_as_one
from corpusqa.ambiguity.examples import ExampleLine, examples_at, first_words
from corpusqa.ambiguity.profile import Profile
from corpusqa.core.collector import no_collection
from corpusqa.present.cells import ESTIMATE
from corpusqa.present.grades import TONES
from corpusqa.present.renderers.direction import direction
from corpusqa.stats.figures import layer_name
from corpusqa.stats.verdicts import VERDICT_NAMES
from corpusqa.store.corpus import metadata

if TYPE_CHECKING:
    from corpusqa.judging.kinds.kind import Kind
    from corpusqa.judging.outcomes import Outcome
    from corpusqa.judging.scoring.score import Score

_MOST_READINGS = 250_000
_MOST_BYTES = 4_500_000  # Compressed. With base64 and the rest of the page, that stays under 10 MB.
_MOST_WRONG, _WRONG_OF_A_FORM = 1_000, 3  # Lines of each layer.
_CONTRACTIONS_WITH_EXAMPLE = 60
_WORDS_AROUND = 7
_EXAMPLES = {"pos": 240, "lemma": 60, "morph": 60}
_VALUES_OF_A_FORM = 4
_FIELDS = ("form", "pos", "lemma", "morph")


class WordIndex:
    @no_collection()
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        readings = self.readings = profile.corpus.lexicon.readings
        self.weights = (profile.counts[readings.analysis] * readings.share).astype(np.float32)  # As the page has them.
        forms = readings.columns["form"].codes
        self.frequency = np.bincount(forms, self.weights).astype(np.float32)[forms] * (self.weights > 0)
        self.examples = self._examples()
        self.contractions = contractions(profile.corpus, profile.selection)

    def _examples(self) -> dict[str, list[tuple[str, ExampleLine]]]:
        """A line for each value of the forms that took most deciding."""
        chosen: list[int] = []
        for layer, most in _EXAMPLES.items():
            ambiguity = self.profile.layers[layer]
            spread = ambiguity.spread
            of_forms = (spread.rows[spread.starts[at] : spread.starts[at + 1]] for at in ambiguity.ranked[:most])
            chosen += [row for rows in of_forms for row in rows[:_VALUES_OF_A_FORM]][:most]
        analyses = self.readings.analysis[chosen]
        first = first_words(self.profile.corpus, analyses, self.profile.selection)
        wanted = {first[analysis]: row for analysis, row in zip(analyses.tolist(), chosen, strict=True)}
        lines, columns = examples_at(self.profile.corpus, wanted), self.readings.columns
        examples = defaultdict(list)
        for position, row in wanted.items():
            examples[columns["form"][row]].append((columns["pos"][row], lines[position]))
        return examples

    @no_collection()
    def packed(self, scores: list[Score], headline: dict[str, Score | None]) -> str:
        """Base64 of zlib of: a length, that much JSON, the values of four columns, their codes, and the counts."""
        lexicon = self.profile.corpus.lexicon
        about = {
            "isTurkish": lexicon.is_turkish,
            "names": self.profile.corpus.scheme.names,
            "part": metadata.describe(self.profile.only),
            "examples": {
                form: [(pos, _line(*line[:4])) for pos, line in lines] for form, lines in self.examples.items()
            },
            "tags": _verdicts_on_tags(headline.get("pos")),
        }
        judged, most = _JudgedForms(scores, lexicon.fold), min(_MOST_READINGS, int(np.count_nonzero(self.frequency)))
        while True:
            data = zlib.compress(self._data(most, about, judged), 1)
            if len(data) <= _MOST_BYTES or not most:
                return base64.b64encode(data).decode()
            most = int(most * 0.9 * _MOST_BYTES / len(data))

    def _data(self, most: int, about: dict[str, Any], judged: _JudgedForms) -> bytes:
        """A very large corpus loses its rarest forms, each one whole."""
        rarer = float(np.partition(self.frequency, -most - 1)[-most - 1]) if len(self.frequency) > most else 0
        rows = np.flatnonzero(self.frequency > rarer)
        # Compacted, since words outside the selection must not reach the page.
        columns = [self.readings.columns[name].take(rows).compact() for name in _FIELDS]
        values = ["\0".join(column.values).encode() for column in columns]  # JSON would take six bytes for each zero.
        header = about | {"sizes": list(map(len, values)), "rows": len(rows), "rarer": rarer}
        header["judged"] = (
            {form: judged.words[form] for form in columns[0].values if form in judged.words} if judged.words else {}
        )
        header |= self._contractions(rarer, judged.contractions)
        text = json.dumps(header, ensure_ascii=False, separators=(",", ":")).encode()
        arrays = [*(column.codes.astype("<i4") for column in columns), self.weights[rows].astype("<f4")]
        return b"".join([len(text).to_bytes(4, "little"), text, *values, *map(_byte_by_byte, arrays)])

    def _contractions(self, rarer: float, judged: dict[str, Any]) -> dict[str, Any]:
        """Each split is its count, then its words as places in `parts`."""
        totals = Counter({form: sum(split.times for split in splits) for form, splits in self.contractions.items()})
        kept = {form: self.contractions[form] for form, total in totals.items() if total > rarer}
        places: defaultdict[int, int] = defaultdict(count().__next__)
        splits = {
            form: [(split.times, *map(places.__getitem__, split.analyses)) for split in found]
            for form, found in kept.items()
        }
        lexicon, analyses = self.profile.corpus.lexicon, np.array(list(places), np.int64)
        columns = [lexicon.folded, *(lexicon.columns[name] for name in _FIELDS[1:])]
        commonest = [form for form, _ in totals.most_common(_CONTRACTIONS_WITH_EXAMPLE) if form in kept]
        lines = examples_at(self.profile.corpus, [kept[form][0].position for form in commonest])
        return {
            "contractions": splits,
            "parts": [column.take(analyses).tolist() for column in columns],
            "contractionExamples": {form: _line(*lines[kept[form][0].position][:4]) for form in commonest},
            "contractionsJudged": {form: found for form, found in judged.items() if form in kept},
        }


def _byte_by_byte(numbers: NDArray[Any]) -> bytes:
    """The first byte of every number, then the second and so on. Like bytes together compress better, and sooner."""
    return numbers.view(np.uint8).reshape(-1, 4).T.tobytes()


def _line(left: str, word: str, right: str, sentence: str) -> tuple[str, ...]:
    return left, word, right, sentence, direction(left, word, right)


def _verdicts_on_tags(score: Score | None) -> dict[str, dict[str, Any]]:
    """The same verdicts as the summary gives."""
    if not score:
        return {}
    return {
        tag: {
            "verdict": VERDICT_NAMES[figures.verdict],
            "tone": TONES[figures.verdict],
            "figures": [found and ESTIMATE.on_page(found)[:2] for found in figures],
        }
        for tag, figures in score.by_label.items()
    }


class _JudgedForms:
    """For each form and layer, how its cases came out, and a few that were wrong."""

    def __init__(self, scores: list[Score], fold: Callable[[str], str]) -> None:
        self.words: dict[str, dict[str, Any]] = {}
        self.contractions: dict[str, dict[str, Any]] = {}  # The cases of their words.
        self._lines = Counter[str]()
        seen = set()
        for score in (score for score in scores if score.leads_with_accuracy):
            kind = score.basis.question.kind
            for judged in score.outcomes:
                case = judged.case
                if judged.outcome == "skipped" or (kind.layer, case.position) in seen:
                    continue
                seen.add((kind.layer, case.position))
                self._add(self.words.setdefault(fold(case.form), {}), kind, judged)
                if written := written_as_one(case.context, case.word - 1):
                    self._add(self.contractions.setdefault(fold(written), {}), kind, judged)

    def _add(self, of_form: dict[str, Any], kind: Kind, judged: Outcome) -> None:
        layer, case = layer_name(kind.layer), judged.case
        if layer not in of_form:
            of_form[layer] = {"outcomes": Counter(), "wrong": []}
        of_form[layer]["outcomes"][judged.outcome] += 1
        wrong = of_form[layer]["wrong"]
        if judged.outcome == "wrong" and len(wrong) < _WRONG_OF_A_FORM and self._lines[layer] < _MOST_WRONG:
            offered, accepted = (
                kind.against(case, case.offered, judged.accepted),
                kind.against(case, judged.accepted, case.offered),
            )
            line = _line(*case.context.around(case.word - 1, _WORDS_AROUND), case.sentence)
            wrong.append([case.form, offered, accepted, line])
            self._lines[layer] += 1
