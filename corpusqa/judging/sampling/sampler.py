"""Draws words from a population."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.question import Question
from corpusqa.judging.sampling.by_group import GroupCensus
from corpusqa.judging.sampling.first_phase import FEWEST_CASES, MOST_MODEL_CASES, WORDS
from corpusqa.judging.sampling.freezing import frozen
from corpusqa.judging.sampling.guide import ModelGuide
from corpusqa.judging.sampling.population import CHOOSE, Census, Population, stratify
from corpusqa.judging.sampling.selection import WordSelection
from corpusqa.judging.sampling.supplement import draw_supplement, seed_for
from corpusqa.judging.strata import Stratum, graded
from corpusqa.stats.draws import allocate, random_keys, smallest
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.model.design import DRAWS_PER_STRATUM, FEWEST_WORDS, MOST_STRATA

_ORDER, _CHOOSE_TYPE = 1, 2
MOST_CASES = 500_000


def draw(population: Population, n: int, seed: int, taken: Sequence[int] | None = None) -> list[tuple[int, int]]:
    """The position and stratum of `n` words, in random order. Over forms, one word from each of `n` forms."""
    sizes = [stratum.size for stratum in population.strata]
    chosen = []
    for words, count in zip(population.members, allocate(n, sizes, population.rates, taken), strict=True):
        keys = random_keys(words, seed, CHOOSE)
        if population.forms is not None:
            order = np.argsort(keys)
            types, first = np.unique(population.forms[order], return_index=True)
            words, keys = words[order[first]], random_keys(types, seed, _CHOOSE_TYPE)
        chosen.append(words[smallest(keys, count)])
    positions = np.concatenate(chosen)
    strata = np.repeat(np.arange(len(chosen)), list(map(len, chosen)))
    order = np.argsort(random_keys(positions, seed, _ORDER))
    return list(zip(positions[order].tolist(), strata[order].tolist(), strict=True))


class Sampler:
    """Draws from one corpus. Get it from `corpus.kept(Sampler)`, so that a second sample is quick."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self.corpus, self.topics = corpus, corpus.kept(Topics)

    def census(self, question: Question, seed: int | None = None, n: int | None = None) -> Census:
        """Given a seed and `n`, it holds only the words that such a draw can reach."""
        return Census(WordSelection(question, self.topics), question, seed=seed, n=n)

    def _in_groups(self, question: Question, n: int | None, seed: int, *, first: bool = True) -> Iterator[Population]:
        """The ways to divide the groups, the best first. A top-up keeps the model, however large the sample grows."""
        census = GroupCensus(WordSelection(question, self.topics), question, seed=seed, n=_reach(n))
        most = census.sizes.total() // 4 if census.is_scored_in_full else MOST_MODEL_CASES
        fits = not first or (n is not None and n <= most)
        if fits and question.design == "risk" and self.corpus.words >= FEWEST_WORDS:
            yield from filter(None, [census.by_model(ModelGuide(self.corpus, question, seed, is_first=first).real)])
        yield census.by_forms()

    def plan(self, question: Question, n: int | None, seed: int) -> Population:
        """The best strata for `n` draws."""
        if question.is_in_groups:
            return next(self._in_groups(question, n, seed))
        census = self.census(question, seed, _reach(n))
        size = census.sizes.total()
        fits = n is not None and FEWEST_CASES <= n <= (size // 4 if size <= WORDS else MOST_MODEL_CASES)
        if fits and question.suits_model and self.corpus.words >= FEWEST_WORDS:
            guide = ModelGuide(self.corpus, question, seed, is_first=True)
            return stratify(chain(census.by_model(seed, guide.chances, [n or 0]), census.divisions()), n)
        return stratify(census.divisions(), n)

    def draw(self, question: Question, n: int | None, seed: int) -> tuple[list[Stratum], list[Case]]:
        """Without `n`, every word of the population is taken."""
        if not 0 <= seed < 1 << 63:
            raise CorpusqaError(f"The seed {seed} is negative or too large.", "Give a whole number, such as 1.")
        population = self.plan(question, n, seed)
        size = sum(stratum.size for stratum in population.strata)
        return population.strata, self._cases(question, population, n=size if n is None else n, seed=seed, old=[])

    def population(
        self, question: Question, strata: list[Stratum], seed: int | None = None, n: int | None = None
    ) -> Population | None:
        """The words of a stored sample's strata. None if those were made in a way that cannot be repeated."""
        if question.is_in_groups:
            divisions = self._in_groups(question, n, seed or 0, first=False)
            return next((population for population in divisions if population.strata == strata), None)
        census = self.census(question, seed if n else None, n)
        # The model's strata depend on how many cases were first drawn, which only their number now tells.
        chances, sizes = ModelGuide(self.corpus, question, seed or 0, is_first=False).chances, planned_sizes(question)
        found = census.by_model(seed or 0, chances, sizes) if graded(strata) else census.divisions()
        return next((population for population in found if population.strata == strata), None)

    def top_up(self, question: Question, strata: list[Stratum], cases: list[Case], *, n: int, seed: int) -> list[Case]:
        """The next `n` words of the same draw, from the same strata."""
        is_of_first_phase = graded(strata) and sum(stratum.size for stratum in strata) > WORDS
        if (is_of_first_phase or any(stratum.scored < 1 for stratum in strata)) and n + len(cases) > MOST_MODEL_CASES:
            cause = (
                f"In so large a corpus, a sample that the model stratified grows to {MOST_MODEL_CASES:,} cases at most."
            )
            raise CorpusqaError(cause, "Add fewer, or draw a larger sample anew.")
        if len(cases) >= sum(stratum.size for stratum in strata):
            raise CorpusqaError(f"The sample already holds all the {question.population}.", "There is nothing to add.")
        population = self.population(question, strata, seed=seed, n=_reach(n + len(cases)))
        if population and _gives(population, cases, seed):
            return self._cases(question, population, n=n, seed=seed, old=cases)
        if not graded(strata):
            raise CorpusqaError(
                "This sample's strata were made in another way, so it cannot grow.",
                "Draw a new one. The report pools the two.",
            )
        _check_size(n, len(cases), strata)
        seed = seed_for(seed)
        population = self.census(question, seed, _reach(n + len(cases))).without_model()
        words = draw_supplement(population, strata, cases, n=n, seed=seed)
        order = np.argsort(random_keys(np.array([position for position, _ in words]), seed, _ORDER))
        return self.freeze(question, [words[at] for at in order])

    def _cases(self, question: Question, population: Population, *, n: int, seed: int, old: list[Case]) -> list[Case]:
        _check_size(n, len(old), population.strata)
        taken = Counter(case.stratum for case in old)
        drawn = draw(population, n + len(old), seed, [taken[at] for at in range(len(population.strata))])
        present = {case.position for case in old}
        return self.freeze(question, [word for word in drawn if word[0] not in present])

    def freeze(self, question: Question, drawn: Sequence[tuple[int, int]]) -> list[Case]:
        """The cases of one layer, for words given by position and stratum."""
        return frozen(self.topics.of(question), drawn)


def _check_size(n: int, present: int, strata: Sequence[Stratum]) -> None:
    if n < 1 or min(n + present, sum(stratum.size for stratum in strata)) > MOST_CASES:
        raise CorpusqaError(f"A sample holds from 1 to {MOST_CASES:,} cases.", "Give another number with --n.")


def _gives(population: Population, cases: list[Case], seed: int) -> bool:
    """Whether these cases are its draw. Strata of the same names and sizes may still hold other words."""
    taken = Counter(case.stratum for case in cases)
    again = draw(population, len(cases), seed, [taken[at] for at in range(len(population.strata))])
    return set(again) == {(case.position, case.stratum) for case in cases}


def planned_sizes(question: Question) -> range:
    """A size of sample for each number of strata that the model can make."""
    step = DRAWS_PER_STRATUM * (4 if question.labels else 1)
    return range(step, step * MOST_STRATA + 1, step)


def _reach(n: int | None) -> int:
    """How many words of one stratum a draw may take. One more than a sample holds shows that it would be too large."""
    return MOST_CASES + 1 if n is None else max(min(n, MOST_CASES + 1), 1)
