"""The page that compares systems, releases or corpora."""

from __future__ import annotations

from difflib import SequenceMatcher
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from corpusqa.compare.comparison import Comparison
from corpusqa.compare.scores import Difference, Scores, headline_of
from corpusqa.compare.units import FEWEST_DOCUMENTS
from corpusqa.core.outputs import Output
from corpusqa.core.tables import Table
from corpusqa.present import comparison_names as names
from corpusqa.present.asides import asides
from corpusqa.present.cells import axis_for
from corpusqa.present.comparison_summary import agreement_sentences, lead_sentences, ranked, revision_sentences
from corpusqa.present.pages.tree_drawing import TreeDrawing, draw
from corpusqa.present.renderers.html import write_page
from corpusqa.present.results.comparison import (
    SystemTables,
    changed_layers,
    corpus_contents,
    paired_test_table,
    ranking_table,
)

_MOST_DIFFERENCES = 400
_MOST_DRAWN = 20
_MARKS = "†‡§¶"


class DifferenceRow(NamedTuple):
    difference: Difference  # As it is in `scores`, the system that has it most often.
    scores: Scores
    counts: list[int | None]  # None where it is not among a system's commonest.


class ComparisonView:
    fewest_documents = FEWEST_DOCUMENTS
    headline, changed_layers = staticmethod(headline_of), staticmethod(changed_layers)
    agreement_sentences, revision_sentences = staticmethod(agreement_sentences), staticmethod(revision_sentences)

    def __init__(self, comparison: Comparison) -> None:
        self.comparison, self.systems, self.names = comparison, comparison.systems, names
        self.tables = SystemTables(self.systems, self.mark)
        self.releases = self.tables.of_releases
        self.wording = self.tables.wording
        self.peers = self.wording == names.OF_PEERS
        self.notes = names.notes_of(comparison)
        # evalb only counts.
        self.examined = [scores for scores in self.systems if scores.settings["task"] != "evalb"]

    def mark(self, scores: Scores) -> str:
        """A sign that those systems share which are comparable with each other, but not with the first."""
        signatures = [group[0].signature for group in self.comparison.groups]
        if scores.signature == signatures[0]:
            return ""
        rounds, at = divmod(signatures.index(scores.signature) - 1, len(_MARKS))
        return _MARKS[at] * (rounds + 1)

    @staticmethod
    def edits(old: str | None, new: str | None) -> list[tuple[str, str]]:
        """The runs of an edited sentence's words, each with "del", "ins" or "" for those that stay."""
        if old is None or new is None:
            return [("", old or new or "")]
        before, after, runs = old.split(), new.split(), []
        for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
            if change == "equal":
                runs.append(("", before[old_start:old_end]))
            else:
                runs += [("del", before[old_start:old_end]), ("ins", after[new_start:new_end])]
        return [(tag, " ".join(words)) for tag, words in runs if words]

    @cached_property
    def rankings(self) -> list[list[Scores]]:
        """Each group of comparable systems, the best first."""
        return [ranked(group) for group in self.comparison.groups]

    def lead(self, group: list[Scores]) -> list[str]:
        return lead_sentences(self.comparison, group)

    def ranking(self, group: list[Scores]) -> Table:
        metric = headline_of(group)
        rows = [(scores.name + self.mark(scores), "", scores.metrics[metric].f1) for scores in group]
        start, _ = axis_for((f1 for *_, f1 in rows), steps=10)
        return ranking_table("System", names.METRICS[metric][0], rows, start=start)

    @cached_property
    def tests(self) -> Table:
        return paired_test_table(self.comparison)

    @cached_property
    def parts(self) -> list[Table]:
        return self.tables.parts()

    @cached_property
    def labels(self) -> list[Table]:
        return [table for table in self.tables.labels().values() if table.rows]

    @cached_property
    def differences(self) -> list[DifferenceRow]:
        """The commonest over all systems first."""
        by_system: dict[tuple[str, str, str], dict[int, Difference]] = {}
        for at, scores in enumerate(self.examined):
            for difference in scores.differences:
                by_system.setdefault((difference.kind, difference.gold, difference.system), {})[at] = difference
        rows = []
        for found in by_system.values():
            counts = [found[at].times if at in found else None for at in range(len(self.examined))]
            most = counts.index(max(filter(None, counts)))
            rows.append(DifferenceRow(found[most], self.examined[most], counts))
        return sorted(rows, key=lambda row: -sum(filter(None, row.counts)))[:_MOST_DIFFERENCES]

    @cached_property
    def drawings(self) -> dict[int, TreeDrawing]:
        """By row of `differences`. The kinds take turns, so that one does not crowd out the others."""
        kinds: dict[str, list[tuple[int, TreeDrawing]]] = {}
        for at, row in enumerate(self.differences):
            example = row.difference.example
            if example.sketch:
                kinds.setdefault(row.difference.kind, []).append((at, draw(example.sketch, example.focus)))
        in_turns = [numbered for turn in zip_longest(*kinds.values()) for numbered in turn if numbered]
        return dict(sorted(in_turns[:_MOST_DRAWN], key=lambda numbered: numbered[0]))


def write_comparison(output: Output, comparison: Comparison, title: str | None = None) -> None:
    view = ComparisonView(comparison)
    title = title or _usual_title(view)
    corpora, judged = corpus_contents(comparison), asides(comparison.choices)
    write_page(output, "comparison.html", title=title, view=view, corpora=corpora, asides=judged)


def _usual_title(view: ComparisonView) -> str:
    shown = [scores.name for scores in view.systems] or [corpus.name for corpus in view.comparison.corpora]
    title = ", ".join(shown) if len(shown) <= 3 else f"{len(shown)} {'systems' if view.systems else 'corpora'}"
    golds = {scores.gold for scores in view.systems}
    if len(golds) != 1:
        return title
    if view.peers:
        return f"{golds.pop()} and {title}"
    return f"From {golds.pop()} to {title}" if view.releases else f"{title} against {golds.pop()}"
