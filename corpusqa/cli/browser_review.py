"""Opens the audit's server for a review or for the lead, and says what it has handed out."""

import getpass
from contextlib import ExitStack
from typing import Any

from corpusqa.api.sample import Sample
from corpusqa.cli.output import note
from corpusqa.core.errors import CorpusqaError
from corpusqa.present.renderers.terminal import aligned
from corpusqa.stats.figures import plural
from corpusqa.web.launch import has_desktop, opened_in_browser
from corpusqa.web.server import AuditServer


def serve(server: AuditServer, opening: str | None) -> None:
    """Until Ctrl-C. `opening` is a link to show in the browser."""
    with ExitStack() as cleanup:
        if opening and has_desktop():
            cleanup.enter_context(opened_in_browser(opening))
        server.run()


class LeadSession:
    def __init__(self, server: AuditServer, by: str | None) -> None:
        self.server, self.url = server, server.lead_link(by or getpass.getuser())

    def to_dict(self) -> dict[str, Any]:
        return {"url": self.url, "port": self.server.berth.port, "audit": str(self.server.site.audit.folder)}

    def lines(self) -> list[str]:
        lines = [f"The audit in {self.server.site.audit.folder} is open at:", "", f"  {self.url}", ""]
        return [*lines, "Keep this link to yourself. Its pages make links for annotators.", *self.server.notes()]


class BrowserReview:
    def __init__(self, sample: Sample, by: list[str], *, for_team: bool, blind: bool, adjudicate: bool) -> None:
        self.sample, self.adjudicate, self.for_team = sample, adjudicate, for_team
        self.names = list(dict.fromkeys(map(sample.workload.team.name, by or self._usual_names())))
        self.blind = blind
        plan = sample.plan
        if plan and not adjudicate and (strangers := [name for name in self.names if name not in plan.annotators]):
            raise sample.workload.not_in_team(strangers[0])

    def hand_out(self, server: AuditServer) -> None:
        self.server = server
        if not self.adjudicate:
            self.sample.workload.invite(self.names, blind=self.blind)
        self.links = {name: server.site.link(name, self.adjudicate, self.sample) for name in self.names}

    def _usual_names(self) -> list[str]:
        team, login = list(self.sample.assignment), getpass.getuser()
        if not team or (not self.for_team and self.sample.workload.team.name(login) in team):
            return [login]
        if not self.for_team:
            raise CorpusqaError(
                f"{self.sample.name} is shared out among {', '.join(team)}.", "Say who you are with --by."
            )
        links = self.sample.workload.team.links()
        revoked = {link.by for link in links} - {link.by for link in links if not link.revoked}
        if left_out := [name for name in team if name in revoked]:
            note(f"Revoked, and so given no new link: {', '.join(left_out)}. To give one, name them with --by.")
        return [name for name in team if name not in revoked]

    @property
    def own_link(self) -> str | None:
        """The one link, if it is for whoever gave the command."""
        return next(iter(self.links.values())) if len(self.links) == 1 and not self.for_team else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "sample": self.sample.name,
            "url": next(iter(self.links.values()), None),
            "links": self.links,
            "port": self.server.berth.port,
            "blind": self.blind,
            "adjudicate": self.adjudicate,
        }

    def lines(self) -> list[str]:
        task = "adjudication" if self.adjudicate else "blind review" if self.blind else "review"
        lines = [f"{self.sample.name} is open for {task}:", "", *aligned(list(self.links.items()), "<<")]
        if self.for_team or len(self.links) > 1:
            lines += ["", "Give each person their own link, and nobody else's. It leads to their later work too."]
        if self.for_team and not self.sample.assignment and len(self.links) == 1 and not self.adjudicate:
            lines += ["For more links, repeat --by, or share out the sample with `corpusqa assign`."]
        return lines + self.server.notes()

    def progress(self) -> list[str]:
        siblings = self.sample.siblings
        if self.adjudicate:
            return [
                f"{plural(sum(len(sibling.disagreements()) for sibling in siblings), 'disagreement')} left to settle."
            ]
        shares = map(self.sample.progress().share_of, self.links)
        return [f"{share.name} has judged {share.judged:,} of {plural(len(share.cases), 'case')}." for share in shares]
