"""Grammars, parses, charts and experiments as lines for the terminal."""

from __future__ import annotations

import math
import shutil
from collections import Counter
from decimal import Context, Decimal
from typing import TYPE_CHECKING, Any

from corpusqa.cli.output import table
from corpusqa.figures import count, plural

if TYPE_CHECKING:
    from corpusqa.api.parsing import Parsing
    from corpusqa.parsing.chart import Chart, Item

_IN_CELL = 4
_NAMED = 5
_FEW_TREES = 2000


def training_lines(facts: dict[str, Any]) -> list[str]:
    sizes = {
        "Rules": "rules",
        "Rules after binarization": "binarized_rules",
        "Categories": "categories",
        "Tags": "tags",
        "Pairs of word and tag": "lexical_rules",
    }
    trees = f"{plural(facts['sentences'], 'tree')} ({plural(facts['words'], 'word')})"
    lines = [f"Wrote {facts['grammar']}, from {trees} of {facts['corpus']}.", ""]
    lines += [*table([[name, count(facts[key])] for name, key in sizes.items()], "<>"), ""]
    functions = "kept" if facts["settings"]["functions"] else "cut off"
    traces = f", and {plural(facts['traces'], 'trace')} removed" if facts["traces"] else ""
    lines.append(f"Function tags were {functions}{traces}.")
    if facts["crossing"]:
        lines.append(f"Branches crossed in {plural(facts['crossing'], 'tree')}: {facts['crossing_resolution']}.")
    if facts["without_tree"]:
        lines.append(f"Left out: {plural(facts['without_tree'], 'sentence')} without a tree.")
    if facts["sentences"] < _FEW_TREES and facts["settings"]["vertical"] > 1:
        lines.append("With so few trees, --horizontal 1 --vertical 1 may parse more sentences. `experiment` finds out.")
    return [*lines, f"Signature: {facts['signature']}"]


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else "")


def parsing_lines(result: Parsing) -> list[str]:
    parses = result.parses
    wrote = f" Wrote {result.path}." if result.path else ""
    lines = [f"Parsed {count(len(parses) - result.failed)} of {plural(len(parses), 'sentence')}.{wrote}"]
    if len(parses) == 1 and (logprob := parses[0].logprob) is not None:
        lines.append(f"The best tree has the probability {_probability(logprob)} (natural logarithm {logprob:.4f}).")
    for cause, times in Counter(each.failure for each in parses if each.failure).most_common():
        failed = [each for each in parses if each.failure == cause]
        lacking = _some([name for name, _ in Counter(each.unknown for each in failed).most_common()])
        why = {
            "too long": f"past the limit of {result.max_length} words (--max-length)",
            "no parse": "for which the grammar has no parse",
            "unknown tag": f"with a tag that the grammar lacks ({lacking})",
            "unknown word": f"with a word that the grammar lacks ({lacking})",
            "too large": "whose chart would pass the limit of 2 GB",
        }[cause]
        lines.append(f"A flat tree was given to {plural(times, 'sentence')} {why}: {_some([e.id for e in failed])}.")
    return [*lines, f"Signature: {result.signature}"]


def _probability(logprob: float) -> str:
    """A long sentence's is too small for a float."""
    return f"{math.exp(logprob):.3g}" if logprob > -700 else f"{Decimal(logprob).exp(Context(prec=3)):e}"


def _entries(items: list[Item]) -> list[str]:
    shown = max(_IN_CELL, sum(item.in_best_tree for item in items))
    entries = [f"{'*' * item.in_best_tree}{item.category} {_probability(item.logprob)}" for item in items[:shown]]
    return entries + [f"+{len(items) - shown} more"] * (len(items) > shown)


def chart_lines(chart: Chart) -> list[str]:
    """The textbook's triangle where it fits the terminal, and otherwise a list of spans."""
    cells, length = {span: _entries(items) for span, items in chart.cells().items()}, len(chart.forms)
    rows = [["", *(f"{end} {form}" for end, form in enumerate(chart.forms, start=1))]]
    for start, form in enumerate(chart.forms):
        row = [cells.get((start, end), ["·"] * (end > start)) for end in range(1, length + 1)]
        row.insert(0, [f"{start + 1} {form}"])
        rows.append([""] * len(row))
        rows += [[cell[at] if at < len(cell) else "" for cell in row] for at in range(max(map(len, row)))]
    lines, layout = table(rows, "<" * (length + 1)), "A cell runs from its row's word to its column's."
    if max(map(len, lines)) > shutil.get_terminal_size((120, 24)).columns:
        spans = [
            [f"{start + 1}–{end}", _ends(chart.forms[start:end]), ", ".join(entries)]
            for (start, end), entries in cells.items()
        ]
        lines, layout = table(spans, "<<<"), "Each line is a stretch of words, the shortest first."
    key = "Each category has the probability of its best analysis, and * marks those of the best tree."
    return [f"Chart of sentence {chart.sentence}. {layout}", key, "", *lines]


def _ends(forms: list[str]) -> str:
    return " ".join(forms if len(forms) < 4 else [forms[0], "…", forms[-1]])
