"""Takes cases and judgements to a new version of the corpus."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from corpusqa.align.alignment import Alignment
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.grid import fitted
from corpusqa.judging.kinds.kind import Kind, Twins
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.matching import SentenceMatch, matches, sentence_of

FATES = ("same", "relocated", "retokenised", "lost")


class Move(NamedTuple):
    """What became of a case's word."""

    case: Case
    fate: str
    match: SentenceMatch | None = None
    position: int | None = None  # Set if it is carried over.
    reason: str = ""

    @property
    def twins(self) -> Twins:
        return self.match.twins if self.match else {}

    def to_dict(self) -> dict[str, Any]:
        now = self.match and {"sentence": self.match.sentence, "word": self.match.twins.get(self.case.word)}
        return self.case.to_dict() | {"fate": self.fate, "reason": self.reason, "now": now}


def count_fates(moves: Iterable[Move]) -> dict[str, int]:
    return dict.fromkeys(FATES, 0) | Counter(move.fate for move in moves)


def follow(cases: Sequence[Case], alignment: Alignment, topics: Sequence[Topic]) -> list[Move]:
    """One move for each case, in their order."""
    found, of_sentences = matches(cases, alignment), topics[0].of_sentences
    moves = [
        _move(case, found[case.number], of_sentences) if case.number in found else _loss(case, alignment)
        for case in cases
    ]
    for topic in topics:
        values = topic.at([move.position for move in moves if move.position is not None])
        for at, move in enumerate(moves):
            if move.position is not None and not values[move.position]:
                moves[at] = Move(move.case, "lost", move.match, reason=f"the word has no {topic.layer} now")
    return moves


def _move(case: Case, match: SentenceMatch, of_sentences: bool) -> Move:
    if of_sentences and not match.is_whole:
        return Move(case, "lost", reason="its sentence has been split, or joined to another")
    position = match.position(case)
    if position is None:
        return Move(case, "retokenised", match, reason="its text is divided into other words")
    same = (match.sentence, match.twins[case.word]) == (case.sentence, case.word)
    return Move(case, "same" if same else "relocated", match, position)


def _loss(case: Case, alignment: Alignment) -> Move:
    if alignment.has_text_of(sentence_of(case, alignment.old.corpus)):
        return Move(case, "lost", reason="its sentence is repeated, and this copy is gone or cannot be told apart")
    return Move(case, "lost", reason="its sentence is gone, or has other text")


def rejudge(kind: Kind, judgement: Judgement, *, move: Move, new: Case) -> Judgement:
    """The same judge's word on the new version. Where the accepted values cannot tell, the case is open again."""
    verdict, accepted = judgement.verdict, kind.renumbered(judgement.accepted, move.twins)
    is_complete = bool(accepted) and len(accepted) == len(judgement.accepted)
    has_changed = set(kind.surviving(move.case.offered, move.twins)) != set(new.offered)
    if verdict in ("right", "wrong") and (has_changed or (kind.is_set and not is_complete)):
        if is_complete or set(accepted) & set(new.offered):
            verdict = kind.verdict_for(new, accepted)
        else:
            verdict, accepted = "doubtful" if judgement.final else "skipped", ()
    if kind.by_word and accepted:
        accepted = fitted(accepted, new.offered)
        verdict = kind.verdict_for(new, accepted) if verdict in ("right", "wrong") else verdict
    return replace(judgement, case=new.number, verdict=verdict, accepted=accepted)
