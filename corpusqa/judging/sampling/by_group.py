"""The strata of a query's audit that compares groups, such as genres: each group's hits, and its net by grades."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Floats, Ints
from corpusqa.judging.question import Question
from corpusqa.judging.sampling.first_phase import WORDS, sentences_in_phase
from corpusqa.judging.sampling.population import ClassMembers, Population, first_words
from corpusqa.judging.sampling.selection import FAR, INSIDE, NEAR, OUTSIDE, WordSelection
from corpusqa.judging.strata import Group, Role, Stratum
from corpusqa.query.rates import PartCounts, Rate, counted_in, rates_of
from corpusqa.stats.real_cases import MISSES_PER_HIT
from corpusqa.store.corpus import metadata, scales
from corpusqa.store.corpus.file import Chunk

MOST_GROUPS = 20
# The chance that each word is a real case: of words of the net, given some hits; or of hits, given None.
RealGuide = Callable[[Ints, Ints | None], Floats | None]

_CLASSES = 3  # In each group: NEAR, FAR and INSIDE.
_NET_GRADES, _HIT_GRADES = 6, 3
_WORDS_SCORED = 2 * WORDS
_HITS_SHOWN_TO_MODEL = 2000
_EXPECTED_OF_HITS, _SUREST_OF_HITS = 0.75, 0.96
_MOST_EXPECTED, _LEAST_EXPECTED = 0.6, 1e-9  # In the net.
_TEMPER = 0.9  # The model is a little too sure.
_LEAST_NEW_FORMS, _FEW_NEW_FORMS = 0.02, 0.1


class _GroupPart(NamedTuple):
    """A stratum to be. Its group and its role say the rest."""

    name: str
    role: Role
    size: int
    expected: float
    members: Ints
    scored: float = 1


class _Classes:
    """Picklable. Called with a chunk, it gives each word's group and class as one number."""

    def __init__(self, selection: WordSelection, key: str, groups: list[str]) -> None:
        self.selection, self.key, self.numbers = selection, key, {name: at for at, name in enumerate(groups)}

    def __call__(self, chunk: Chunk) -> Ints:
        classes = self.selection(chunk)
        groups = metadata.column_in(chunk, self.key).numbers(lambda name: self.numbers.get(name, -1))
        return np.where(classes == OUTSIDE, OUTSIDE, _of_words(chunk, groups) * _CLASSES + classes)


