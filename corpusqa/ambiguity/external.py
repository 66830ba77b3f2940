"""Ambiguity as the corpus itself, other corpora and a lexicon show it: Santos & Gasperin 2002, Table 5."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from corpusqa.ambiguity.allowed import Allowed
from corpusqa.ambiguity.spread import Spread
from corpusqa.ambiguity.tables import LAYERS, LayerAmbiguity, Size
from corpusqa.ambiguity.terms import codes_in, shares_features, shares_tags
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import ANALYSIS_FIELDS, Column, Ints, Mask, WordType, distinct_numbers
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.corpus.lexicon import Lexicon

POOL = "all together"
_ENOUGH_FORMS, _AGREEING = 50, 0.7


@dataclass(frozen=True)
class Member:
    """A corpus, or the chosen part of one."""

    name: str
    corpus: CorpusFile
    counts: Ints

    @property
    def words(self) -> "_Words":
        return _Words(self.name, self.corpus.lexicon, self.counts)


class _Words(NamedTuple):
    """What a row of the table counts: a member, or the pool."""

    name: str
    lexicon: Lexicon
    counts: Ints

    def ambiguous(self, layers: Iterable[str]) -> dict[str, Mask]:
        return {layer: LayerAmbiguity.of(self.lexicon, self.counts, layer).analyses for layer in layers}

    def row(
        self, source: str, ambiguous: Mapping[str, Mask], among: Mask | None = None, other_terms: Sequence[str] = ()
    ) -> dict[str, Any]:
        """By default, among all the plain words. A layer that was not measured is None, not zero."""
        among = self.lexicon.kinds == WordType.PLAIN if among is None else among
        size = Size.of(self.lexicon, self.counts, among)
        row: dict[str, Any] = {"corpus": self.name, "source": source, "size": size._asdict(), **dict.fromkeys(LAYERS)}
        if not size.tokens:
            return row
        for layer, analyses in ambiguous.items():
            found = Size.of(self.lexicon, self.counts, analyses & among)
            row[layer] = {
                **found._asdict(),
                "share": found.tokens / size.tokens,
                "comparable": layer not in other_terms,
            }
        return row


class Pool:
    """The analyses of several corpora together. A form is ambiguous if any two of them differ."""

    def __init__(self, members: Sequence[Member]) -> None:
        first = members[0]
        for other in members[1:]:
            if not _same_tagset(first.corpus, other.corpus):
                raise CorpusqaError(
                    f"{other.name} has another tagset than {first.name}, so pooled, every form would look ambiguous.",
                    "To compare them without pooling, use corpusqa side-by-side.",
                )
        lexicons = [member.corpus.lexicon for member in members]
        names = (*ANALYSIS_FIELDS[1:], "folded")
        columns: dict[str, Any] = {name: Column.concat([own.stored(name) for own in lexicons]) for name in names}
        self.counts = np.concatenate([member.counts for member in members])
        columns |= {"kind": np.concatenate([own.kinds for own in lexicons]), "count": self.counts}
        self.members, self.lexicon = members, Lexicon({**columns, "form": columns["folded"]}.get)
        morphs = [member.corpus.lexicon.columns["morph"] for member in members if "morph" in member.corpus.layers]
        self.same_features = all(
            shares_features(morph, morphs[0]) or shares_features(morphs[0], morph) for morph in morphs[1:]
        )

    def rows(self) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        """One for each corpus, and one for all."""
        together = _Words(POOL, self.lexicon, self.counts)
        pooled = LAYERS if self.same_features else ("pos", "lemma")
        ambiguous = together.ambiguous(layer for layer in pooled if layer in self.lexicon.layers)
        rows, start = [], 0
        for member in self.members:
            own = slice(start, start + len(member.counts))
            rows.append(member.words.row("pool", {layer: mask[own] for layer, mask in ambiguous.items()}))
            start = own.stop
        return rows, together.row("itself", ambiguous)

    def entries(self) -> dict[str, Column[str]]:
        """The readings of the forms that the first corpus has, with its codes for the forms."""
        readings, forms = self.lexicon.readings, self.members[0].corpus.lexicon.folded.values
        codes = codes_in(readings.columns["form"], forms)
        rows = np.flatnonzero((codes >= 0) & (self.counts[readings.analysis] > 0))
        return {name: readings.columns[name].take(rows) for name in LAYERS} | {"form": Column(forms, codes[rows])}


def _same_tagset(first: CorpusFile, other: CorpusFile) -> bool:
    ours, theirs = first.lexicon.columns["pos"], other.lexicon.columns["pos"]
    fits = shares_tags(theirs, ours, first.scheme) or shares_tags(ours, theirs, other.scheme)
    return fits and first.scheme.name == other.scheme.name and _agree_on_forms(first.lexicon, other.lexicon)


def _agree_on_forms(first: Lexicon, other: Lexicon) -> bool:
    """A scheme may know two spellings of its tags, such as Nb and N. Then few forms get one PoS in both corpora."""
    forms, pos = (
        Column.concat([first.folded, other.folded]),
        Column.concat([first.columns["pos"], other.columns["pos"]]),
    )
    pairs = forms.codes.astype(np.int64) * len(pos.values) + pos.codes
    shared = len(np.intersect1d(forms.codes[: len(first)], forms.codes[len(first) :]))
    agreeing = len(distinct_numbers(np.intersect1d(pairs[: len(first)], pairs[len(first) :]) // len(pos.values)))
    return shared < _ENOUGH_FORMS or agreeing >= _AGREEING * shared


def side_by_side(members: Sequence[Member], pool: Pool | None, outside: Allowed | None) -> list[dict[str, Any]]:
    """`outside` is a lexicon, as held against the first member."""
    pooled, together = pool.rows() if pool else ([], None)
    rows = []
    for at, member in enumerate(members):
        internal = member.words.ambiguous(layer for layer in LAYERS if layer in member.corpus.layers)
        rows += [member.words.row("itself", internal), *pooled[at : at + 1]]
        if outside:
            allowed = Allowed(member.corpus, outside.lexicon) if at else outside
            other_terms = [] if allowed.same_tags else list(LAYERS)
            if not allowed.same_features:
                other_terms.append("morph")
            rows.append(member.words.row("covered", internal, allowed.covered))
            rows.append(member.words.row("lexicon", _by_lexicon(allowed), allowed.covered, other_terms=other_terms))
    return [*rows, together] if together else rows


def _by_lexicon(allowed: Allowed) -> dict[str, Mask]:
    """Lemma and morphology count within the word's tag. Where the lexicon's tags are its own, within any of them."""
    entries, own = allowed.entries, allowed.corpus.lexicon
    tags, readings = entries[allowed.tag_layer or "pos"].compact(), own.readings
    forms, width = entries["form"].codes.astype(np.int64), len(tags.values) + 1
    found = {}
    for layer in allowed.layers:
        groups = forms * width if layer == "pos" else forms * width + tags.codes + 1
        spread = Spread.of(groups, entries[layer], np.ones(len(forms)))
        if layer == "pos" or not allowed.tag_layer:
            found[layer] = np.isin(own.folded.codes, spread.groups[spread.sizes > 1] // width)
        else:
            ours = readings.columns["form"].codes.astype(np.int64) * width
            ours += codes_in(readings.columns[allowed.tag_layer], tags.values) + 1
            found[layer] = np.bincount(readings.analysis[spread.is_ambiguous(ours)], minlength=len(own)) > 0
    return found
