"""The findings of a check, in one shape whatever found them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corpusqa.core.model import Fault
from corpusqa.query.window import Window
from corpusqa.rules.breaches import breaches_at, described
from corpusqa.rules.broken import further_faults
from corpusqa.rules.labels import Inventory, Labels, LabelUse
from corpusqa.rules.rule import Breach, Rule
from corpusqa.stats.figures import layer_name, plural
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.suspects.accepted_file import AcceptedEntry

if TYPE_CHECKING:
    from corpusqa.suspects.search.suspect import Suspect

KINDS = BROKEN, OWN_RULE, LABEL, SUSPECT = "broken", "rule", "label", "suspect"
_ADVICE = "ud-warnings"  # What breaks this pack is not broken.
_USES_OF_A_LABEL = 20


class CheckFinding(NamedTuple):
    kind: str
    rule: str  # Or the kind of fault, or a suspect's layer.
    path: str  # As the file was named.
    line: int
    sentence: str
    position: int | None  # The word's place in the corpus, from 0. A fault of a file has none.
    message: str
    entry: AcceptedEntry

    @property
    def file(self) -> str:
        """From the top of its git repository, if it is in one."""
        return _in_repository(Path.cwd(), self.path)

    def to_dict(self) -> dict[str, Any]:
        return {
            name: getattr(self, name) for name in ("file", "line", "message", "kind", "rule", "sentence", "position")
        }


@lru_cache(maxsize=256)
def _in_repository(here: Path, name: str) -> str:
    path = (here / name).parent.resolve() / Path(name).name
    top = next((folder for folder in path.parents if (folder / ".git").exists()), None)
    return path.relative_to(top).as_posix() if top else name


def in_order(findings: list[CheckFinding]) -> list[CheckFinding]:
    return sorted(findings, key=lambda finding: (KINDS.index(finding.kind), finding.path, finding.line))


def faults_of(corpus: CorpusFile) -> list[Fault]:
    """The reader lists only so many of each kind. The number of the others is a fault too, so that it cannot grow."""
    listed = Counter(fault.kind for fault in corpus.faults)
    lasts = {fault.kind: fault for fault in corpus.faults}
    unlisted = [
        lasts[kind]._replace(sentence="", message=f"{plural(number, 'further fault')} of this kind are not listed")
        for kind, number in (Counter(corpus.fault_counts) - listed).items()
    ]
    return [*corpus.faults, *unlisted, *further_faults(corpus)]


def of_fault(fault: Fault) -> CheckFinding:
    return CheckFinding(
        kind=BROKEN,
        rule=fault.kind,
        path=fault.file,
        line=fault.line,
        sentence=fault.sentence,
        position=None,
        message=f"{fault.kind}: {fault.message}",
        entry=AcceptedEntry.of_fault(fault),
    )


def of_breaches(breaches: list[Breach], rules: Sequence[Rule]) -> list[CheckFinding]:
    kinds = {rule.name: _kind_of(rule) for rule in rules}
    return [_of_breach(breach, kinds[breach.rule]) for breach in breaches]


def _kind_of(rule: Rule) -> str:
    if rule.allowed:
        return LABEL
    return BROKEN if rule.pack and rule.pack != _ADVICE else OWN_RULE


def _of_breach(breach: Breach, kind: str) -> CheckFinding:
    return CheckFinding(
        kind=kind,
        rule=breach.rule,
        path=breach.file,
        line=breach.line,
        sentence=breach.sentence,
        position=breach.position,
        message=f"{breach.rule}: {breach.message}",
        entry=AcceptedEntry.of_breach(breach),
    )


def of_new_labels(corpus: CorpusFile, accepted: Labels, already: Sequence[CheckFinding]) -> list[CheckFinding]:
    """The first uses of each. One that a finding names `already` is not reported twice."""
    if not accepted:
        return []
    inventory, seen = Inventory(corpus, accepted, is_whole=True), Counter[tuple[str, str]]()
    found: list[tuple[LabelUse, Breach]] = []
    said = dict.fromkeys((finding.position for finding in already), "")
    for finding in already:
        said[finding.position] += finding.message
    for window in map(Window, corpus.chunks()):
        uses = []
        for use in inventory.uses_outside(window):
            seen[use.layer, use.label] += 1
            is_said = use.label in said.get(use.word + window.first_word, "")
            if seen[use.layer, use.label] <= _USES_OF_A_LABEL and not is_said:
                uses.append(use)
        breaches = breaches_at(window, "new-label", np.array([use.word for use in uses]), [""] * len(uses))
        found += zip(uses, breaches, strict=True)
    findings = []
    for use, breach in found:
        message = f"“{breach.form}” has {described(use.layer, use.label)}, which is not among the accepted labels."
        if (times := seen[use.layer, use.label]) > 1:
            message += f" It is used {times:,} times."
        findings.append(_of_breach(breach._replace(message=message), LABEL))
    return findings


def of_suspect(suspect: Suspect) -> CheckFinding:
    place = suspect.place
    other = "".join(
        f" Compare line {example.line} of {_in_repository(Path.cwd(), example.file)}."
        for example in suspect.examples[:1]
    )
    return CheckFinding(
        kind=SUSPECT,
        rule=suspect.layer,
        path=place.file,
        line=place.line,
        sentence=place.sentence,
        position=suspect.position,
        message=f"{layer_name(suspect.layer)} of “{place.form}”: {suspect.change}? {suspect.reason}{other}",
        entry=AcceptedEntry.of(suspect),
    )
