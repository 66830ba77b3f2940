"""How far the judging has got."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from corpusqa.api.sample import Sample
from corpusqa.judging.concepts import Disagreement
from corpusqa.judging.team.assignment import TeamProgress
from corpusqa.judging.team.roster import Team
from corpusqa.stats.figures import plural
from corpusqa.web.work_list import judged_layers

_KEPT = 128


class Standing(NamedTuple):
    sample: Sample
    progress: TeamProgress
    open: list[tuple[Sample, Disagreement]]  # Each with its layer's sample.
    settled: int

    @property
    def about(self) -> str:
        """What is judged."""
        question = self.sample.question
        return question.title if question.audits_query else judged_layers(question)

    @property
    def size(self) -> str:
        return plural(self.progress.n, "sentence" if self.sample.question.by_sentence else "case")

    @property
    def has_gold(self) -> bool:
        return any(self.sample.audit.judgements.gold(layer.id) for layer in self.sample.siblings)

    @staticmethod
    def of(sample: Sample) -> "Standing":
        """Open pages ask again and again, so it is worked out only after a change."""
        team = sample.workload.team
        return _worked_out(sample, repr((revision_of(sample), team.judges.keys(), team.programs)))


def revision_of(sample: Sample) -> object:
    """It changes with every judgement, undo, top-up and change of team."""
    return sample.audit.judgements.revision(sample.family, "", everybody=True)


@lru_cache(maxsize=_KEPT)
def _worked_out(sample: Sample, revision: str) -> Standing:
    progress, disputes = sample.progress(), []
    if len(progress.annotators) > 1:
        disputes = [(layer, found) for layer in sample.siblings for found in layer.disagreements(settled=True)]
    still_open = [(layer, found) for layer, found in disputes if not found.adjudication]
    return Standing(sample, progress, still_open, settled=len(disputes) - len(still_open))


class TeamMember(NamedTuple):
    name: str
    judgements: int
    valid: dict[str, int]  # Their links, by role.
    revoked: int


def members(team: Team) -> dict[str, TeamMember]:
    """Everybody who has been named. The lead's own links are not for judging, and are left out."""
    links, found = [link for link in team.links() if not link.lead], {}
    for name, judgements in team.judges.items():
        own = [link for link in links if link.by == name]
        valid = Counter(link.role for link in own if not link.revoked)
        found[name] = TeamMember(name, judgements, valid=valid, revoked=len(own) - valid.total())
    return found