class GroupCensus:
    """It keeps only the words that a draw of `n` with this seed can reach."""

    def __init__(self, selection: WordSelection, question: Question, *, seed: int, n: int) -> None:
        corpus = selection.topic.corpus
        counted = list(corpus.each_chunk(partial(_count_hits, selection, question.split)))
        self.groups = _groups(question, rates_of(corpus, [counts.by_part for counts in counted]))
        self._corpus, self._seed, self._is_uniform = corpus, seed, question.design == "random"
        self._classes = _Classes(selection, question.split, [group.name for group in self.groups])
        self._found = ClassMembers(corpus, self._classes, partial(first_words, seed, n))
        self.sizes = self._found.sizes
        self._hits = sum(group.hits for group in self.groups)
        self._spread_hits = np.concatenate([counts.some_hits for counts in counted])
        self._to_score = sum((counts.to_score for counts in counted), Counter[str]())
        # Good and Turing: further cases have a new form about as often as a hit's form is found only once.
        forms = sum((counts.forms for counts in counted), Counter[int]())
        self._new_forms = max(list(forms.values()).count(1) / self._hits, _LEAST_NEW_FORMS)

    @property
    def is_scored_in_full(self) -> bool:
        return self._to_score.total() <= _WORDS_SCORED

    def by_forms(self) -> Population:
        """The net is divided by whether a word has the form of some hit."""
        kinds = (
            (NEAR, "other words with the form of a hit", Role.NEAR, max(1 - self._new_forms, _LEAST_NEW_FORMS)),
            (FAR, "the rest of the net", Role.FAR, self._new_forms),
        )
        parts = list(map(self._ungraded_hits, range(len(self.groups))))
        for kind, name, role, share in kinds:
            sizes = np.array([self.sizes[at * _CLASSES + kind] for at in range(len(self.groups))])
            # Misses may go with a group's words, or with its hits. This is half way between the two.
            weights = np.sqrt([group.rate for group in self.groups])
            expected = weights * MISSES_PER_HIT * self._hits * share / (weights @ sizes or 1)
            for at in np.flatnonzero(sizes).tolist():
                parts[at].append(_GroupPart(name, role, int(sizes[at]), expected[at], self._members(at, kind)))
        return self._population(parts)

    def by_model(self, guide: RealGuide) -> Population | None:
        """None where the model has nothing to say, or would see too few of the words that matter."""
        if self.sizes.total() == self._hits or (self._new_forms < _FEW_NEW_FORMS and not self.is_scored_in_full):
            return None
        count = len(self.groups)
        quota = _WORDS_SCORED / (1 if self.is_scored_in_full else count)
        shares = np.array([min(quota / (self._to_score[group.name] or 1), 1) for group in self.groups])
        phase = np.concatenate(list(self._corpus.each_chunk(partial(_in_phase, self._classes, shares, self._seed))))
        is_hit = phase[:, 1] % _CLASSES == INSIDE
        nets = self._graded_nets(guide, *phase[~is_hit].T)
        if nets is None:
            return None
        # A part of a large corpus may hold too few hits to stand for the rest.
        hits = self._graded_hits(guide, *phase[is_hit].T) if self.is_scored_in_full else None
        hits = hits or list(map(self._ungraded_hits, range(count)))
        return self._population([own + net for own, net in zip(hits, nets, strict=True)])

    def _ungraded_hits(self, group: int) -> list[_GroupPart]:
        hits = self.groups[group].hits
        return [_GroupPart("hits", Role.PLAIN, hits, _EXPECTED_OF_HITS, self._members(group, INSIDE))] if hits else []

    def _graded_hits(self, guide: RealGuide, words: Ints, classes: Ints) -> list[list[_GroupPart]] | None:
        if (chances := guide(words, None)) is None:
            return None
        expected, groups = np.clip(chances, 1 - _SUREST_OF_HITS, _SUREST_OF_HITS), classes // _CLASSES
        return [
            list(_graded(Role.PLAIN, words[groups == at], expected[groups == at], size=group.hits))
            for at, group in enumerate(self.groups)
        ]

    def _graded_nets(self, guide: RealGuide, words: Ints, classes: Ints) -> list[list[_GroupPart]] | None:
        groups, count = classes // _CLASSES, len(self.groups)
        sizes = [self.sizes[at * _CLASSES + NEAR] + self.sizes[at * _CLASSES + FAR] for at in range(count)]
        in_phase = np.bincount(groups, minlength=count)
        every = -(-len(self._spread_hits) // _HITS_SHOWN_TO_MODEL)
        if np.any(sizes, where=in_phase == 0) or (chances := guide(words, self._spread_hits[::every])) is None:
            return None
        stands_for = (sizes / np.maximum(in_phase, 1))[groups]
        expected = self._expected(chances, stands_for=stands_for, is_far=classes % _CLASSES == FAR)
        return [
            list(_graded(Role.GRADED_NET, words[groups == at], expected[groups == at], size=size))
            for at, size in enumerate(sizes)
        ]

    def _expected(self, chances: Floats, *, stands_for: Floats, is_far: Ints) -> Floats:
        """The model knows labels, and not words. Of a query about few forms, few misses have another form."""
        weights = np.maximum(chances.astype(np.float64), _LEAST_EXPECTED) ** _TEMPER
        far, near = (weights * is_far) @ stands_for, (weights * ~is_far) @ stands_for
        most_far = 2 * self._new_forms
        if near and far / (far + near) > most_far:
            weights = np.where(is_far, weights * most_far / (1 - most_far) * near / far, weights)
        return np.clip(weights * MISSES_PER_HIT * self._hits / (weights @ stands_for), 0, _MOST_EXPECTED)

    def _members(self, group: int, kind: int) -> Ints:
        return self._found.rows([group * _CLASSES + kind])[:, 0]

    def _population(self, of_groups: list[list[_GroupPart]]) -> Population:
        """Each group gets as many draws as any other."""
        population = Population([], [], [])
        for group, parts in zip(self.groups, of_groups, strict=True):
            if not parts:  # A narrow net may have no word in a group that has no hit.
                parts = [_GroupPart("hits", Role.PLAIN, 0, _EXPECTED_OF_HITS, np.zeros(0, np.int64))]
            # Rounded, so that a top-up finds the same strata again.
            expected = [float(f"{np.clip(part.expected, _LEAST_EXPECTED, _SUREST_OF_HITS):.3g}") for part in parts]
            rates = np.array([_rate(part.role, np.array(part.expected).clip(max=_SUREST_OF_HITS)) for part in parts])
            if self._is_uniform:
                rates[:] = 1
            population.rates.extend((rates / (rates @ [part.size for part in parts] or 1)).tolist())
            population.members.extend(part.members for part in parts)
            population.strata.extend(
                Stratum(part.name, part.size, part.role, group=group, expected=share, scored=part.scored)
                for part, share in zip(parts, expected, strict=True)
            )
        return population


def _rate(role: Role, expected: Floats) -> Floats:
    """How often a word is drawn. Hits go by Neyman's rule. A higher power than his finds more misses in the net."""
    variance = expected * (1 - expected)
    return np.asarray(0.65 * np.sqrt(variance) if role == Role.PLAIN else variance**0.8)


def _graded(role: Role, words: Ints, expected: Floats, *, size: int) -> Iterator[_GroupPart]:
    """One group's hits or its net, in grades that get about equally many draws, the likeliest real cases first."""
    if not size:
        return
    noun, grades = ("hits", _HIT_GRADES) if role == Role.PLAIN else ("possible misses", _NET_GRADES)
    order = np.argsort(-expected, kind="stable")
    sums = np.cumsum(_rate(role, expected[order]))
    ends = np.unique(np.append(sums.searchsorted(sums[-1] * np.arange(1, grades) / grades) + 1, len(words)))
    sizes = np.diff(np.append(0, ends * size // len(words))).tolist()
    for number, (rows, own_size) in enumerate(zip(np.split(order, ends[:-1]), sizes, strict=True), start=1):
        name = f"{noun}, grade {number} of {len(sizes)}"
        # The last grade has most of the words, and with them any misses that the model cannot see.
        own_role = Role.FAR if role == Role.GRADED_NET and 1 < number == len(sizes) else role
        yield _GroupPart(name, own_role, own_size, expected[rows].mean(), words[rows], scored=len(words) / size)


class _CountedHits(NamedTuple):
    by_part: PartCounts
    forms: Counter[int]  # Of the hits.
    some_hits: Ints
    to_score: Counter[str]  # For each group, the words of its sentences that have a hit or a word of the net.


def _count_hits(selection: WordSelection, key: str, chunk: Chunk) -> _CountedHits:
    classes, lengths, parts = selection(chunk), chunk.column("sentences", "length"), metadata.column_in(chunk, key)
    hits = np.flatnonzero(classes == INSIDE)
    forms = chunk.corpus.lexicon.folded.codes[chunk.column("words", "analysis")[hits]]
    has_case = np.logical_or.reduceat(classes != OUTSIDE, chunk.starts[:-1])
    return _CountedHits(
        counted_in(chunk, parts, hits=hits, words=lengths * metadata.select_in(chunk, selection.only)),
        forms=Counter(forms.tolist()),
        some_hits=hits[:: len(hits) // _HITS_SHOWN_TO_MODEL + 1] + chunk.first_word,
        to_score=Counter(parts.totals(lengths * has_case)),
    )


def _groups(question: Question, rates: dict[str, Rate]) -> list[Group]:
    key = question.split
    if not any(rate.share.hits for rate in rates.values()):
        raise CorpusqaError(f"The corpus has no {question.own_population}.", "Try the query with `corpusqa find`.")
    if key and len(rates) < 2:
        hint = "Choose another key. `corpusqa find '[]' --by KEY` lists a key's values."
        raise CorpusqaError(f"All these words have the same {key}, so there is nothing to compare.", hint)
    if len(rates) > MOST_GROUPS:
        hint = f"Keep to some with --only {key}=A --only {key}=B, or bin numbers and dates, as in --split year/decade."
        raise CorpusqaError(f"{key} has {len(rates):,} values, and a sample compares {MOST_GROUPS} at most.", hint)
    return [
        Group(name, words=int(rates[name].share.n), hits=int(rates[name].share.hits), spread=rates[name].spread)
        for name in sorted(rates, key=scales.sort_key)
    ]


def _in_phase(classes: _Classes, shares: Floats, seed: int, chunk: Chunk) -> Ints:
    """The position and class of the hits and the net's words, in each group's share of its sentences."""
    found = classes(chunk)
    is_chosen = _of_words(chunk, sentences_in_phase(chunk, seed)) <= shares[found // _CLASSES]
    words = np.flatnonzero(is_chosen & (found != OUTSIDE))
    return np.column_stack([words + chunk.first_word, found[words]])


def _of_words(chunk: Chunk, of_sentences: Ints | Floats) -> Ints:
    return np.repeat(of_sentences, chunk.column("sentences", "length"))
