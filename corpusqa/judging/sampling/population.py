"""The words that a question is about, divided into strata."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, distinct_numbers
from corpusqa.judging.kinds.layer_facts import MINORITY
from corpusqa.judging.kinds.layer_topic import LayerTopic
from corpusqa.judging.kinds.topic import Classifier
from corpusqa.judging.question import EVERY_WORD, Question
from corpusqa.judging.sampling.first_phase import FirstPhase, Graded, Guide
from corpusqa.judging.sampling.selection import FAR, INSIDE, NEAR, OUTSIDE, WordSelection
from corpusqa.judging.sampling.sentences import with_word_counts
from corpusqa.judging.strata import Role, Stratum
from corpusqa.stats.draws import MINIMUM_PER_STRATUM, random_keys, smallest
from corpusqa.store.corpus.file import Chunk, CorpusFile

CHOOSE = 0  # The purpose of the random keys that decide which words are drawn.
_NET_RATES = {NEAR: 6.0, FAR: 1.0}  # Within the net, which gets as many draws as the question's own words.
_NET_ROLES = {NEAR: Role.NEAR, FAR: Role.FAR}
_NET_NAMES = {NEAR: "in the net, with one of those forms", FAR: "the rest of the net"}
_OTHERS_NAMES = {NEAR: "other words with one of those forms", FAR: "the other words"}  # Beside labels.
_PARTS_KEPT = 8
Thin = Callable[[Ints], Ints]


@dataclass(frozen=True)
class Population:
    strata: list[Stratum]
    rates: list[float]
    members: list[Ints]  # For each stratum, its words, or at least those that a draw can reach.
    forms: Ints | None = None  # Those of the members, where forms are drawn and not words.


class _NewStratum(NamedTuple):
    """A stratum to be."""

    name: str
    classes: list[int]
    rate: float | None = 1.0  # None is by the square root of its size.
    role: Role = Role.PLAIN
    form: str | None = None
    label: str | None = None


def _all(rows: Ints) -> Ints:
    return rows


def first_words(seed: int, n: int, rows: Ints) -> Ints:
    return rows[smallest(random_keys(rows[:, 0], seed, CHOOSE), n)]


def _first_of_each_form(seed: int, rows: Ints) -> Ints:
    rows = rows[np.argsort(random_keys(rows[:, 0], seed, CHOOSE))]
    return rows[np.unique(rows[:, 1], return_index=True)[1]]


def _gather_in(classifier: Classifier, thin: Thin, chunk: Chunk) -> dict[int, tuple[int, Ints]]:
    """For each class, how many words it has, and the position and form of those that are kept."""
    classes = classifier(chunk)
    words = np.flatnonzero(classes != OUTSIDE)
    words = words[np.argsort(classes[words], kind="stable")]
    forms = chunk.corpus.lexicon.folded.codes[chunk.column("words", "analysis")[words]]
    present, firsts = np.unique(classes[words], return_index=True)
    parts = np.split(np.column_stack([words + chunk.first_word, forms]), firsts[1:])
    return {code: (len(rows), thin(rows)) for code, rows in zip(present.tolist(), parts, strict=False)}


class ClassMembers:
    """The size of each class, and those of its words that `thin` keeps."""

    def __init__(self, corpus: CorpusFile, classifier: Classifier, thin: Thin) -> None:
        self.sizes = Counter[int]()
        self._rows: defaultdict[int, list[Ints]] = defaultdict(list)
        for found in corpus.each_chunk(partial(_gather_in, classifier, thin)):
            for code, (size, rows) in found.items():
                self.sizes[code] += size
                parts = self._rows[code]
                parts.append(rows)
                if len(parts) > _PARTS_KEPT and sum(map(len, parts)) > 2 * len(parts[0]):
                    parts[:] = [thin(np.concatenate(parts))]

    def rows(self, classes: Iterable[int]) -> Ints:
        """Each word's position and form."""
        return np.concatenate([part for code in classes for part in self._rows[code]])


