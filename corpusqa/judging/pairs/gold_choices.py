"""What a corrected corpus says where two annotations differ."""

import numpy as np

from corpusqa.align.alignment import Alignment
from corpusqa.align.passages import Numbering
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Values
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.pairs.options import options_at
from corpusqa.judging.pairs.pair_topic import PairTopic, partner_of


def accepted_by_gold(
    cases: list[Case], pair: PairTopic, gold: Topic, alignments: tuple[Alignment, Alignment]
) -> list[Values | None]:
    """None where the gold corpus lacks the text or the value. Where it has no such word, neither value is right.

    `alignments` lead from each annotation to the gold corpus. Both are used, so that the one whose words are more
    like the gold corpus's gains nothing by that.
    """
    passages = pair.passages(cases)
    from_ours = _gold_positions(alignments[0], [passage.old for passage in passages])
    from_theirs = _gold_positions(alignments[1], [passage.new for passage in passages])
    accepted: list[Values | None] = []
    asked: dict[int, tuple[int, Numbering]] = {}
    for case, passage in zip(cases, passages, strict=True):
        numbering: Numbering = {}
        for own, in_gold in ((passage.old, from_ours), (passage.new, from_theirs)):
            numbering |= {in_gold[word]: number for word, number in own.items() if in_gold.get(word, -1) >= 0}
        word = max(from_ours.get(case.position, -1), from_theirs.get(partner_of(case.position, passage), -1))
        if word >= 0 or (pair.of_sentences and numbering):
            asked[len(accepted)] = word, numbering
        accepted.append(() if case.position in from_ours else None)
    for at, options in zip(asked, options_at(pair.kind, gold, list(asked.values())), strict=True):
        accepted[at] = options
    return accepted


def _gold_positions(alignment: Alignment, passages: list[Numbering]) -> dict[int, int]:
    """For the words whose text the gold corpus has: its position for the same word, or -1."""
    positions = np.array([position for numbering in passages for position in numbering])
    found: dict[int, int] = {}
    for words in alignment.around(alignment.old.corpus.starts.searchsorted(positions, "right") - 1):
        in_gold = np.where(words.partners < 0, -1, words.new.positions[words.partners])
        found.update(zip(words.old.positions.tolist(), in_gold.tolist(), strict=True))
    return found
