"""Lists the corrections that edits and judgements give, or writes them into the corpus."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from warnings import warn

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.frames import frame
from corpusqa.core.outputs import CORRECTED, TABLE, File, Output
from corpusqa.core.tables import Displayable
from corpusqa.core.text_cells import save_table
from corpusqa.exchange.edits.changes import CellChanges
from corpusqa.exchange.edits.gathering import EditSources
from corpusqa.exchange.edits.judged import judged_edits
from corpusqa.exchange.edits.settling import Correction, settled
from corpusqa.judging.stored import StoredSample
from corpusqa.stats.figures import plural
from corpusqa.store.workspace import LoadedCorpus

if TYPE_CHECKING:
    from pandas import DataFrame

_LISTED = (
    *("file", "line", "sentence", "word", "form", "layer", "offered", "accepted", "obstacle"),
    *("sample", "case", "by", "why", "note"),
)


@dataclass(frozen=True)
class Corrections(Displayable):
    """What the edits and the judgements would change in one version of a corpus."""

    corpus: LoadedCorpus
    items: list[Correction]
    path: Path | None = None
    to: str | None = None
    warnings: list[str] = field(default_factory=list)
    lost: list[Correction] = field(default_factory=list)  # Of earlier versions, whose words this one lacks.

    @staticmethod
    def of(corpus: LoadedCorpus, samples: Sequence[StoredSample] | None = None) -> Corrections:
        """As `so_far`, but it refuses a corpus on which no work has been done."""
        found = Corrections.so_far(corpus, samples)
        if not (found.items or found.warnings or corpus.kept(EditSources).batches()):
            _refuse_if_unjudged(corpus, samples or _samples_of(corpus))
        return found

    @staticmethod
    def so_far(corpus: LoadedCorpus, samples: Sequence[StoredSample] | None = None) -> Corrections:
        """All the stored edits count. Of the judgements, only those in `samples` do, if any are named."""
        for sample in samples or ():
            if not sample.is_of(corpus.version):
                cause = f"{sample.name} was not drawn from this version of {corpus.name}."
                raise CorpusqaError(cause, "Name no sample, to take the corrections of all.")
        sources = corpus.kept(EditSources)
        inherited = sources.inherited()
        if samples:
            edits = [*(edit for edit in inherited.edits if edit.batch.number), *judged_edits(samples, corpus.version)]
        else:
            edits = [*inherited.edits, *sources.judged()]
        items = settled(corpus, edits + sources.own())
        lost = [item for old, edits in inherited.lost for item in settled(old, edits)]
        warnings = list(inherited.unreadable)
        if lost:
            warnings.append(f"This version lacks the words of {plural(len(lost), 'earlier correction')}.")
        return Corrections(corpus, CellChanges(corpus, items).marked(), warnings=warnings, lost=lost)

    @cached_property
    def ready(self) -> list[Correction]:
        return [item for item in self.items if not item.obstacle]

    @property
    def left_out(self) -> list[Correction]:
        return [item for item in self.items if item.obstacle]

    @property
    def table(self) -> DataFrame:
        rows = [item.to_dict() for item in self.items]
        for row in rows:
            if "added" in row:
                row["offered"], row["accepted"] = row["removed"], row["added"]
        return frame(rows, list(_LISTED))

    def write_list(self, output: File, *, force: bool = False) -> Corrections:
        """As CSV or .xlsx if the name ends so, and otherwise as TSV."""
        path = Path(output)
        if path.suffix.lower() in (".xls", ".ods"):
            raise CorpusqaError(f"{path} is not the name of a table.", "End it in .csv, .tsv or .xlsx.")
        rows = (item.to_dict() | {"offered": item.before, "accepted": item.after} for item in self.items)
        cells = [[row[name] for name in _LISTED] for row in rows]
        save_table(self.corpus.audit.outputs.claim(path, TABLE, force=force), _LISTED, cells)
        return replace(self, path=path, to="corrections")

    def apply(self, output: File, *, force: bool = False) -> Corrections:
        """Write the corrected corpus to a file, or a folder if it has several. The result says what is in."""
        if not self.ready:
            hint = "Nothing was found wrong, or the corpus has taken in all its corrections already."
            if self.items:
                hint = "`corpusqa export --to corrections -o list.csv` says why."
            raise CorpusqaError(f"No judgement or edit gives a correction to apply to {self.corpus.name}.", hint)
        return self.written(self.corpus.audit.outputs.claim(output, CORRECTED, force=force))

    def written(self, target: Output | None) -> Corrections:
        """Without a `target`, they are tried on a copy that is thrown away."""
        from corpusqa.exchange.export.corrected import try_corrected, write_corrected
        from corpusqa.exchange.export.export import check_ending

        corpus, options, cells = self.corpus.file, self.corpus.entry.options, CellChanges(self.corpus, self.items)
        names: dict[str, Path | str] = {file.name: file.name for file in corpus.files}
        if target is None:
            written = try_corrected(corpus, options, cells.changes)
        else:
            check_ending(corpus, target.path)
            written = write_corrected(corpus, options, cells.changes, target)
            names = {name: target.path / corpus.short_names[name] if len(names) > 1 else target.path for name in names}
        cells.leave_out(written.left_out)
        warnings = self.warnings + [
            f"{names[fault.file]}:{fault.line}: {fault.kind}: {fault.message}." for fault in written.faults
        ]
        if self.corpus.audit.has_changed(self.corpus):
            warnings.append(
                "The corpus's files have changed since this version was loaded, and this file lacks those changes. "
                "To correct the files as they are now, name them in the command: the corrections follow their words."
            )
        if written.other_arcs:
            warnings.append(
                f"{plural(written.other_arcs, 'word')} with a new head or function also had enhanced dependencies "
                "(DEPS) that do not mirror the basic one. Those are as they were, and may need correcting too."
            )
        path = target.path if target else None
        return replace(self, items=cells.marked(), path=path, to="corrected", warnings=warnings)

    def to_frame(self) -> DataFrame:
        """The corrected corpus. A table keeps its own rows and columns; any other corpus has a row for each word."""
        from corpusqa.exchange.export.corrected_frame import corrected_frame

        changes = CellChanges(self.corpus, self.items).changes
        corrected, left_out = corrected_frame(self.corpus.file, self.corpus.entry.options, changes)
        for change, reason in left_out.items():
            form = self.corpus.file.layer("form")[change.position]
            warn(f"The {change.layer} of '{form}' was not corrected to {change.value}: {reason}.", stacklevel=2)
        return corrected

    def to_dict(self) -> dict[str, Any]:
        return {
            "corpus": self.corpus.name,
            "output": self.path and str(self.path),
            "to": self.to,
            "corrections": [item.to_dict() for item in self.ready],
            "left_out": [item.to_dict() for item in self.left_out],
            "lost": [item.to_dict() for item in self.lost],
            "warnings": self.warnings,
        }


def _samples_of(corpus: LoadedCorpus) -> list[StoredSample]:
    """Those of any of its versions."""
    return [sample for sample in StoredSample.all_in(corpus.audit) if corpus.name in sample.corpora.values()]


def _refuse_if_unjudged(corpus: LoadedCorpus, samples: Sequence[StoredSample]) -> None:
    if not any(sample.current() for sample in samples if not sample.question.audits_query):
        cause = f"No word of this version of {corpus.name} has been judged or edited."
        raise CorpusqaError(cause, "Draw a sample of it, and judge that.")
