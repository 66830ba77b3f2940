"""Takes cases and judgements to a new version of the corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from corpusqa.core.model import NO_HEAD
from corpusqa.judging import arcs
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.matching import Match, matches
from corpusqa.judging.topics import Topic
from corpusqa.judging.verdicts import verdict_for
from corpusqa.store.text_index import TextIndex

FATES = ("same", "relocated", "retokenised", "lost")


class Move(NamedTuple):
    """What became of a case's word."""

    case: Case
    fate: str
    match: Match | None = None
    position: int | None = None  # Set if it is carried over.
    reason: str = ""

    def renumbered(self, values: Iterable[str], layer: str) -> tuple[str, ...]:
        """Values as the new version writes them. A head whose word is gone is left out."""
        if self.case.labels and self.match:
            return arcs.renumbered(tuple(values), self.match.twins)
        if layer != "head" or self.match is None:
            return tuple(values)
        twins = {0: 0} | self.match.twins
        return tuple(str(twins[int(head)]) for head in values if int(head) in twins)

    def offered(self, layer: str, values: Sequence[str] = ()) -> tuple[str, ...]:
        """What the old version had, or an older one's `values`, in the new one's numbers."""
        values = values or self.case.offered
        if self.case.labels and self.match:
            return arcs.surviving(values, self.match.twins)
        return self.renumbered(values, layer) or (str(NO_HEAD),)

    def to_dict(self) -> dict[str, Any]:
        now = self.match and {"sentence": self.match.sentence.id, "word": self.match.twins.get(self.case.word)}
        return self.case.to_dict() | {"fate": self.fate, "reason": self.reason, "now": now}


def follow(cases: Sequence[Case], index: TextIndex, topics: Sequence[Topic]) -> list[Move]:
    """One move for each case, in their order. No two end at one word."""
    moves = [_follow(case, index) for case in sorted(cases, key=lambda case: case.position)]
    for topic in topics:
        values = topic.at([move.position for move in moves if move.position is not None])
        moves = [
            move
            if move.position is None or values[move.position]
            else Move(move.case, "lost", move.match, reason=f"the word has no {topic.layer} now")
            for move in moves
        ]
    taken = set()
    for at in sorted(range(len(moves)), key=lambda at: FATES.index(moves[at].fate)):
        if moves[at].position in taken:
            moves[at] = Move(moves[at].case, "lost", reason="its copy of a repeated sentence is gone")
        elif moves[at].position is not None:
            taken.add(moves[at].position)
    return sorted(moves, key=lambda move: move.case.number)


def _follow(case: Case, index: TextIndex) -> Move:
    failure = Move(case, "lost", reason="its sentence is gone, or has other text")
    for found in matches(case, index):
        if len(found) > 1:
            failure = Move(case, "lost", reason="its sentence is repeated, and the copies cannot be told apart")
        elif found and (position := found[0].position(case)) is not None:
            match = found[0]
            same = (match.sentence.id, match.twins[case.word]) == (case.sentence, case.word)
            return Move(case, "same" if same else "relocated", match, position)
        elif found:
            failure = Move(case, "retokenised", found[0], reason="its text is divided into other words")
    return failure


def rejudge(judgement: Judgement, move: Move, new: Case, layer: str) -> Judgement:
    """The same judge's word on the new version. Where the accepted values cannot tell, the case is open again."""
    accepted = move.renumbered(judgement.accepted, layer)
    verdict = judgement.verdict
    complete = accepted and len(accepted) == len(judgement.accepted)
    if verdict in ("right", "wrong") and (
        set(move.offered(layer)) != set(new.offered) or (new.labels and not complete)
    ):
        if complete or set(accepted) & set(new.offered):
            verdict = verdict_for(new, accepted)
        else:
            verdict, accepted = "doubtful" if judgement.final else "skipped", ()
    return replace(judgement, case=new.number, verdict=verdict, accepted=accepted)
