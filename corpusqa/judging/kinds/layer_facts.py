"""What the counts say about each word in one layer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from corpusqa.ambiguity.spread import Spread
from corpusqa.ambiguity.tables import LayerAmbiguity
from corpusqa.core.grouping import recurring
from corpusqa.core.model import ANALYSIS_FIELDS, Column, Floats, Ints, Mask, WordType
from corpusqa.judging.concepts import AMBIGUOUS, UNAMBIGUOUS
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.store.corpus.lexicon import Lexicon

# How much more often than its size each stratum is drawn. The rates are mild on purpose:
# where errors turn out to be spread evenly, the variance is only about a tenth above uniform sampling's.
RATES = {"minority value": 1.8, "rare form": 1.6, "ambiguous form": 1.0, "the rest": 0.7}
MINORITY, _RARE, _AMBIGUOUS, _REST = range(4)
_RARE_COUNT = 3
_STRAY_SHARE = 0.02  # One stray label does not make the other uses of a form risky.
_SIDES = ["", "root", "far left", "left", "right", "far right"]
_CHUNKS_AT_ONCE = 16

Pairs = tuple[Ints, Column[str], Ints | Floats]  # Analyses, each with a value and the count of the two together.


class LayerFacts:
    """A row is an analysis with a value. It holds nothing by word, so it is as small as the vocabulary."""

    def __init__(self, corpus: CorpusFile, layer: str, by_analysis: Column[str] | None = None) -> None:
        """`by_analysis` has the values of a layer that the analysis decides."""
        self.corpus, self.layer, self.in_analysis = corpus, layer, by_analysis is not None
        lexicon = corpus.lexicon
        if by_analysis is None:
            self._analyses, self.values, self._counts = _pairs(corpus, layer)
        else:
            self._analyses, self.values = np.arange(len(lexicon), dtype=np.int32), by_analysis
            self._counts = lexicon.counts
        self._forms = lexicon.folded.codes if self.in_analysis else lexicon.folded.codes[self._analyses]
        self._varied = recurring(self._forms)  # In a large corpus, most forms have one row, and so one value.
        self._spread = self._spread_of(self._forms[self._varied], self._counts[self._varied])

    def _spread_of(self, groups: Ints, counts: Ints | Floats) -> Spread:
        """Both have an item for each row of the varied forms."""
        spread = Spread.of(groups, self.values.take(self._varied), counts.astype(np.float64))
        return replace(spread, rows=self._varied[spread.rows])

    @cached_property
    def risks(self) -> "CountedRisks":
        spread, forms = self._spread, int(self.corpus.lexicon.folded.codes.max()) + 1
        commonest, usual = np.full(forms, -1, np.int32), np.full(forms, _REST, np.int8)
        valued = self.values.where(bool) & (self._counts > 0)
        commonest[self._forms[valued]] = self.values.codes[valued]
        usual[self._forms[valued & (self._counts <= _RARE_COUNT)]] = _RARE
        # That was right for the forms with one row.
        commonest[spread.groups] = self.values.codes[spread.rows[spread.starts[:-1]]]
        mixed = spread.commonest < (1 - _STRAY_SHARE) * spread.totals
        usual[spread.groups] = np.select([spread.totals <= _RARE_COUNT, mixed], [_RARE, _AMBIGUOUS], _REST)
        return CountedRisks(self.layer, self.values, in_analysis=self.in_analysis, commonest=commonest, usual=usual)

    @cached_property
    def ambiguous(self) -> Mask:
        """By analysis, as the ambiguity table counts it."""
        lexicon = self.corpus.lexicon
        plain = lexicon.kinds == WordType.PLAIN
        if self.in_analysis and self.layer in ANALYSIS_FIELDS:
            # The other columns stay unread: forms and lemmas would take much of a draw's memory.
            needed, blank = {self.layer, "pos", "folded", "kind"}, Column([""], np.zeros(len(lexicon), np.int8))
            lean = Lexicon(lambda name: lexicon.stored(name) if name in needed else blank)
            return LayerAmbiguity.of(lean, lexicon.counts, self.layer).analyses
        groups = form_and_pos(lexicon) if self.in_analysis else lexicon.folded.codes
        analyses = self._analyses[self._varied]
        spread = self._spread_of(groups[analyses], self._counts[self._varied] * plain[analyses])
        return np.asarray(spread.is_ambiguous(groups) & plain)

    @property
    def totals(self) -> dict[str, int]:
        return self.values.totals(self._counts.astype(np.int64))

    def group(self, analysis: int) -> str:
        return AMBIGUOUS if self.ambiguous[analysis] else UNAMBIGUOUS

    def values_of_form(self, analysis: int) -> list[str]:
        """The values that the corpus gives this form, commonest first. A head is no such value."""
        if self.layer == "head":
            return []
        spread, form = self._spread, self.corpus.lexicon.folded.codes[analysis]
        group = spread.groups.searchsorted(form)
        if group == len(spread.groups) or spread.groups[group] != form:  # It has one row, or no value.
            return list(filter(None, [self.values[int(self._analyses.searchsorted(np.int32(analysis)))]]))
        return self.values.take(spread.rows[spread.starts[group] : spread.starts[group + 1]]).tolist()


class CountedRisks:
    """Puts each word in one of the strata of `RATES`."""

    def __init__(self, layer: str, values: Column[str], *, in_analysis: bool, commonest: Ints, usual: Ints) -> None:
        self.layer, self.commonest, self.usual = layer, commonest, usual
        self.by_analysis = values.codes if in_analysis else None
        self.codes = {} if in_analysis else {value: code for code, value in enumerate(values.values)}

    def __call__(self, chunk: Chunk) -> Ints:
        analyses = chunk.column("words", "analysis")
        forms = chunk.corpus.lexicon.folded.codes[analyses]
        if self.by_analysis is not None:
            minority = self.by_analysis[analyses] != self.commonest[forms]
        else:
            values = _values(chunk, self.layer)
            minority = values.numbers(self.codes.__getitem__) != self.commonest[forms]
            if self.layer == "head":  # A distant head is a risk whatever the form.
                minority |= values.where(lambda side: side.startswith("far"))
        return np.where(minority, MINORITY, self.usual[forms])


def form_and_pos(lexicon: Lexicon) -> Ints:
    """By analysis, a number that is equal where both are."""
    pos = lexicon.columns["pos"]
    return lexicon.folded.codes.astype(np.int64) * len(pos.values) + pos.codes


def _values(chunk: Chunk, layer: str) -> Column[str]:
    """Head numbers say nothing about a form. Where the head lies does."""
    if layer != "head":
        return chunk.layer(layer)
    heads, starts = chunk.column("words", "head"), np.array(chunk.starts)
    offsets = heads - (np.arange(len(heads)) - np.repeat(starts[:-1], np.diff(starts)) + 1)
    return Column(_SIDES, np.select([heads < 0, heads == 0, offsets < -3, offsets < 0, offsets <= 3], range(5), 5))


def _pairs(corpus: CorpusFile, layer: str) -> Pairs:
    parts: list[Pairs] = []
    for part in corpus.each_chunk(partial(_pairs_in, layer)):
        parts.append(part)
        if len(parts) > _CHUNKS_AT_ONCE and sum(len(later[0]) for later in parts[1:]) > len(parts[0][0]):
            parts = [_merged(parts)]
    return _merged(parts)


def _pairs_in(layer: str, chunk: Chunk) -> Pairs:
    return _merged([(chunk.column("words", "analysis"), _values(chunk, layer), np.ones(chunk.sizes["words"]))])


def _merged(parts: Sequence[Pairs]) -> Pairs:
    analyses, values = np.concatenate([part[0] for part in parts]), Column.concat([part[1] for part in parts])
    width = len(values.values)
    keys, rows = np.unique(analyses.astype(np.int64) * width + values.codes, return_inverse=True)
    counts = np.bincount(rows, np.concatenate([part[2] for part in parts])).astype(np.float64)
    return (keys // width).astype(np.int32), Column(values.values, (keys % width).astype(np.int32)), counts
