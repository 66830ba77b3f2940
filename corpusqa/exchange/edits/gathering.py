"""Gathers all the edits that bear on one version of a corpus: stored or judged, in it or in an earlier version."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from corpusqa.core.errors import DamagedError
from corpusqa.core.model import choices
from corpusqa.exchange.edits.edit import EVERYWHERE, Edit, EditBatch
from corpusqa.exchange.edits.following import EditFollower
from corpusqa.exchange.edits.judged import judged_edits
from corpusqa.formats.values import Memo
from corpusqa.judging.carry import lineage
from corpusqa.judging.stored import StoredSample
from corpusqa.store.audit.edits import EditStore
from corpusqa.store.audit.team import TeamStore
from corpusqa.store.workspace import LoadedCorpus


@dataclass
class Inherited:
    """From the earlier versions."""

    edits: list[Edit] = field(default_factory=list)
    lost: list[tuple[LoadedCorpus, list[Edit]]] = field(default_factory=list)  # Their words are gone.
    unreadable: list[str] = field(default_factory=list)  # Why a version's edits could not be followed.


class EditSources:
    """Those of one corpus. Get it from `corpus.kept(EditSources)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self.corpus, self.audit = corpus, corpus.audit
        self.store = EditStore(corpus.audit.judgements)
        self._followers: dict[str, EditFollower] = {}
        self._inherited: tuple[object, Inherited] = (None, Inherited())
        self._judged: tuple[object, list[Edit]] = (None, [])

    def batches(self) -> list[EditBatch]:
        """Those of this version and the earlier ones, oldest first, undone or not."""
        names, later = self._names(), self._later_versions()
        batches = map(EditBatch.restore, self.store.batches())
        return [
            batch
            for batch in batches
            if batch.version == self.corpus.version or (batch.corpus in names and batch.version not in later)
        ]

    def stored(self, batches: Sequence[EditBatch], positions: range = EVERYWHERE) -> list[Edit]:
        by_number = {batch.number: batch for batch in batches if batch.number}
        values: Memo[str, tuple[str, ...]] = Memo(choices)
        return [
            Edit(position, layer, values[old], values[new], by_number[number], values[replaces])
            for number, position, layer, old, new, replaces in self.store.edits(list(by_number), positions)
        ]

    def own(self, positions: range = EVERYWHERE) -> list[Edit]:
        """Those that are stored for this very version, and stand."""
        rows = self.store.batches(version=self.corpus.version, undone=False)
        return self.stored(list(map(EditBatch.restore, rows)), positions)

    def judged(self, positions: range = EVERYWHERE) -> list[Edit]:
        """Those that the samples of this very version give."""
        last = self.store.last_judgement(), TeamStore(self.audit.judgements).programs(), positions
        if self._judged[0] != last:
            version = self.corpus.version
            self._judged = last, judged_edits(StoredSample.all_of(self.audit, version), version, positions)
        return self._judged[1]

    def every(self, positions: range = EVERYWHERE) -> list[Edit]:
        """From all the sources."""
        inherited = [edit for edit in self.inherited().edits if edit.position in positions]
        return [*inherited, *self.judged(positions), *self.own(positions)]

    def inherited(self) -> Inherited:
        batches = [batch for batch in self.batches() if batch.version != self.corpus.version and not batch.undone]
        samples = self._earlier_samples()
        judged = [(self.audit.judgements.span(sample.id), sample.programs) for sample, _ in samples]
        state = [batch.to_dict() for batch in batches], judged
        if self._inherited[0] != state:
            self._inherited = state, self._followed(batches, samples)
        return self._inherited[1]

    def _followed(self, batches: list[EditBatch], samples: list[tuple[StoredSample, str]]) -> Inherited:
        by_version = defaultdict(list)
        for edit in self.stored(batches):
            by_version[edit.batch.version].append(edit)
        for version in dict.fromkeys(version for _, version in samples):
            by_version[version] += judged_edits((sample for sample, judged in samples if judged == version), version)
        inherited = Inherited()
        for version, edits in by_version.items():
            if not edits:
                continue
            try:
                if version not in self._followers:
                    old = self.audit.corpus_at(edits[0].batch.corpus, version)
                    self._followers[version] = EditFollower(old, self.corpus)
                followed, lost = self._followers[version].follow(edits)
            except DamagedError as error:
                inherited.unreadable.append(f"The edits of an earlier version are left out: {error}")
                continue
            inherited.edits += followed
            inherited.lost.append((self._followers[version].old, lost))
        return inherited

    def _names(self) -> set[str]:
        """A corpus that a sample was carried over from is an earlier version, whatever its name."""
        samples = StoredSample.all_in(self.audit, corpus=self.corpus.name)
        return {self.corpus.name, *(older.corpus_name for sample in samples for older in lineage.ancestors(sample))}

    def _later_versions(self) -> set[str]:
        names = self._names()
        versions = (entry.version for entry in self.audit.catalog.entries() if entry.name in names)
        return set(takewhile(self.corpus.version.__ne__, versions))

    def _earlier_samples(self) -> list[tuple[StoredSample, str]]:
        """Each with the version that it judges. Without those that were carried over, for which their copies speak."""
        names, later = self._names(), self._later_versions()
        judged = [
            (sample, version)
            for sample in StoredSample.all_in(self.audit)
            for version, name in sample.corpora.items()
            if name in names and version not in later
        ]
        carried = {sample.origin.sample for sample, _ in judged if sample.origin}
        return [
            (sample, version)
            for sample, version in judged
            if not sample.is_of(self.corpus.version) and sample.name not in carried
        ]