class Census:
    """One pass over the corpus. Given a seed and `n`, it keeps only the words that such a draw can reach."""

    def __init__(
        self, selection: WordSelection, question: Question, seed: int | None = None, n: int | None = None
    ) -> None:
        self.selection, self.question = selection, question
        thin: Thin = _all
        if seed is not None and question.over_types:
            thin = partial(_first_of_each_form, seed)
        elif seed is not None and n is not None:
            thin = partial(first_words, seed, n)
        self._found = ClassMembers(selection.topic.corpus, selection, thin)
        self.sizes = self._found.sizes
        self._check()

    def _check(self) -> None:
        question, width = self.question, len(self.selection.bands)
        inside = [code - INSIDE for code in self.sizes if code >= INSIDE]
        if absent_labels := [label for at, label in enumerate(question.labels) if at not in inside]:
            listing = f"corpusqa find '[]' --by {question.feature or question.layer}"
            hint = f"`{listing}` lists its values. For a label of another layer, give --layer."
            raise CorpusqaError(f"No word here has the {question.layer} {', '.join(absent_labels)}.", hint)
        wanted = set(map(self.selection.topic.corpus.lexicon.fold, question.forms))
        if wanted and (absent := wanted - {self.selection.forms[code // width] for code in inside}):
            hint = "Check the spelling with `corpusqa profile --form`, and give one form to each --form."
            raise CorpusqaError(f"There is nothing to judge for: {', '.join(sorted(absent))}.", hint)
        if not inside and question.where and not (question.audits_query and self.sizes):
            hint = "Try the query with `corpusqa find`. The word that is judged is the first, or that marked with @."
            raise CorpusqaError(f"The corpus has no {question.own_population}.", hint)
        if not self.sizes:
            cause = f"The corpus has no {question.population} in the layer {question.layer}."
            raise CorpusqaError(cause, "Choose another layer, or draw from all words.")
        if question.net not in ("", EVERY_WORD) and len(inside) == len(self.sizes):
            hint = "Widen the net, or leave it out. It takes the first word of each match, or that marked with @."
            raise CorpusqaError(f"The net {question.net} adds nothing to the {question.own_population}.", hint)

    def by_model(self, seed: int, guide: Guide, sizes: Iterable[int]) -> Iterator[Population]:
        """One for each size of sample. Aimed at labels, it grades the other words by how likely they deserve one."""
        labels = bool(self.question.labels)
        classes = [code for code in self.sizes if (code < INSIDE) == labels]
        if not classes:
            return
        phase = FirstPhase(self.selection, {code: self.sizes[code] for code in classes}, seed=seed, guide=guide)
        own = self._population(self._by_label(), net=False) if labels else Population([], [], [])
        for n in sizes:
            if found := phase.graded(n // 4 if labels else n):
                yield _joined(own, found)

    def without_model(self) -> Population:
        """As `by_model`, with all the words that the model would grade in one stratum."""
        labels = len(self.question.labels)
        classes = [code for code in self.sizes if (code < INSIDE) == bool(labels)]
        rate = max(labels, 1) / sum(self.sizes[code] for code in classes)
        return self._population([*self._by_label(), _NewStratum("all", classes, rate, role=Role.ALL)], net=False)

    def _by_label(self) -> Iterator[_NewStratum]:
        """Each gets as many draws as any other, however rare it is."""
        for code, label in enumerate(self.question.labels, start=INSIDE):
            yield _NewStratum(f"has {label}", [code], 1 / self.sizes[code], role=Role.LABEL, label=label)

    def divisions(self) -> Iterator[Population]:
        """The ways to divide the question's words by counts, the finest first."""
        topic, inside = self.selection.topic, sorted(code for code in self.sizes if code >= INSIDE)
        width = len(self.selection.bands)
        if self.question.labels:
            yield self._population(self._by_label())
            yield self._population([_NewStratum("all", sorted(self.sizes), role=Role.ALL)], net=False)
            return
        if self.selection.classifier:
            if self.question.forms and isinstance(topic, LayerTopic):
                yield self._population(self._by_form(inside))
            yield self._population(
                _NewStratum(name, [code for code in inside if (code - INSIDE) % width == at], rate, role=role)
                for at, (name, rate, role) in enumerate(self.selection.bands)
            )
        yield self._population(
            [_NewStratum("hits", inside) if self.question.audits_query else _NewStratum("all", inside, role=Role.ALL)]
        )

    def _by_form(self, inside: list[int]) -> Iterator[_NewStratum]:
        """Each form gets a figure of its own, so draws go by the square root of its size."""
        groups = defaultdict(list)
        for code in inside:
            form, risk = divmod(code - INSIDE, len(self.selection.bands))
            groups[form, risk == MINORITY].append(code)
        for (number, minority), classes in sorted(groups.items()):
            name = self.selection.forms[number]
            yield _NewStratum(f"{name}, {'minority' if minority else 'commonest'} value", classes, rate=None, form=name)

    def _population(self, own: Iterable[_NewStratum], net: bool = True) -> Population:
        groups = [group for group in own if group.classes]
        sizes = [sum(self.sizes[code] for code in group.classes) for group in groups]
        rates = [size**-0.5 if group.rate is None else group.rate for group, size in zip(groups, sizes, strict=True)]
        draws = float(np.dot(sizes, rates)) or 1.0
        others = {code: rate for code, rate in _NET_RATES.items() if net and code in self.sizes}
        scale = draws / (sum(rate * self.sizes[code] for code, rate in others.items()) or 1)
        for code, rate in others.items():
            name = _OTHERS_NAMES[code] if self.question.labels else _NET_NAMES[code]
            groups.append(_NewStratum(name, [code], role=_NET_ROLES[code]))
            sizes.append(self.sizes[code])
            rates.append(1.0 if self.question.design == "random" else rate * scale)
        rows = [self._found.rows(group.classes) for group in groups]
        forms = rows[0][:, 1] if self.question.over_types else None
        sizes = sizes if forms is None else [len(distinct_numbers(forms))]
        strata = [
            Stratum(group.name, size, role=group.role, form=group.form, label=group.label)
            for group, size in zip(groups, sizes, strict=True)
        ]
        if self.question.by_sentence:
            strata = with_word_counts(self.selection, strata, [group.classes for group in groups])
        return Population(strata, rates, [members[:, 0] for members in rows], forms)


def _joined(own: Population, others: Graded) -> Population:
    """The two get equally many draws."""
    scale = len(own.strata) / float(np.dot(others.sizes, others.rates)) or 1.0
    name = "risk of a missed label" if own.strata else "risk"
    strata = [
        Stratum(f"{name} {at} of {len(others.sizes)}{remark}", size, Role.GRADED)
        for at, (size, remark) in enumerate(zip(others.sizes, others.remarks, strict=True), start=1)
    ]
    rates = [rate * scale for rate in others.rates]
    return Population(own.strata + strata, own.rates + rates, own.members + others.members)


def stratify(divisions: Iterable[Population], n: int | None) -> Population:
    """The finest division in which `n` draws reach every stratum."""
    for division in divisions:
        if n is None or n >= sum(min(stratum.size, MINIMUM_PER_STRATUM) for stratum in division.strata):
            break
    return division
