"""The file in which a treebank's maintainers keep the findings that they have accepted."""

from __future__ import annotations

import re
from base64 import b32encode
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import groupby, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from corpusqa.core.errors import CorpusqaError, FormatError
from corpusqa.core.model import Fault
from corpusqa.core.outputs import Output
from corpusqa.rules.breaches import CONTEXT_WORDS
from corpusqa.rules.rule import Breach
from corpusqa.store.corpus.file import CorpusFile

if TYPE_CHECKING:
    from corpusqa.suspects.search.suspect import Suspect

DEFAULT_FILE = "corpusqa-accepted.txt"
STRUCTURE = "structure"  # The layer of a fault, such as a cycle of heads.
RULE = "rule"  # The layer of a broken rule, whose name is the value.
_LABELS, _CHECKED, _NEAR = "labels", "checked", "near"
_TITLE = "# Findings that `corpusqa check` accepts"
_HEADER = f"{_TITLE}: a layer or a rule, a value, and the words around it. --accept writes this file."
_LABELS_HEADER = "# The labels in use. Any other is a finding."
_NEAR_HEADER = "# No need to review the rest: the files, and fingerprints of words that are almost suspects."
_OWN_COMMENTS = (_TITLE, _LABELS_HEADER, _NEAR_HEADER, "# Each line has a layer, a value and the words around it")
_MOST_IN_ONE_LINE = 60  # More are divided by their first letter, so that a change stays in one short line.


class AcceptedEntry(NamedTuple):
    """It has no line or sentence number, so it is still valid when those change."""

    layer: str
    value: str
    text: str

    @staticmethod
    def tidy(*cells: str) -> AcceptedEntry:
        return AcceptedEntry(*(normalize("NFC", " ".join(cell.split())) or "_" for cell in cells))

    @staticmethod
    def of_fault(fault: Fault) -> AcceptedEntry:
        without_lines = re.sub(r" [(]lines? .*", "", fault.message)
        return AcceptedEntry.tidy(STRUCTURE, fault.kind, f"{fault.sentence} {without_lines}")

    @staticmethod
    def of(finding: Suspect) -> AcceptedEntry:
        first = finding.place.word - 1
        last, forms = first + finding.candidate.length, finding.forms
        text = [
            *forms[max(first - CONTEXT_WORDS, 0) : first],
            f"[{finding.place.form}]",
            *forms[last : last + CONTEXT_WORDS],
        ]
        return AcceptedEntry.tidy(finding.layer, finding.shown(finding.given), " ".join(text))

    @staticmethod
    def of_breach(breach: Breach) -> AcceptedEntry:
        return AcceptedEntry.tidy(RULE, breach.rule, f"{breach.left} [{breach.form}] {breach.right}")

    def is_of_rule(self, name: str) -> bool:
        return self == AcceptedEntry.tidy(RULE, name, self.text)

    @property
    def fingerprint(self) -> str:
        return b32encode(blake2b("\t".join(self).encode(), digest_size=5).digest())[:6].decode().lower()


@dataclass
class AcceptedState:
    entries: Counter[AcceptedEntry] = field(default_factory=Counter)  # A rule may be broken twice in the same words.
    labels: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    near_misses: set[str] = field(default_factory=set)  # Their fingerprints.
    checked: set[str] = field(default_factory=set)  # The paths whose findings these are, from the file's folder.
    comments: list[str] = field(default_factory=list)  # Those that people have added.

    def knows(self, suspect: AcceptedEntry) -> bool:
        return suspect in self.entries or suspect.fingerprint in self.near_misses


def in_corpus(entries: set[AcceptedEntry], corpus: CorpusFile) -> set[AcceptedEntry]:
    """Those whose words are in this corpus. The others may belong to another file that is checked separately."""
    if not entries:
        return set()
    texts: defaultdict[str, list[AcceptedEntry]] = defaultdict(list)
    for entry in entries:
        id_or_words = entry.text.partition(" ")[0] if entry.layer == STRUCTURE else _bare(entry.text)
        texts[id_or_words].append(entry)
    starts = {tuple(text.split()[:2]) for text in texts}
    lengths, found = {text.count(" ") + 1 for text in texts}, set()
    for chunk in corpus.chunks():
        words = _bare(" ".join(chunk.layer("form").tolist())).split()
        places = [at for at, pair in enumerate(pairwise([*words, ""])) if pair in starts or pair[:1] in starts]
        seen = {" ".join(words[at : at + length]) for at in places for length in lengths}
        seen |= set(map(chunk.sentence_id, range(chunk.sizes["sentences"])))
        found |= {entry for text in seen & texts.keys() for entry in texts[text]}
    return found


def _bare(text: str) -> str:
    return " ".join(normalize("NFC", re.sub(r"[\[\]]", "", text)).split())


def read(path: Path) -> AcceptedState:
    state = AcceptedState()
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeError as error:
        hint = "Save it as UTF-8, or name another file with --accepted."
        raise CorpusqaError(f"{path} is not UTF-8 text.", hint) from error
    for number, line in enumerate(lines, start=1):
        if line.startswith("#"):
            if not line.startswith(_OWN_COMMENTS):
                state.comments.append(line)
        elif line.strip() and not _take(state, line.strip(" \t").split("\t")):
            cause = "expected a layer, a value and a text, with tabs between."
            hint = "Mend or delete the line. If this is not a file of accepted findings, name another with --accepted."
            if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
                cause, hint = "a merge left a conflict marker here.", "Delete the markers, and keep both sides' lines."
            raise FormatError(str(path), number, cause, hint=hint)
    return state


def _take(state: AcceptedState, cells: list[str]) -> bool:
    """Whether the line could be read."""
    if cells[0] == _LABELS and len(cells) > 2:
        state.labels[cells[1]].update(cells[2:])
    elif cells[0] == _CHECKED and len(cells) > 1:
        state.checked.update(cells[1:])
    elif cells[0] == _NEAR and len(cells) == 2:
        state.near_misses.update(cells[1].split())
    elif len(cells) == 3 or (len(cells) == 4 and re.fullmatch("[0-9]{1,9} times", cells[3])):
        entry = AcceptedEntry.tidy(*cells[:3])
        state.entries[entry] = max(state.entries[entry], int(cells[3].split()[0]) if len(cells) == 4 else 1)
    else:
        return False
    return True


def write(output: Output, state: AcceptedState) -> None:
    lines = [_HEADER, *state.comments]
    for entry, times in sorted(state.entries.items()):
        lines.append("\t".join([*entry, f"{times} times"] if times > 1 else entry))
    lines += ["", _LABELS_HEADER]
    for layer, labels in sorted(state.labels.items()):
        lines += ["\t".join([_LABELS, layer, *some]) for some in _in_lines(labels)]
    lines += ["", _NEAR_HEADER, *("\t".join([_CHECKED, *some]) for some in _in_lines(state.checked))]
    lines += [f"{_NEAR}\t{' '.join(some)}" for some in _in_lines(state.near_misses)]
    with output.writing() as draft:
        draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


def _in_lines(items: set[str]) -> list[list[str]]:
    width = 1 if len(items) > _MOST_IN_ONE_LINE else 0
    return [list(some) for _, some in groupby(sorted(items), key=lambda item: item[:width])]


def is_accepted_file(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(4096).decode("utf-8-sig", "replace")
    return _TITLE in start or not start.strip()
