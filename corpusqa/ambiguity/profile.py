"""The profile of a corpus: how much there was to decide, before asking whether it was decided well."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from corpusqa.ambiguity.examples import examples_at
from corpusqa.ambiguity.spread import whole
from corpusqa.ambiguity.tables import LAYERS, LayerAmbiguity, Size, baseline
from corpusqa.ambiguity.unresolved import unresolved
from corpusqa.errors import CorpusqaError, unknown
from corpusqa.formats.source import SKIPPED
from corpusqa.frames import frame
from corpusqa.model import Ints, Kind, fold
from corpusqa.store import metadata
from corpusqa.store.corpus_file import CorpusFile

if TYPE_CHECKING:
    from pandas import DataFrame

_MOST_PARTS = 500
_EXAMPLES = 3


class Profile:
    def __init__(
        self, name: str, corpus: CorpusFile, only: metadata.Only, split: str | None = None, form: str | None = None
    ) -> None:
        self.name, self.corpus, self.only, self.split, self.form = name, corpus, only, split, form
        self.report: Path | None = None
        lexicon = corpus.lexicon
        self.chosen = metadata.select(corpus, only) if only else np.ones(corpus.sentences, np.bool_)
        self.mask = metadata.words_of(corpus, self.chosen) if only else None
        self.counts = np.bincount(corpus.analyses[self.mask], minlength=len(lexicon)) if only else lexicon.counts
        self.sentences, self.words = int(self.chosen.sum()), int(self.counts.sum())
        self.size = Size.of(lexicon, self.counts, lexicon.kinds == Kind.PLAIN)
        self.layers = {layer: LayerAmbiguity.of(lexicon, self.counts, layer) for layer in LAYERS}
        self.baseline = baseline(lexicon, self.counts)
        self.unresolved = unresolved(corpus, self.counts, self.mask)
        self.parts = self._parts(split) if split else None
        self.readings = self._readings(form) if form is not None else None

    @property
    def skipped_sentences(self) -> int:
        return self.corpus.fault_counts.get(SKIPPED, 0)

    @cached_property
    def left_out(self) -> dict[str, int]:
        kinds = np.bincount(self.corpus.lexicon.kinds, self.counts, len(Kind))
        return {"proper_nouns": int(kinds[Kind.PROPER]), "punctuation": int(kinds[Kind.PUNCTUATION])}

    @cached_property
    def missing(self) -> dict[str, int]:
        """For each layer, the words other than punctuation that have no value."""
        lexicon = self.corpus.lexicon
        words = lexicon.kinds != Kind.PUNCTUATION
        return {layer: int(self.counts[words & ~lexicon.columns[layer].where(bool)].sum()) for layer in LAYERS}

    @cached_property
    def table(self) -> dict[str, dict[str, Any]]:
        return _table(self.size, self.layers)

    @cached_property
    def class_rows(self) -> list[dict[str, Any]]:
        return self.layers["pos"].classes()

    @property
    def ambiguity(self) -> DataFrame:
        return frame([{"row": name, **row} for name, row in self.table.items()], index="row")

    @property
    def classes(self) -> DataFrame:
        return frame(self.class_rows, ["class", "types", "tokens", "outside", "bits", "forms"])

    def forms(self, layer: str = "pos") -> DataFrame:
        """The ambiguous forms of pos, lemma or morph."""
        if layer not in LAYERS:
            raise unknown("table for the layer", layer, LAYERS)
        within = ["pos"] * (layer != "pos")
        return frame(self.layers[layer].forms(), ["form", *within, "tokens", "outside", "entropy", "values"])

    def _parts(self, key: str) -> dict[str, dict[str, Any]]:
        corpus, lexicon = self.corpus, self.corpus.lexicon
        values = metadata.column(corpus, key)
        codes = np.unique(values.codes[self.chosen]).tolist()
        if len(codes) > _MOST_PARTS:
            cause = f"{key} has {len(codes):,} values, and a profile can be split by at most {_MOST_PARTS}."
            raise CorpusqaError(cause, "Split by another key, or narrow the corpus with --only.")
        parts = {}
        for code in sorted(codes, key=values.values.__getitem__):
            sentences = self.chosen & (values.codes == code)
            counts: Ints = np.bincount(corpus.analyses[metadata.words_of(corpus, sentences)], minlength=len(lexicon))
            layers = {layer: LayerAmbiguity.of(lexicon, counts, layer) for layer in LAYERS}
            parts[values.values[code]] = {
                "sentences": int(sentences.sum()),
                "words": int(counts.sum()),
                "ambiguity": _table(Size.of(lexicon, counts, lexicon.kinds == Kind.PLAIN), layers),
                "baseline": baseline(lexicon, counts),
            }
        return parts

    def _readings(self, form: str) -> list[dict[str, Any]]:
        """Each analysis of one form, proper nouns included, with examples spread over the corpus."""
        readings, wanted = self.corpus.lexicon.readings, fold(form.strip())
        rows = np.flatnonzero(readings.columns["form"].where(wanted.__eq__) & (self.counts[readings.analysis] > 0))
        groups = defaultdict(list)
        for row in rows.tolist():
            groups[tuple(readings.columns[layer][row] or None for layer in LAYERS)].append(row)
        words = np.isin(self.corpus.analyses, readings.analysis[rows])
        positions = np.flatnonzero(words if self.mask is None else words & self.mask)
        found = []
        for values, members in groups.items():
            own = positions[np.isin(self.corpus.analyses[positions], readings.analysis[members])]
            lines = examples_at(self.corpus, own[np.linspace(0, len(own) - 1, _EXAMPLES).astype(int)].tolist())
            count = whole(float(self.counts[readings.analysis[members]] @ readings.share[members]))
            examples = [line._asdict() for line in lines.values()]
            found.append({**dict(zip(LAYERS, values, strict=True)), "count": count, "examples": examples})
        return sorted(found, key=lambda reading: -reading["count"])

    def to_dict(self) -> dict[str, Any]:
        corpus = self.corpus
        result = {
            "corpus": self.name,
            "version": corpus.version,
            "files": [{"name": file.name, "format": file.format, "layout": file.layout} for file in corpus.files],
            "scheme": corpus.scheme.name,
            "layers": corpus.layers,
            "metadata": metadata.keys(corpus, sentences=False),
            "only": self.only,
            "sentences": self.sentences,
            "words": self.words,
            "skipped_sentences": self.skipped_sentences,
            "left_out": self.left_out,
            "missing": self.missing,
            "ambiguity": self.table,
            "baseline": self.baseline,
            "unresolved": self.unresolved,
            "fault_counts": corpus.fault_counts,
            "faults": [fault._asdict() for fault in corpus.faults],
            "notes": corpus.notes,
            "report": self.report and str(self.report),
        }
        if self.parts is not None:
            result |= {"split": self.split, "parts": self.parts}
        if self.readings is not None:
            return result | {"form": self.form, "readings": self.readings}
        return result | {
            "classes": self.class_rows,
            "forms": {name: each.forms() for name, each in self.layers.items()},
        }


def _table(size: Size, layers: dict[str, LayerAmbiguity]) -> dict[str, dict[str, Any]]:
    rows = {name: {**each.size._asdict(), "outside": each.outside, "bits": each.bits} for name, each in layers.items()}
    return {"size": size._asdict(), **rows}
