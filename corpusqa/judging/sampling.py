"""Draws words from a population, and freezes them as cases."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from corpusqa.anchors import anchor_of
from corpusqa.errors import CorpusqaError
from corpusqa.formats.values import Memo
from corpusqa.judging.concepts import Case, Question, Stratum
from corpusqa.judging.population import LayerFacts, Population, divisions, stratify
from corpusqa.model import Ints
from corpusqa.stats.draws import allocate, random_keys, smallest
from corpusqa.store import metadata
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.judgements import NewCase
from corpusqa.store.text_index import TextIndex

_CHOOSE, _ORDER, _CHOOSE_TYPE = range(3)
_MOST_RIVALS = 50
MOST_CASES = 500_000


def draw(
    population: Population, n: int, seed: int, taken: Sequence[int] | None = None, forms: Ints | None = None
) -> list[tuple[int, int]]:
    """The position and stratum of `n` words, in random order. With `forms`, one word from each of `n` forms."""
    sizes = [stratum.size for stratum in population.strata]
    chosen = []
    for words, count in zip(population.members, allocate(n, sizes, population.rates, taken), strict=True):
        keys = random_keys(words, seed, _CHOOSE)
        if forms is not None:
            order = np.argsort(keys)
            types, first = np.unique(forms[order], return_index=True)
            words, keys = words[order[first]], random_keys(types, seed, _CHOOSE_TYPE)
        chosen.append(words[smallest(keys, count)])
    positions = np.concatenate(chosen)
    strata = np.repeat(np.arange(len(chosen)), [len(each) for each in chosen])
    order = np.argsort(random_keys(positions, seed, _ORDER))
    return list(zip(positions[order].tolist(), strata[order].tolist(), strict=True))


class Sampler:
    """Draws from one corpus. It keeps what it works out, so a second sample is quick."""

    def __init__(self, corpus: CorpusFile) -> None:
        self.corpus, self.index = corpus, TextIndex(corpus)
        self.facts: Memo[str, LayerFacts] = Memo(partial(LayerFacts, corpus))

    def labels(self, layer: str) -> list[str]:
        values = self.corpus.lexicon.columns.get(layer) or self.corpus.layer(layer)
        return sorted({option for value in values.values for option in self.corpus.scheme.options(layer, value)})

    def draw(self, question: Question, n: int | None, seed: int) -> tuple[list[Stratum], list[NewCase]]:
        """Without `n`, every word of the population is taken."""
        if not 0 <= seed < 1 << 63:
            raise CorpusqaError(f"The seed {seed} is negative or too large.", "Give a whole number, such as 1.")
        population = stratify(self.facts[question.layer], question, n)
        size = sum(stratum.size for stratum in population.strata)
        return population.strata, self._cases(question, population, size if n is None else n, seed, [])

    def population(self, question: Question, strata: list[Stratum]) -> Population:
        """The words of a stored sample's strata."""
        facts = self.facts[question.layer]
        population = next((each for each in divisions(facts, question) if each.strata == strata), None)
        if population is None:
            raise CorpusqaError("This sample's strata were made in another way, so it cannot grow.", "Draw a new one.")
        return population

    def top_up(self, question: Question, strata: list[Stratum], cases: list[Case], n: int, seed: int) -> list[NewCase]:
        """The next `n` words of the same draw, from the same strata."""
        population = self.population(question, strata)
        if len(cases) >= sum(stratum.size for stratum in strata):
            raise CorpusqaError(f"The sample already holds all the {question.population}.", "There is nothing to add.")
        return self._cases(question, population, n, seed, cases)

    def _cases(self, question: Question, population: Population, n: int, seed: int, old: list[Case]) -> list[NewCase]:
        if n < 1 or min(n + len(old), sum(stratum.size for stratum in population.strata)) > MOST_CASES:
            raise CorpusqaError(f"A sample holds from 1 to {MOST_CASES:,} cases.", "Give another number with --n.")
        corpus = self.corpus
        forms = corpus.lexicon.folded.codes[corpus.analyses[population.members[0]]] if question.over_types else None
        taken = Counter(case.stratum for case in old)
        drawn = draw(population, n + len(old), seed, [taken[at] for at in range(len(population.strata))], forms)
        present = {case.position for case in old}
        drawn = [each for each in drawn if each[0] not in present]
        return self.freeze(question.layer, drawn)

    def freeze(self, layer: str, drawn: Sequence[tuple[int, int]]) -> list[NewCase]:
        """The cases of one layer, for words given by position and stratum."""
        facts = self.facts[layer]
        contents = {position: _content(facts, self.index, position) for position, _ in sorted(drawn)}  # Chunk by chunk.
        return [(position, stratum, contents[position]) for position, stratum in drawn]


def _content(facts: LayerFacts, index: TextIndex, position: int) -> dict[str, Any]:
    corpus, layer = facts.corpus, facts.layer
    chunk, at, word = corpus.locate(position)
    sentence, in_chunk = chunk.sentence(at), position - chunk.first_word
    offered = corpus.scheme.options(layer, facts.values[position])
    values = facts.values_of_form(position)[:_MOST_RIVALS]
    rivals = dict.fromkeys(option for value in values for option in corpus.scheme.options(layer, value))
    analysis = {name: corpus.lexicon.columns[name][corpus.analyses[position]] for name in ("lemma", "pos", "morph")}
    analysis["function"] = chunk.column("words", "function")[in_chunk]
    return {
        "anchor": anchor_of(sentence, word, index.with_text(sentence.text).index(chunk.first_sentence + at)),
        "context": vars(sentence),
        "word": word + 1,
        "line": int(chunk.column("words", "line")[in_chunk]),
        "kind": facts.kind(position),
        "offered": offered,
        "rivals": [value for value in rivals if value not in offered],
        "analysis": {name: value for name, value in analysis.items() if value and name != layer},
        "metadata": metadata.of_sentence(chunk, at),
    }
