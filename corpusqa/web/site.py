"""The audit as the server holds it: who has which link, and which sample is at which address."""

import threading

from corpusqa.api.audit import Audit
from corpusqa.api.sample import Sample
from corpusqa.judging.team.roster import Link
from corpusqa.store.audit.receipts import SampleKey
from corpusqa.web.desk import sample_mark
from corpusqa.web.screens import Screens


class Site:
    def __init__(self, audit: Audit, origin: str = "", private: bool = True) -> None:
        """`origin` is how links for others begin. If the server is `private`, they work on this computer only."""
        self.audit, self.origin, self.private = audit, origin, private
        # The lead's searches read corpora through connections of their own, and so never hold up a judge.
        self.lead_audit = Audit(audit.folder)
        self.lead_audit.judgements = audit.judgements
        self._families: dict[SampleKey, tuple[str, Sample]] = {}
        self._screens: dict[str, Screens] = {}
        self._own_tokens: dict[tuple[str, bool], str] = {}
        self.typed_names: dict[str, str] = {}  # By token. A lead's link bears her login, until she gives a name.
        self._opening = threading.RLock()

    def holder(self, token: str) -> Link | None:
        """Whose link this is. None if it is unknown or revoked."""
        self.audit.judgements.catch_up()
        link = self.audit.team.link(token)
        return link and link._replace(by=self.typed_names.get(token, link.by))

    def samples(self) -> dict[str, Sample]:
        """The first layer of each sample, oldest first, by the mark that stands for it in an address."""
        first_layers = [sample for sample in self.audit.samples() if sample.id == sample.family]
        with self._opening:
            for sample in first_layers:
                if sample.key not in self._families:
                    self._families[sample.key] = sample_mark(sample), sample
        return dict(self._families[sample.key] for sample in first_layers)

    def screens(self, mark: str) -> Screens | None:
        if mark in self._screens:
            return self._screens[mark]
        with self._opening:
            if mark not in self._screens and (sample := self.samples().get(mark)):
                self._screens[mark] = Screens(sample)
                if receipts := self.audit.judgements.receipts:
                    receipts.samples += [sibling.key for sibling in sample.siblings]
        return self._screens.get(mark)

    def link(self, by: str, adjudicator: bool = False, sample: Sample | None = None) -> str:
        """A new secret address for `by`, which holds until it is revoked. It opens their list of work, or `sample`."""
        return self.origin + _path(self.audit.team.new_link(by, adjudicator), sample)

    def review_path(self, sample: Sample, by: str, adjudicate: bool = False, blind: bool | None = None) -> str:
        """Where the lead herself judges or adjudicates. This invites her, so call it only when she asks to."""
        team = self.audit.team
        holder = team.name(by), adjudicate
        if not adjudicate:
            sample.workload.invite([by], blind=blind)
        if not team.link(self._own_tokens.get(holder, "")):
            self._own_tokens[holder] = team.new_link(*holder)
        return _path(self._own_tokens[holder], sample)


def _path(token: str, sample: Sample | None) -> str:
    return f"/{token}/review/{sample_mark(sample)}/" if sample else f"/{token}/"
