"""Suspects for the report, and as a table for a spreadsheet."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from corpusqa.core.outputs import Output
from corpusqa.core.tables import Table
from corpusqa.core.text_cells import save_table
from corpusqa.present.cells import COUNT, LABEL, LABELS, WORDS
from corpusqa.stats.figures import count, layer_name
from corpusqa.suspects.search.findings import COLUMNS

if TYPE_CHECKING:
    from corpusqa.suspects.search.findings import SuspectGroup, Suspects

_HEADING = [*COLUMNS, "example", "example_file", "example_line"]
_LABELLED = ("pos", "function", "brackets")  # Their values are never words of the corpus.
_MOST_GROUPS = 100
_MOST_CLASSES = 3
_FEWEST_DOUBTFUL = 3


def write_suspects(output: Output, result: Suspects) -> None:
    rows = []
    for row, suspect in zip(result.rows(), result.suspects, strict=True):
        cells = list(map(row.get, COLUMNS))
        for place in suspect.examples[:1]:
            cells += [f"{place.left}[{place.form}]{place.right}", place.file, place.line]
        rows.append(cells)
    save_table(output, _HEADING, rows)


class LayerRow(NamedTuple):
    layer: str
    doubtful: int
    classes: list[tuple[str, int, int]]  # Where most of the doubtful words are: a class, its doubtful words, its words.


@dataclass(frozen=True)
class SuspectsView:
    """What `suspects.html` shows."""

    layers: list[LayerRow]
    groups: list[SuspectGroup]
    changes: list[tuple[str, str, str, int]]  # Layer, given, suggested, and how many of the listed suspects.
    listed: int
    files: dict[str, str]
    notes: list[str]

    @staticmethod
    def of(result: Suspects, files: dict[str, str]) -> SuspectsView:
        """`files` are the corpus's `short_names`."""
        layers = [row for layer in result.layers if (row := _layer_row(result, layer))]
        labelled = (suspect for suspect in result.suspects if suspect.layer in _LABELLED)
        changes = Counter((suspect.layer, suspect.given, suspect.suggested) for suspect in labelled)
        return SuspectsView(
            layers,
            groups=result.groups[:_MOST_GROUPS],
            changes=[(*change, times) for change, times in changes.most_common(_MOST_GROUPS) if times > 1],
            listed=len(result.suspects),
            files=files,
            notes=result.notes,
        )

    def tables(self) -> list[Table]:
        rows = []
        for layer, total, classes in self.layers:
            among = [f"{name}: {count(doubtful)} of {count(words)}" for name, doubtful, words in classes]
            rows.append((layer_name(layer).capitalize(), total, among))
        # No chart: the model sees a wrong tag far more easily than a wrong head, so the best layer may have the most.
        layers = Table(
            [WORDS("Layer"), COUNT("Strong suspects"), LABELS("Labels with the most")],
            rows,
            explanation="Errors are easier to spot in some layers than in others. So these counts say where to look "
            "within a layer, and not which layer is worse.",
        )
        changes = Table(
            [WORDS("Layer"), LABEL("The corpus has"), LABEL("Perhaps"), COUNT("Suspects")],
            [(layer_name(layer).capitalize(), *change) for layer, *change in self.changes],
            title="Labels that may have been confused",
            explanation=f"Among the {count(self.listed)} values that the model doubts most.",
            shown=6,
            noun="pairs",
        )
        return [layers, changes]


def _layer_row(result: Suspects, layer: str) -> LayerRow | None:
    classes = [(name, doubtful, words) for (own, name), (words, doubtful) in result.counts.items() if own == layer]
    if not classes:
        return None
    notable = [(name, doubtful, words) for name, doubtful, words in classes if name and doubtful >= _FEWEST_DOUBTFUL]
    notable.sort(key=lambda counts: (-counts[1], counts[0]))
    return LayerRow(layer, sum(doubtful for _, doubtful, _ in classes), notable[:_MOST_CLASSES])
