"""The profile of a corpus: how much there was to decide, before asking whether it was decided well."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from corpusqa.ambiguity.contractions import analyses_of, contractions
from corpusqa.ambiguity.duplicates import Duplicates
from corpusqa.ambiguity.examples import examples_at, spaced_words
from corpusqa.ambiguity.selection import chosen_counts, part_counts
from corpusqa.ambiguity.spread import whole
from corpusqa.ambiguity.tables import LAYERS, LayerAmbiguity, Size, baseline
from corpusqa.ambiguity.unresolved import unresolved
from corpusqa.core.errors import unknown
from corpusqa.core.frames import frame
from corpusqa.core.model import WordType
from corpusqa.core.tables import Displayable
from corpusqa.formats.io.source import SKIPPED
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.ambiguity.distinctions import DistinctionCounts
    from corpusqa.ambiguity.lexicon_check import LexiconCheck
    from corpusqa.rules.broken import BrokenAnnotation

_EXAMPLES = 3


class Profile(Displayable):
    def __init__(
        self, name: str, corpus: CorpusFile, only: metadata.Only, split: str | None = None, form: str | None = None
    ) -> None:
        self.name, self.corpus, self.only, self.split, self.form = name, corpus, only, split, form
        self.report: Path | None = None
        lexicon = corpus.lexicon
        self.selection = metadata.checked(corpus, only)
        self.sentences, self.counts = chosen_counts(corpus, self.selection)
        self.words = int(self.counts.sum())
        self.size = Size.of(lexicon, self.counts, lexicon.kinds == WordType.PLAIN)
        self.layers = {layer: LayerAmbiguity.of(lexicon, self.counts, layer) for layer in LAYERS}
        self.baseline = baseline(lexicon, self.counts)
        self.unresolved = unresolved(corpus, self.counts, self.selection)
        self.parts = self._parts(split) if split else None
        self.readings = self._readings(form) if form is not None else None
        # Measured only on request.
        self.sides: list[dict[str, Any]] = []
        self.lexicon: LexiconCheck | None = None
        self.distinction_counts: Sequence[DistinctionCounts] = ()
        self.functions: dict[str, Any] | None = None
        self.cautions: list[str] = []

    @property
    def skipped_sentences(self) -> int:
        return self.corpus.fault_counts.get(SKIPPED, 0)

    @cached_property
    def left_out(self) -> dict[str, int]:
        kinds = np.bincount(self.corpus.lexicon.kinds, self.counts, len(WordType))
        return {"proper_nouns": int(kinds[WordType.PROPER]), "punctuation": int(kinds[WordType.PUNCTUATION])}

    @cached_property
    def missing(self) -> dict[str, int]:
        """For each layer, the words other than punctuation that have no value."""
        lexicon = self.corpus.lexicon
        words = lexicon.kinds != WordType.PUNCTUATION
        return {layer: int(self.counts[words & ~lexicon.columns[layer].where(bool)].sum()) for layer in LAYERS}

    @cached_property
    def broken(self) -> BrokenAnnotation:
        """Of the whole corpus, whatever part is profiled."""
        from corpusqa.rules.broken import BrokenAnnotation

        return BrokenAnnotation.of(self.corpus)

    @cached_property
    def duplicates(self) -> Duplicates:
        return Duplicates.of(self.corpus, self.selection)

    @cached_property
    def splits(self) -> list[dict[str, Any]]:
        """The analyses of `form` where it is a contraction."""
        found = contractions(self.corpus, self.selection)
        return analyses_of(self.corpus, found.get(self.corpus.lexicon.fold((self.form or "").strip()), []))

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
        within = [] if layer == "pos" else ["pos"]
        return frame(self.layers[layer].forms(), ["form", *within, "tokens", "outside", "entropy", "values"])

    @property
    def open_choices(self) -> DataFrame:
        """What was left unresolved, for each distinction."""
        return frame(self.unresolved["distinctions"], index="distinction")

    @property
    def distinctions(self) -> DataFrame:
        rows = [
            {"distinction": str(counts.distinction), **row} for counts in self.distinction_counts for row in counts.rows
        ]
        return frame(rows, ["distinction", "label", "tokens", "ambiguous_tokens"])

    @property
    def side_by_side(self) -> DataFrame:
        """The ambiguity of each corpus by itself, by the pool and by the lexicon."""
        figures = [(layer, key) for layer in LAYERS for key in ("tokens", "types", "share", "comparable")]
        rows = [
            {"corpus": row["corpus"], "source": row["source"], **row["size"]}
            | {f"{layer}_{key}": row[layer] and row[layer][key] for layer, key in figures}
            for row in self.sides
        ]
        return frame(rows)

    @property
    def not_allowed(self) -> DataFrame:
        """The analyses that the lexicon does not allow."""
        rows = [{**row, **row["example"]} for row in (self.lexicon.refusals() if self.lexicon else ())]
        return frame(rows, ["form", "layer", *LAYERS, "count", "allowed", "sentence", "file", "line"])

    def determined(self, by: str = "function") -> DataFrame:
        """The functions that the tags alone determine, by function, pos or sequence."""
        tables = {"function": "by_function", "pos": "by_pos", "sequence": "sequences"}
        if by not in tables:
            raise unknown("table of determined functions by", by, tables)
        if self.functions is None:
            from corpusqa.ambiguity.sequences import determined_functions

            return frame(determined_functions(self.corpus, self.counts, self.selection)[tables[by]], index=by)
        return frame(self.functions[tables[by]], index=by)

    def _parts(self, key: str) -> dict[str, dict[str, Any]]:
        whole_lexicon, parts = self.corpus.lexicon, {}
        for value, sentences, rows, counts in part_counts(self.corpus, self.selection, key):
            lexicon = whole_lexicon.part(rows)
            layers = {layer: LayerAmbiguity.of(lexicon, counts, layer) for layer in LAYERS}
            parts[value] = {
                "sentences": sentences,
                "words": int(counts.sum()),
                "ambiguity": _table(Size.of(lexicon, counts, lexicon.kinds == WordType.PLAIN), layers),
                "baseline": baseline(lexicon, counts),
            }
        return parts

    def _readings(self, form: str) -> list[dict[str, Any]]:
        """Each analysis of one form, proper nouns included, with examples spread over the corpus."""
        readings, wanted = self.corpus.lexicon.readings, self.corpus.lexicon.fold(form.strip())
        rows = np.flatnonzero(readings.columns["form"].where(wanted.__eq__) & (self.counts[readings.analysis] > 0))
        groups = defaultdict(list)
        for row in rows.tolist():
            groups[tuple(readings.columns[layer][row] or None for layer in LAYERS)].append(row)
        analyses = [readings.analysis[members] for members in groups.values()]
        spaced = spaced_words(self.corpus, analyses, self.selection, number=_EXAMPLES) if groups else []
        found = []
        for (values, members), positions in zip(groups.items(), spaced, strict=True):
            lines = examples_at(self.corpus, positions)
            count = whole(float(self.counts[readings.analysis[members]] @ readings.share[members]))
            examples = [line._asdict() for line in lines.values()]
            found.append({**dict(zip(LAYERS, values, strict=True)), "count": count, "examples": examples})
        return sorted(found, key=lambda reading: -reading["count"])

    def to_dict(self) -> dict[str, Any]:
        corpus = self.corpus
        result: dict[str, Any] = {
            "corpus": self.name,
            "version": corpus.version,
            "files": [{"name": file.name, "format": file.format, "layout": file.layout} for file in corpus.files],
            "scheme": corpus.scheme.name,
            "relation_scheme": corpus.relation_scheme and corpus.relation_scheme.name,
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
            "fault_counts": self.broken.counts,
            "faults": [fault._asdict() for fault in self.broken.faults],
            "passed_over": self.broken.passed_over,
            "checked_words": self.broken.words,
            "notes": corpus.notes + self.cautions,
            "report": self.report and str(self.report),
        }
        if self.parts is not None:
            result |= {"split": self.split, "parts": self.parts}
        if self.sides:
            result |= {"side_by_side": self.sides, "lexicon": self.lexicon and self.lexicon.to_dict()}
        if self.distinction_counts:
            result["distinctions"] = [counts.to_dict() for counts in self.distinction_counts]
        if self.functions:
            result["functions"] = self.functions
        if self.lexicon and self.form is not None:
            result["entries"] = self.lexicon.entries_of(self.form)
        if self.readings is not None:
            return result | {"form": self.form, "readings": self.readings, "contractions": self.splits}
        forms = {name: layer.forms() for name, layer in self.layers.items()}
        return result | {"classes": self.class_rows, "forms": forms, "duplicates": self.duplicates.to_dict()}


def _table(size: Size, layers: dict[str, LayerAmbiguity]) -> dict[str, dict[str, Any]]:
    table: dict[str, dict[str, Any]] = {"size": size._asdict()}
    for name, layer in layers.items():
        table[name] = {**layer.size._asdict(), "outside": layer.outside, "bits": layer.bits}
    return table
