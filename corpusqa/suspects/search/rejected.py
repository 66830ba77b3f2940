"""Brackets that a parser, trained on the rest of the treebank, firmly rejects."""

import json
import math
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from corpusqa.core.model import Column
from corpusqa.parallel.threads import Progress
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.suspects.model.shelf import Shelf
from corpusqa.suspects.search.brackets import LAYER, UNBRACKETED
from corpusqa.suspects.search.candidates import Candidate
from corpusqa.suspects.search.conventions import excess_of

if TYPE_CHECKING:
    from corpusqa.parsing.crossvalidation import BracketVerdict

FEWEST_WORDS, MOST_WORDS = 5_000, 2_000_000
_LEAST_REJECTION, MOST_KEPT = 0.2, 20_000
_AT_MOST = 0.7  # The score of a bracket that is rejected outright.
_BOTH = 1.0  # What is added to the log odds where the counts and the parser doubt one bracket.


def rejected(corpus: CorpusFile, shelf: Shelf, only: metadata.Only, progress: Progress) -> list[Candidate]:
    """The cross-validation is made once for each version of a corpus."""
    rows = json.loads(shelf.made("brackets", lambda: json.dumps(_cross_validated(corpus, progress)).encode()))
    found = [Candidate(*row[:7], parse=tuple(map(tuple, row[-1]))) for row in rows]  # type: ignore[misc]
    if not only:
        return found
    chosen, starts = metadata.select(corpus, only), corpus.starts
    return [candidate for candidate in found if chosen[starts.searchsorted(candidate.position, "right") - 1]]


def _cross_validated(corpus: CorpusFile, progress: Progress) -> list[Candidate]:
    from corpusqa.parsing.crossvalidation import cross_validate

    result, found = cross_validate(corpus, progress=progress), []
    discounts = label_discounts(result.verdicts)
    for verdict in islice(
        (verdict for verdict in result.rejected() if verdict.rejection >= _LEAST_REJECTION), MOST_KEPT
    ):
        parse, rival = result.parses[verdict.sentence], verdict.preferred
        reason = "A parser trained on the other trees does not find this bracket"
        same_words = rival is not None and rival[1:] == (verdict.start, verdict.end)
        if rival:
            reason += f", and prefers {rival.label}"
            reason += "" if same_words else f" over “{' '.join(parse.forms[rival.start : rival.end])}”"
        score = _AT_MOST * verdict.rejection**2
        candidate = Candidate(
            odds=round(math.log(score / (1 - score)) - discounts[verdict.label], 4),
            position=int(corpus.starts[verdict.sentence]) + verdict.start,
            layer=LAYER,
            given=verdict.label,
            suggested=rival.label if rival and same_words else UNBRACKETED,
            length=verdict.end - verdict.start,
            reason=f"{reason}.",
            parse=tuple((node.label, int(node.start), node.end) for node in parse.tree.nodes()),
        )
        found.append(candidate)
    return found


def label_discounts(verdicts: Sequence["BracketVerdict"]) -> dict[str, float]:
    """A parser fails on rare constructions, such as questions. So a doubt says less where it often rejects a label."""
    labels = Column.of(verdict.label for verdict in verdicts)
    is_rejected = np.array([verdict.rejection >= _LEAST_REJECTION for verdict in verdicts], np.bool_)
    usual = (is_rejected.sum() + 1) / (len(verdicts) + 1)
    return {label: excess_of(is_rejected[labels.codes == at], usual) for at, label in enumerate(labels.values)}


def merged(by_counts: Iterable[Candidate], by_parser: Iterable[Candidate]) -> list[Candidate]:
    found = {(candidate.position, candidate.length, candidate.given): candidate for candidate in by_counts}
    for candidate in by_parser:
        key = candidate.position, candidate.length, candidate.given
        if other := found.get(key):
            odds, reason = max(candidate.odds, other.odds) + _BOTH, f"{other.reason} {candidate.reason}"
            candidate = other._replace(odds=odds, reason=reason, parse=candidate.parse)
        found[key] = candidate
    return list(found.values())
