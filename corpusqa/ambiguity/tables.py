"""The ambiguity of one layer: its row of the ambiguity table, and its ambiguous forms."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from corpusqa.ambiguity.spread import Spread, reading_groups, whole
from corpusqa.core.model import Ints, Mask, WordType
from corpusqa.store.corpus.lexicon import Lexicon

LAYERS = ("pos", "lemma", "morph")
# What can show a form to be ambiguous.
SOURCES = {
    "itself": "by itself",
    "pool": "by all the corpora",
    "covered": "by itself, lexicon's forms",
    "lexicon": "by the lexicon",
}


class Size(NamedTuple):
    tokens: int
    types: int

    @staticmethod
    def of(lexicon: Lexicon, counts: Ints, analyses: Mask) -> "Size":
        forms = np.bincount(lexicon.folded.codes[analyses & (counts > 0)])
        return Size(int(counts[analyses].sum()), int(np.count_nonzero(forms)))


@dataclass(frozen=True)
class LayerAmbiguity:
    """Proper nouns and punctuation are left out, as in Santos & Gasperin 2002, Table 5."""

    layer: str
    lexicon: Lexicon
    spread: Spread  # Without the forms that have only one reading.
    analyses: Mask  # Those of an ambiguous form.
    size: Size

    @staticmethod
    def of(lexicon: Lexicon, counts: Ints, layer: str) -> "LayerAmbiguity":
        readings, plain = lexicon.readings, lexicon.kinds == WordType.PLAIN
        rows = readings.of_varied_forms
        owners, groups = readings.analysis[rows], reading_groups(lexicon, layer, rows)
        weights = counts[owners] * plain[owners] * readings.share[rows]
        spread = Spread.of(groups, readings.columns[layer].take(rows), weights)
        spread = replace(spread, rows=rows[spread.rows])
        analyses = np.zeros(len(lexicon), np.bool_)
        analyses[owners[spread.is_ambiguous(groups)]] = True
        analyses &= plain
        return LayerAmbiguity(layer, lexicon, spread, analyses=analyses, size=Size.of(lexicon, counts, analyses))

    @property
    def outside(self) -> float:
        """The words that do not have their form's commonest value."""
        return whole(float((self.spread.totals - self.spread.commonest).sum()))

    @property
    def bits(self) -> float:
        return float((self.spread.totals * self.spread.entropy).sum())

    @cached_property
    def ranked(self) -> Ints:
        """The ambiguous groups, those with most words outside their commonest value first."""
        spread = self.spread
        groups = np.flatnonzero(spread.sizes > 1)
        return groups[np.lexsort((-spread.totals[groups], (spread.commonest - spread.totals)[groups]))]

    def forms(self, most: int | None = None) -> list[dict[str, Any]]:
        spread, columns, groups = self.spread, self.lexicon.readings.columns, self.ranked[:most]
        rows, totals = spread.rows[spread.starts[groups]], spread.totals[groups]
        values, counts = columns[self.layer].take(spread.rows), spread.counts
        table: dict[str, list[Any]] = {"form": columns["form"].take(rows).tolist()}
        if self.layer != "pos":
            table["pos"] = [pos or None for pos in columns["pos"].take(rows).tolist()]
        table["tokens"] = list(map(whole, totals.tolist()))
        table["outside"] = list(map(whole, (totals - spread.commonest[groups]).tolist()))
        table["entropy"] = spread.entropy[groups].tolist()
        pairs = map(slice, spread.starts[groups].tolist(), spread.starts[groups + 1].tolist())
        table["values"] = [
            dict(zip(values.take(at).tolist(), map(whole, counts[at].tolist()), strict=True)) for at in pairs
        ]
        return [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)]

    def classes(self) -> list[dict[str, Any]]:
        """Forms grouped by their set of values, ranked by the words outside each form's commonest value."""
        spread, columns = self.spread, self.lexicon.readings.columns
        totals, outside = spread.totals, spread.totals - spread.commonest
        bits = totals * spread.entropy
        values = columns[self.layer].take(spread.rows).tolist()
        members = defaultdict(list)
        starts = spread.starts.tolist()
        for group in self.ranked.tolist():
            members[tuple(sorted(values[starts[group] : starts[group + 1]]))].append(group)
        table = [
            {
                "class": "/".join(name),
                "values": list(name),
                "types": len(found),
                "tokens": whole(totals[found].sum()),
                "outside": whole(outside[found].sum()),
                "bits": float(bits[found].sum()),
                "forms": columns["form"].take(spread.rows[spread.starts[found[:5]]]).tolist(),
            }
            for name, found in members.items()
        ]
        return sorted(table, key=lambda row: (-row["outside"], -row["tokens"], row["class"]))


def baseline(lexicon: Lexicon, counts: Ints) -> float | None:
    """The share of all tagged words, punctuation too, that have their form's commonest PoS."""
    readings, rows = lexicon.readings, lexicon.readings.of_varied_forms
    pos, weights = readings.columns["pos"], counts[readings.analysis] * readings.share
    spread = Spread.of(readings.columns["form"].codes[rows], pos.take(rows), weights[rows])
    tagged = float(weights[pos.where(bool)].sum())
    return 1 - float((spread.totals - spread.commonest).sum()) / tagged if tagged else None
