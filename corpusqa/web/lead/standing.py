"""How far the judging has got."""

from collections import Counter
from typing import NamedTuple

from corpusqa.api.sample import Sample
from corpusqa.judging.concepts import Disagreement
from corpusqa.judging.team.assignment import TeamProgress
from corpusqa.judging.team.roster import Team
from corpusqa.stats.figures import plural
from corpusqa.web.work_list import judged_layers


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
    def judges(self) -> int:
        """How many have begun, in any layer."""
        return len({judgement.by for layer in self.sample.siblings for judgement in layer.judgements()})

    @staticmethod
    def of(sample: Sample) -> "Standing":
        progress, disputes = sample.progress(), []
        if len(progress.annotators) > 1:  # Spares reading the cases.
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
