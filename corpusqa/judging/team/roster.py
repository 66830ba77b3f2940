"""What all annotators of an audit share: guidelines, causes, and links to the review page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.tables import Displayable
from corpusqa.judging.concepts import STANDARD_CAUSES
from corpusqa.stats.figures import plural
from corpusqa.store.audit.team import TeamStore

if TYPE_CHECKING:
    from corpusqa.store.workspace import Workspace


class Link(NamedTuple):
    by: str
    adjudicator: bool
    made: str
    revoked: str | None
    lead: bool = False  # It opens the lead's pages.

    @property
    def role(self) -> str:
        if self.lead:
            return "lead"
        return "adjudicator" if self.adjudicator else "annotator"


class Team(Displayable):
    def __init__(self, audit: Workspace) -> None:
        self.store = TeamStore(audit.judgements)

    def name(self, typed: str) -> str:
        """The spelling under which this person's judgements are kept."""
        return self.store.database.name(typed)

    @property
    def judges(self) -> dict[str, int]:
        """Everybody who has been named, with the number of their judgements."""
        return self.store.judges()

    @property
    def programs(self) -> list[str]:
        """The judges that have been declared to be programs."""
        return sorted(self.store.programs())

    def declare_program(self, name: str) -> None:
        """Say that a judge, or a corpus that is given as `gold`, is a tagger, a language model or the like.

        Its verdicts, earlier ones too, then give agreement. They enter no accuracy, and no correction.
        """
        self.store.declare(name, is_program=True)

    def declare_person(self, name: str) -> None:
        """Take back `declare_program`."""
        if self.name(name) not in self.programs:
            raise unknown("program among the judges named", name, self.programs)
        self.store.declare(name, is_program=False)

    def rename(self, old: str, new: str, merge: bool = False) -> None:
        """Count the work of `old` as that of `new`. `rename(old, old)` takes that back.

        If both have judged a case, they may be two people, and it takes `merge`. The later judgement then holds.
        """
        names = self.name(old), self.name(new)
        if names[0] not in self.judges:
            raise unknown("judge", old, self.judges)
        first, second = map(self.store.verdicts, names)
        if first and second and (names[0] in self.programs) != (names[1] in self.programs):
            hint = "Keep them apart, or say that they are alike with `corpusqa judges --program` or `--person`."
            raise CorpusqaError(f"Of {' and '.join(names)}, one is a program and the other a person.", hint)
        if (both := first.keys() & second.keys()) and names[0] != names[1] and not merge:
            differing = sum(first[case] != second[case] for case in both)
            cause = f"{' and '.join(names)} have both judged {plural(len(both), 'case')}, and differ on {differing:,}."
            raise CorpusqaError(cause, "If they are one person, add --merge. The later judgement of each case holds.")
        self.store.rename(old, new)

    @property
    def guidelines(self) -> str:
        """Plain text, shown to every annotator."""
        return str(self.store.setting("guidelines", ""))

    def set_guidelines(self, text: str) -> None:
        """Replace the guidelines. An empty text removes them."""
        self.store.change("guidelines", text.strip().replace("\r\n", "\n"))

    @property
    def causes(self) -> list[str]:
        """What an error may be put down to: the four standard causes, then the audit's own."""
        return [*STANDARD_CAUSES, *self.store.setting("causes", [])]

    def change_causes(self, add: list[str] | None = None, remove: list[str] | None = None) -> None:
        """Add or remove causes of the audit's own. Judgements that name a removed cause keep it."""
        causes = {cause.casefold(): cause for cause in self.causes}
        for cause in (" ".join(typed.split()) for typed in remove or []):
            if cause.casefold() in STANDARD_CAUSES:
                raise CorpusqaError(f"'{cause}' is a standard cause.", "Only the audit's own can be removed.")
            if causes.pop(cause.casefold(), None) is None:
                raise unknown("cause", cause, self.causes)
        for cause in (" ".join(typed.split()) for typed in add or []):
            if not cause:
                raise CorpusqaError("A cause needs a name.", 'Give one, such as "foreign word".')
            causes.setdefault(cause.casefold(), cause)
        self.store.change("causes", list(causes.values())[len(STANDARD_CAUSES) :])

    def new_link(self, by: str, adjudicator: bool = False, *, lead: bool = False) -> str:
        """A secret token for `by`. It cannot be had again; their earlier ones stay valid until revoked."""
        return self.store.add_link(by, final=adjudicator, lead=lead)

    def link(self, token: str) -> Link | None:
        """Whose token this is. None if it is unknown or revoked, even by another process a moment ago."""
        return next(map(_link, self.store.links(token)), None)

    def links(self) -> list[Link]:
        """Who has a link, and in which role."""
        return list(map(_link, self.store.links()))

    def revoke(self, by: str, *, lead_too: bool = False) -> int:
        """End the links with which `by` judges, and return how many there were. Their judgements stay."""
        return self.store.revoke(by, lead_too=lead_too)

    def to_dict(self) -> dict[str, Any]:
        return {
            "judges": self.judges,
            "programs": self.programs,
            "guidelines": self.guidelines,
            "causes": self.causes,
            "links": [link._asdict() for link in self.links()],
        }


def _link(row: Mapping[Any, Any]) -> Link:
    return Link(row["judge"], bool(row["final"]), row["made"], row["revoked"], lead=bool(row["lead"]))
