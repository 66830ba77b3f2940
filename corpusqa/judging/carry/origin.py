"""Where a carried-over sample came from, and what that means for its score."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.grid import Grid, mended_cells
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.outcomes import Outcome
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import percent, plural

_MOST_NEW, _MOST_UNCREDITED = 0.05, 0.01


class UndeclaredCorrectionsError(CorpusqaError):
    """Only the user knows whether judged errors were mended because they were judged."""


@dataclass(frozen=True, kw_only=True)
class Origin:
    sample: str
    corpus: str
    version: str  # The one that the cases were drawn from, even if they have been carried over twice.
    population: int  # The words, or forms, that they were drawn from.
    fingerprint: str
    state: str  # Of the source's judgements and the options, so that carrying over again can be recognised.
    fates: dict[str, int]
    new_share: float  # Of the new version's words, those that the version drawn from lacks.
    changed_share: float  # Of the words that nobody judged, those that have another value now.
    corrected: str  # Why corrections of judged cases are not credited, or "" if they are.
    withheld: list[tuple[int, list[str]]]  # The numbers of those cases, each with its old values.
    outside_share: float = 0  # Of the words that the question now selects, those that it did not then.

    @property
    def describes_all(self) -> bool:
        """Whether its score can stand for the whole of the new version."""
        return self.new_share <= _MOST_NEW and not (self.withheld and self.changed_share > _MOST_UNCREDITED)

    @property
    def has_lost_many(self) -> bool:
        return self.fates["lost"] > _MOST_NEW * sum(self.fates.values())

    def discount(self, kind: Kind, outcomes: list[Outcome]) -> list[Outcome]:
        """A case corrected because it was judged stands for words that were not: it counts with its old value."""
        old = dict(self.withheld)
        return [
            _as_before(kind, outcome, tuple(old[outcome.case.number])) if outcome.case.number in old else outcome
            for outcome in outcomes
        ]

    def widen(self, estimate: Estimate, good: bool) -> Estimate:
        """Without credit for any correction, the changes elsewhere may all have been improvements unseen."""
        if not self.withheld:
            return estimate
        if good:
            return replace(estimate, high=min(estimate.high + self.changed_share, 1))
        return replace(estimate, low=max(estimate.low - self.changed_share, 0))

    def allowing_for_new(self, estimate: Estimate) -> Estimate:
        """The words that the question selects only now may be all right, or all wrong."""
        known = 1 - self.outside_share
        return replace(estimate, low=estimate.low * known, high=1 - (1 - estimate.high) * known)

    @property
    def notes(self) -> list[str]:
        """What a reader of the score must know."""
        notes = [
            f"These cases were drawn from an earlier version ({self.corpus} {self.version[:8]}), and the weights "
            "describe that version: the figures hold for the words that both versions have."
        ]
        if gone := self.fates["retokenised"] + self.fates["lost"]:
            notes.append(
                f"Retokenised or lost, and not scored: {gone:,} of {plural(sum(self.fates.values()), 'case')}."
            )
        if self.new_share:
            notes.append(f"New, retokenised or in an edited sentence: {percent(self.new_share)} of the words.")
        if self.outside_share:
            notes.append(
                f"Of the words that the same draw would now take, {percent(self.outside_share)} were not drawn from."
            )
        if self.withheld:
            notes.append(
                f"This version is taken to have been corrected on the sample: {self.corrected}. So "
                f"{plural(len(self.withheld), 'corrected case still counts', 'corrected cases still count')} with "
                "the old value, standing for similar words that nobody corrected."
            )
            if self.changed_share:
                notes.append(
                    f"Of the other words, {percent(self.changed_share)} changed too. Any gain from that is not "
                    "credited, except at the upper limit of the overall accuracy. A new sample would measure it."
                )
        elif not self.corrected:
            notes.append("The figures assume that this version was made without sight of the judgements.")
        return notes

    def to_dict(self) -> dict[str, Any]:
        shown = {name: value for name, value in asdict(self).items() if name not in ("fingerprint", "state")}
        return shown | {"withheld": [number for number, _ in self.withheld], "notes": self.notes}


def _as_before(kind: Kind, now: Outcome, offered: tuple[str, ...]) -> Outcome:
    if kind.by_word:
        return _sentence_as_before(kind, now, offered)
    if now.outcome not in ("right", "skipped"):
        return now
    rivals = tuple(value for value in dict.fromkeys((*now.case.offered, *now.case.rivals)) if value not in offered)
    before = replace(now.case, offered=offered, rivals=rivals)
    return Outcome(before, kind.outcome(offered, now.accepted), accepted=now.accepted, cause=now.cause)


def _sentence_as_before(kind: Kind, now: Outcome, offered: tuple[str, ...]) -> Outcome:
    """Only its mended cells have their old values, so an error that is new still counts."""
    if not now.accepted:
        return now
    cells = Grid.of(now.case.offered).updated(mended_cells(offered, now.case.offered, now.accepted)).cells()
    return now._replace(case=replace(now.case, offered=cells), outcome=kind.outcome(cells, now.accepted))
