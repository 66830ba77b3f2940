"""Explains each doubt by a count over the whole corpus that a linguist can repeat."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.suspects.model import contexts
from corpusqa.suspects.model.error_model import hidden_from, layers_of
from corpusqa.suspects.model.outside import NO_OUTSIDE, Outside
from corpusqa.suspects.model.passage import Passage, hashes, mixed, script
from corpusqa.suspects.model.tallies import pairs_of
from corpusqa.suspects.search import wording
from corpusqa.suspects.search.candidates import Candidate
from corpusqa.suspects.search.census import CensusCounts, census

_BY_THE_MODEL = "No single count decides this, but the word’s spelling and surroundings speak against its value."
_SPECIFIC = 0.15  # A count of the word itself convinces more than one of its class.
_RULE = 10  # How many times as common as the given value the suggested one must be, to make a rule of a context.
_SLIPS = 5  # More exceptions in a whole class of words may follow a rule of their own.
_UNCLEAR, _NO_COUNT = -5, -10  # The clarity of counts that barely support a suggestion, or do not at all.


class WayToCount(NamedTuple):
    """In which context to count, and what of the value."""

    layer: str
    context: str
    value: str

    def __str__(self) -> str:
        return ",".join(self)

    @property
    def has_own_form(self) -> bool:
        return bool({"form", "written"}.intersection(self.context.split()))

    def head_keys(self, passage: Passage, words: Ints, heads: Ints) -> Ints:
        if self.value == "offset":
            return np.where(heads == passage.size, 0, heads - words)
        return mixed(passage.trait(self.value)[heads], passage.offsets(words, heads, graded=False))

    def given_keys(self, passage: Passage, words: Ints) -> Ints:
        if self.layer == "head":
            return self.head_keys(passage, words, passage.heads[words])
        return passage.trait(self.value)[words]


def _ways_to_count(corpus: CorpusFile, layer: str) -> list[WayToCount]:
    own = [(context, "offset" if layer == "head" else layer) for context in contexts.COUNTS[layer]]
    usable = partial(contexts.usable, layers=layers_of(corpus), hidden=hidden_from(corpus, layer))
    return [
        WayToCount(layer, context, value)
        for context, value in own + contexts.MORE_REASONS[layer]
        if usable(context) and (layer != "head" or usable(value))
    ]


def explained(corpus: CorpusFile, candidates: list[Candidate], outside: Outside = NO_OUTSIDE) -> list[Candidate]:
    """The same candidates, each with the count that speaks most clearly for its suggestion."""
    unexplained = [candidate for candidate in candidates if not candidate.reason]
    if not unexplained:
        return candidates
    passage = Passage.around(corpus, np.array([candidate.position for candidate in unexplained]))
    explainers = []
    for layer in dict.fromkeys(candidate.layer for candidate in unexplained):
        own = [candidate for candidate in unexplained if candidate.layer == layer]
        explainers.append(_Explainer(passage, own, _ways_to_count(corpus, layer)))
    wanted = {way: explainer.wanted(way) for explainer in explainers for way in explainer.ways}
    counted = census(corpus, partial(_observe, list(wanted)), {str(way): pairs for way, pairs in wanted.items()})
    by_layer = {explainer.layer: explainer.explained(counted, outside) for explainer in explainers}
    return [candidate if candidate.reason else next(by_layer[candidate.layer]) for candidate in candidates]


def _observe(ways: Sequence[WayToCount], chunk: Chunk) -> Iterator[tuple[str, Ints, Ints]]:
    passage = Passage.of(chunk)
    having = {layer: np.flatnonzero(passage.has(layer)) for layer in {way.layer for way in ways}}
    for way in ways:
        words = having[way.layer]
        pairs = pairs_of(passage.context(way.context)[words], way.given_keys(passage, words))
        yield str(way), pairs, passage.positions[words]


class _Explainer:
    """Explains the candidates of one layer. `at` is the number of a candidate among them."""

    def __init__(self, passage: Passage, candidates: list[Candidate], ways: list[WayToCount]) -> None:
        self.passage, self.layer, self.candidates, self.ways = passage, candidates[0].layer, candidates, ways
        self.words = passage.positions.searchsorted([candidate.position for candidate in candidates])
        self.suggested = [candidate.suggested for candidate in candidates]
        if self.layer == "head":
            numbers = np.array(list(map(int, self.suggested)))
            self.heads = np.where(numbers > 0, passage.starts[passage.sentence[self.words]] + numbers - 1, passage.size)

    def wanted(self, way: WayToCount) -> Ints:
        """The pairs to count: those with the suggested values, then those with the given ones."""
        if self.layer == "head":
            suggested = way.head_keys(self.passage, self.words, self.heads)
        elif way.value == "script":
            suggested = hashes(map(script, self.passage.column("form").take(self.words).tolist(), self.suggested))
        else:
            suggested = hashes(self.suggested)
        context = self.passage.context(way.context)[self.words]
        return np.append(pairs_of(context, suggested), pairs_of(context, way.given_keys(self.passage, self.words)))

    def explained(self, counted: dict[str, CensusCounts], outside: Outside) -> Iterator[Candidate]:
        # Each column of these two has a row for each way, and in it a number for each candidate.
        both = np.array([counted[str(way)] for way in self.ways]).swapaxes(0, 1)
        suggested, given = (CensusCounts(*half) for half in np.split(both, 2, axis=2))
        clarity = self._clarity(suggested, given)
        for at, best in enumerate(clarity.argmax(axis=0).tolist()):
            parts, examples, context = self._from_outside(at, outside), [], ""
            if clarity[best, at] <= 0 and not parts:
                parts.append(_BY_THE_MODEL)
            if clarity[best, at] > _NO_COUNT:
                usual, total, *examples = (int(column[best, at]) for column in suggested)
                same = int(given.count[best, at])
                parts.append(self._reason(at, self.ways[best], total=total, usual=usual, same=same))
                if clarity[best, at] > 0 and usual >= _RULE * same and (same <= _SLIPS or self.ways[best].has_own_form):
                    context = self.ways[best].context
            contrasts = tuple((position, 1) for position in dict.fromkeys(examples))
            yield self.candidates[at]._replace(reason=" ".join(parts), contrasts=contrasts, context=context)

    def _clarity(self, suggested: CensusCounts, given: CensusCounts) -> Floats:
        """How well each count would convince a reader. It is above 0 only where the suggestion clearly prevails."""
        usual, same, total = suggested.count, given.count, suggested.total
        bonus = np.array([[_SPECIFIC if way.has_own_form else 0] for way in self.ways])
        clarity = usual / (total + 3) + usual / (usual + same + 1) + bonus
        prevails = (usual > same) & ((2 * usual >= total) | ((usual >= 10 * same) & (5 * usual >= total)))
        return np.asarray(np.select([prevails, usual > same], [clarity, clarity + _UNCLEAR], _NO_COUNT))

    def _from_outside(self, at: int, outside: Outside) -> list[str]:
        (second, lexicon, encoder), found = outside, []
        if encoder and (choice := encoder.support(self.passage, int(self.words[at]), self.layer, self.suggested[at])):
            found.append(f"Reading the whole sentence, the pretrained encoder would give it {choice}.")
        if second and (value := second.value(self.candidates[at].position, self.layer)):
            shown = f"word {value} as the head" if self.layer == "head" else value
            found.append(f"{second.name} has {shown}.")
        if lexicon and (values := lexicon.values(int(self.passage.analyses[self.words[at]]), self.layer)):
            others = " and others" if len(values) > 5 else ""
            found.append(f"{lexicon.name} allows only {' or '.join(values[:5])}{others}.")
        return found

    def _reason(self, at: int, way: WayToCount, *, total: int, usual: int, same: int) -> str:
        passage, word = self.passage, int(self.words[at])
        values = self.candidates[at].given, self.suggested[at]
        if self.layer == "head":
            heads = int(passage.heads[word]), int(self.heads[at])
            given, suggested = (wording.head_of(passage, word, head, way.value) for head in heads)
        elif way.value == "script":
            given, suggested = wording.lemmas_like(passage.column("form")[word], given=values[0], suggested=values[1])
        else:
            given, suggested = (wording.label(self.layer, value) for value in values)
        whole = wording.context_of(passage, word, way.context.split())
        return wording.tally(whole, total=total, usual=usual, suggested=suggested, same=same, given=given)
