"""Scores pairs of lines as evalb does, quirks and all."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from corpusqa.compare.brackets.spans import CountedBrackets, crossing, pair_spans
from corpusqa.compare.columns import code_pairs
from corpusqa.compare.evalb.parameters import Parameters
from corpusqa.compare.evalb.trees import EvalbLines
from corpusqa.core.model import Column, Ints, Mask, ranges, starts_of
from corpusqa.core.tree_columns import Spans
from corpusqa.formats.brackets.block import BracketFault

VALID, ERROR, SKIP = range(3)
_QUOTES = ("'", '"', "/")


class EvalbRows(NamedTuple):
    """The columns of evalb's table."""

    length: Ints
    status: Ints
    matched: Ints
    gold: Ints
    system: Ints
    crossing: Ints
    words: Ints
    tags: Ints


class Scored(NamedTuple):
    """Some pairs of lines, which count from 0."""

    table: Ints  # The columns of `EvalbRows`.
    complaints: dict[int, str]  # By line.
    unreadable: BracketFault | None = None  # The first such line. Then nothing is scored.
    in_gold: bool = False


def score_lines(parameters: Parameters, pair: tuple[list[bytes], list[bytes]]) -> Scored:
    """Both sides are read as one text, so that their words and labels have the same codes."""
    lines, size = EvalbLines(pair[0] + pair[1]), len(pair[0])
    if faults := lines.faults():
        fault = min(faults, key=lambda fault: (fault.line % size, fault.piece))
        return Scored(np.zeros(0, int), {}, fault._replace(line=fault.line % size), in_gold=fault.line < size)
    leaves = _counted_leaves(lines, parameters)
    ranks = np.cumsum(np.bincount(leaves + 1, minlength=len(lines.tags) + 1), dtype=np.int32)
    starts = ranks[lines.starts]
    gold_words, system_words = np.diff(starts).reshape(2, size)
    uneven = np.flatnonzero((system_words > 0) & (gold_words != system_words)).tolist()
    complaints = {line: f"Length unmatch ({gold_words[line]}|{system_words[line]})" for line in uneven}

    words = np.where(gold_words == system_words, gold_words, 0)
    ours, theirs = (leaves.take(ranges(firsts, words)) for firsts in starts[:-1].reshape(2, size))
    line_ends, forms = starts_of(words)[1:], (lines.forms.take(ours), lines.forms.take(theirs))
    others = _unequal(forms, lines.spelling, parameters.equal_words)
    unmatched, firsts = np.unique(line_ends.searchsorted(others, "right"), return_index=True)
    for line, word in zip(unmatched.tolist(), others[firsts].tolist(), strict=True):
        complaints[line] = f"Words unmatch ({lines.spelling(forms[0][word])}|{lines.spelling(forms[1][word])})"
    tags = lines.tags.codes.take(ours), lines.tags.codes.take(theirs)
    mistagged = _unequal(tags, lines.tags.values.__getitem__, parameters.equal_labels)
    right = words - np.bincount(line_ends.searchsorted(mistagged, "right"), minlength=size)

    status = np.where(system_words > 0, VALID, SKIP)
    status[list(complaints)] = ERROR
    counts = np.array([*_count_brackets(lines, ranks, valid=status == VALID, parameters=parameters), words, right])
    counts[:, status != VALID] = 0
    uncounted = np.flatnonzero(lines.tags.take(slice(lines.starts[size])).where(parameters.uncounted.__contains__))
    lengths = np.diff(lines.starts - uncounted.searchsorted(lines.starts))[:size]
    return Scored(np.vstack([lengths, status, counts]).astype(np.int32), dict(sorted(complaints.items())))


def _counted_leaves(lines: EvalbLines, parameters: Parameters) -> Ints:
    """Those that are not deleted, and the quotation marks that are put back."""
    leaves = np.flatnonzero(lines.tags.where(lambda tag: tag not in parameters.deleted))
    gold, system = np.diff(leaves.searchsorted(lines.starts)).reshape(2, -1)
    lost: list[int] = []
    if parameters.quote_tags:
        for line in np.flatnonzero((system > 0) & (gold != system)).tolist():
            ours, theirs = (list(_quotes(lines, at, parameters)) for at in (line, len(gold) + line))
            lost += _lost_quotes(ours, theirs)
    return np.sort(np.append(leaves, lost), kind="stable") if lost else leaves


