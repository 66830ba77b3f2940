"""What form and part of speech already fix, and so earns the annotation no credit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from corpusqa.core.model import CHOICE, NO_FEATURES, choices
from corpusqa.formats.values import Memo
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.layer_facts import form_and_pos
from corpusqa.judging.question import Question
from corpusqa.store.corpus.file import CorpusFile

_LACKING = (NO_FEATURES,)


class Credit:
    """By the corpus's own evidence: the values that it gives each case's form under the same PoS."""

    def __init__(self, corpus: CorpusFile, question: Question, cases: Sequence[Case]) -> None:
        self.question, self.scheme = question, corpus.scheme
        self._features = Memo(corpus.scheme.all_features)
        lexicon, groups = corpus.lexicon, form_and_pos(corpus.lexicon)
        self._groups = {}
        for case in sorted(cases, key=lambda case: case.position):
            chunk = corpus.locate(case.position)[0]
            analysis = chunk.column("words", "analysis")[case.position - chunk.first_word]
            self._groups[case.position] = int(groups[analysis])
        rows = np.flatnonzero(np.isin(groups, list(self._groups.values())))
        values = lexicon.columns[question.kind.column].take(rows).tolist()
        self._values: defaultdict[int, set[str]] = defaultdict(set)
        for group, value in zip(groups[rows].tolist(), values, strict=True):
            self._values[group].update(choices(value))

    def is_open(self, case: Case, feature: str = "") -> bool:
        """In one feature, or in the layer that is judged."""
        values, feature = self._values[self._groups[case.position]], feature or self.question.feature
        if feature:
            return len({option for value in values for option in self._features[value].get(feature, _LACKING)}) > 1
        return len({option for value in values for option in self.scheme.options(self.question.layer, value)}) > 1

    def features(self, case: Case, accepted: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...], tuple[str, ...]]]:
        """Each feature that the word has or deserves, with the values offered and those accepted."""
        if feature := self.question.feature:
            if case.offered != _LACKING or accepted != _LACKING:
                yield feature, case.offered, accepted
            return
        given, right = (self._features[CHOICE.join(values)] for values in (case.offered, accepted))
        for name in given | right:
            yield name, given.get(name, _LACKING), right.get(name, _LACKING)
