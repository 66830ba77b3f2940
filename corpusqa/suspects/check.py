"""`corpusqa check`: the findings that a treebank's maintainers have not yet accepted.

A small edit nudges every score, so a plain threshold would let findings appear far from the edit. A suspect therefore
fails only well above the score from which the file of accepted findings remembers it as a near miss.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.frames import frame
from corpusqa.core.model import Fault
from corpusqa.core.outputs import ACCEPTED, File, relative_to
from corpusqa.core.tables import Displayable
from corpusqa.rules.breaches import RuleRun
from corpusqa.rules.labels import is_feature, labels_in
from corpusqa.rules.rule import Rule
from corpusqa.rules.rulebook import rules_for
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects import accepted_file, check_findings
from corpusqa.suspects.accepted_file import RULE, STRUCTURE, AcceptedEntry, AcceptedState
from corpusqa.suspects.check_findings import CheckFinding

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.suspects.search.suspect import Suspect

FAILS, LISTED, STAYS = -1.2, -2.4, -2.9  # Log odds. A line that is in the file stays until it falls below the last.


@dataclass(frozen=True)
class Check(Displayable):
    corpus: str
    file: str
    findings: list[CheckFinding]  # The new ones: the surest kind first, and each kind in the order of the files.
    suspects: "list[Suspect]"  # More about those of them that are suspects,
    faults: list[Fault]  # and about those that are faults of the files.
    rules: int  # How many were run.
    accepted: int  # The findings that the file accepts.
    obsolete: int  # Its lines that no longer apply.
    written: bool
    notes: list[str]

    @property
    def passed(self) -> bool:
        return not self.findings

    @property
    def table(self) -> "DataFrame":
        return frame([suspect.to_dict() for suspect in self.suspects])

    def to_dict(self) -> dict[str, Any]:
        plain = ("corpus", "file", "passed", "rules", "accepted", "obsolete", "written")
        return {
            **{name: getattr(self, name) for name in plain},
            "findings": [finding.to_dict() for finding in self.findings],
            "suspects": [suspect.to_dict() for suspect in self.suspects],
            "faults": [fault._asdict() for fault in self.faults],
            "notes": self.notes,
        }


class _Guesses(NamedTuple):
    """What the model of errors says."""

    layers: list[str]
    suspects: "list[tuple[Suspect, AcceptedEntry]]"  # All from the lowest of the three scores.
    notes: list[str]

    def entries_from(self, odds: float) -> set[AcceptedEntry]:
        return {entry for suspect, entry in self.suspects if suspect.candidate.odds >= odds}

    @property
    def failing(self) -> "list[tuple[Suspect, AcceptedEntry]]":
        return [pair for pair in self.suspects if pair[0].candidate.odds >= FAILS and pair[0].suggested]


def check(
    corpus: LoadedCorpus,
    file: File | None,
    *,
    accept: bool,
    layer: str | Sequence[str] | None,
    rules: File | Sequence[File] | None,
    suspects: bool,
    force: bool,
) -> Check:
    path = Path(file or accepted_file.DEFAULT_FILE)
    if file and not accept and not path.exists():
        raise CorpusqaError(f"{path} does not exist.", "Check the name, or write the file with --accept.")
    if layer and not suspects:
        raise CorpusqaError("--layer chooses among the suspects, but none are sought.", "Leave out one of the options.")
    updating = path.is_file() and accepted_file.is_accepted_file(path)
    output = corpus.audit.outputs.claim(path, ACCEPTED, force=force, updating=updating) if accept else None
    state = accepted_file.read(path) if updating or (path.exists() and not accept) else AcceptedState()

    chosen = rules_for(corpus.file, rules)
    run = RuleRun(corpus.file, chosen, features=list(filter(is_feature, state.labels)))
    faults = check_findings.faults_of(corpus.file)
    certain = [*map(check_findings.of_fault, faults), *check_findings.of_breaches(run.breaches(), chosen)]
    counts = Counter(finding.entry for finding in certain)
    doubts = _doubts(corpus, layer) if suspects else _Guesses([], [], [])

    present = counts.keys() | doubts.entries_from(STAYS)
    gone = {entry for entry in state.entries.keys() - present if _was_sought(entry, doubts.layers, chosen)}
    obsolete = accepted_file.in_corpus(gone, corpus.file)
    if output:
        for entry in obsolete:
            del state.entries[entry]
        state.entries |= counts
        _accept(state, corpus, doubts, folder=path.parent, sought_all=suspects and layer is None)
        accepted_file.write(output, state)

    # Where there are more of the same than were accepted, nothing tells which of them is the new one.
    is_new = [counts[finding.entry] > state.entries[finding.entry] for finding in certain]
    findings = [finding for finding, new in zip(certain, is_new, strict=True) if new]
    findings += check_findings.of_new_labels(corpus.file, state.labels, already=findings)
    new_suspects = _explained(corpus, [suspect for suspect, entry in doubts.failing if not state.knows(entry)])
    return Check(
        corpus=corpus.name,
        file=str(path),
        findings=check_findings.in_order([*findings, *map(check_findings.of_suspect, new_suspects)]),
        suspects=new_suspects,
        faults=[fault for fault, new in zip(faults, is_new, strict=False) if new],
        rules=len(chosen),
        accepted=is_new.count(False) + len(doubts.failing) - len(new_suspects),
        obsolete=len(obsolete),
        written=accept,
        notes=run.notes + doubts.notes,
    )


def _doubts(corpus: LoadedCorpus, layer: str | Sequence[str] | None) -> _Guesses:
    from corpusqa.suspects.detection import detect, layers_asked  # The rules alone need none of its libraries.
    from corpusqa.suspects.search.suspect import located

    layers = layers_asked(corpus, layer)
    detection = detect(corpus, layers, only={}, least=STAYS)
    suspects = located(corpus.file, detection.candidates)
    return _Guesses(layers, [(suspect, AcceptedEntry.of(suspect)) for suspect in suspects], detection.notes)


def _explained(corpus: LoadedCorpus, suspects: "list[Suspect]") -> "list[Suspect]":
    if not suspects:
        return []
    from corpusqa.suspects.search.reasons import explained
    from corpusqa.suspects.search.suspect import located

    candidates = explained(corpus.file, [suspect.candidate for suspect in suspects])
    return sorted(located(corpus.file, candidates), key=lambda suspect: suspect.position)


def _was_sought(entry: AcceptedEntry, layers: list[str], rules: list[Rule]) -> bool:
    if entry.layer == RULE:
        return any(entry.is_of_rule(rule.name) for rule in rules)
    return entry.layer in (*layers, STRUCTURE)


def _accept(state: AcceptedState, corpus: LoadedCorpus, doubts: _Guesses, *, folder: Path, sought_all: bool) -> None:
    """Adds the labels and the suspects. Those of before are dropped only if no other corpus shares the file."""
    paths = {relative_to(folder, path) for path in corpus.entry.paths}
    if paths and all(path in paths or not (folder / path).exists() for path in state.checked):
        state.labels.clear()
        if sought_all:
            state.near_misses &= {entry.fingerprint for entry in doubts.entries_from(STAYS)}
    for layer, labels in labels_in(corpus.file).items():
        state.labels[layer] |= labels

    failing = {entry for _, entry in doubts.failing}
    near_misses = doubts.entries_from(LISTED) - failing
    if not state.near_misses or not paths <= state.checked:  # In an older file, each near miss has a line.
        listed = (doubts.entries_from(STAYS) - failing) & state.entries.keys()
        near_misses |= listed
        for entry in listed:
            del state.entries[entry]
    state.entries |= Counter(failing)
    state.near_misses |= {entry.fingerprint for entry in near_misses - state.entries.keys()}
    state.checked = paths | {path for path in state.checked if (folder / path).exists()}