def _unequal(codes: tuple[Ints, Ints], name_of: Callable[[int], str], equal: set[tuple[str, str]]) -> Ints:
    """Where the codes of the two sides differ, and their names are not declared equal either."""
    differ = np.flatnonzero(codes[0] != codes[1])
    pairs = code_pairs(codes[0][differ], codes[1][differ])
    return differ[pairs.where(lambda pair: (name_of(pair[0]), name_of(pair[1])) not in equal)]


def _count_brackets(lines: EvalbLines, ranks: Ints, valid: Mask, parameters: Parameters) -> list[Ints]:
    """For each pair of lines: the matched brackets, the gold's, the system's, and those of them that cross."""
    size, spans = len(valid), lines.spans()
    deleted = parameters.deleted.union(*(parameters.equals.get(label, ()) for label in parameters.deleted))
    wanted = spans.labels.where(lambda label: label not in deleted)
    starts, bounds = lines.starts, spans.first.searchsorted(lines.starts)
    seam = bounds[size]
    wanted[seam : bounds[-1]] &= np.repeat(valid, np.diff(bounds[size:]))
    offsets = ranks[starts[: size + 1]]
    gold, system = (
        CountedBrackets.of(spans.take(rows), wanted=wanted[rows], ranks=ranks, starts=own, offsets=offsets)
        for rows, own in ((slice(seam), starts[: size + 1]), (slice(seam, None), starts[size:]))
    )
    matched = _matched(gold.spans, system.spans, parameters)
    rest = np.delete(np.arange(len(system.rows)), matched)
    crosses = rest[crossing(gold.spans, system.spans.take(rest))]
    columns = system.sentences[matched], gold.sentences, system.sentences, system.sentences[crosses]
    return [np.bincount(column, minlength=size) for column in columns]


def _matched(gold: Spans, system: Spans, parameters: Parameters) -> Ints:
    """Which of the system's. From the outermost inwards, each gold bracket takes the first that will do."""
    groups = Column.of(" ".join(sorted(parameters.equals.get(label, [label]))) for label in gold.labels.values)
    chained = Column.of(gold.labels.values).where(parameters.chained.__contains__)
    ours, theirs = (side._replace(labels=groups.take(side.labels.codes)) for side in (gold, system))
    _, matched = pair_spans(ours, theirs, labelled=bool(parameters.labelled))
    if not parameters.labelled or not chained.any():
        return matched
    # With A=B and B=C but not A=C, the order of taking matters.
    found: list[int] = matched[~chained[system.labels.codes[matched]]].tolist()
    waiting = defaultdict(list)
    for row in np.flatnonzero(chained[system.labels.codes]).tolist():
        waiting[system.first[row], system.end[row]].append(row)
    for row in np.flatnonzero(chained[gold.labels.codes]).tolist():
        rivals = waiting[gold.first[row], gold.end[row]]
        if equal := [rival for rival in rivals if parameters.same_label(gold.labels[row], system.labels[rival])]:
            rivals.remove(equal[0])
            found.append(equal[0])
    return np.array(found, np.intp)


@dataclass
class _Quote:
    leaf: int
    position: int  # Among the words that count.
    deleted: bool


def _lost_quotes(gold: list[_Quote], system: list[_Quote]) -> Iterator[int]:
    """The quotation marks that one side deleted and the other took for a word. They are put back.

    Among neighbouring marks, evalb may put one back twice. So does this.
    """
    for second, theirs in enumerate(system):
        position = theirs.position
        for first, ours in enumerate(gold):
            if ours.position == position and ours.deleted != theirs.deleted:
                following = gold[first:] if ours.deleted else system[second:]
                yield following[0].leaf
                for quote in following:
                    quote.position += 1


def _quotes(lines: EvalbLines, line: int, parameters: Parameters) -> Iterator[_Quote]:
    position = 0
    for leaf in range(lines.starts[line], lines.starts[line + 1]):
        deleted = lines.tags[leaf] in parameters.deleted
        if lines.tags[leaf] in parameters.quote_tags and lines.spelling(lines.forms[leaf]) in _QUOTES:
            yield _Quote(leaf, position, deleted)
        if not deleted:
            position += 1
