"""An audit: one folder with its corpora, samples and reports."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from corpusqa.api.corpus import Corpus
from corpusqa.core.outputs import File
from corpusqa.core.tables import Displayable
from corpusqa.store.workspace import Paths, Workspace

if TYPE_CHECKING:
    from corpusqa.api.sample import Sample
    from corpusqa.compare.comparison import Comparison
    from corpusqa.compare.runs import Given
    from corpusqa.exchange.handout import Handout
    from corpusqa.exchange.importing import Imported
    from corpusqa.judging.team.roster import Team
    from corpusqa.parsing.parse_run import Parsing
    from corpusqa.store.upkeep import Backup, Tidied


class Audit(Workspace, Displayable):
    """Nothing is written to the folder until something has been loaded."""

    def __init__(self, folder: File, scheduler: str | None = None) -> None:
        super().__init__(folder, scheduler=scheduler, corpus_type=Corpus, work_in=_work_in)

    def load(self, paths: Paths | Any, *more: File, name: str | None = None, **options: Any) -> Corpus:
        """Load files, folders or "-", unless they are loaded and unchanged. A loaded corpus's name works too.

        So do a DataFrame, an Arrow table, spaCy Docs and Stanza documents, of which the audit keeps a copy.
        The options are those of the command line. Given none, a corpus is read as it was last time.
        """
        return cast(Corpus, super().load(paths, *more, name=name, **options))

    def corpus(self, name: str | None = None, *, reload: bool = True, **options: Any) -> Corpus:
        """A loaded corpus by name, or the one last profiled or sampled. Changed files are loaded again."""
        return cast(Corpus, super().corpus(name, reload=reload, **options))

    def corpus_at(self, name: str, version: str) -> Corpus:
        return cast(Corpus, super().corpus_at(name, version))

    @cached_property
    def team(self) -> Team:
        """The guidelines, causes and links that all samples share."""
        from corpusqa.judging.team.roster import Team

        return Team(self)

    def kept_safe(self, warn: Callable[[str], None]) -> AbstractContextManager[None]:
        """For a server: nothing that is saved within it is lost if the audit is replaced, moved or damaged."""
        from corpusqa.store.audit.safekeeper import Safekeeper

        self.judgements_file.create()
        return Safekeeper(self.judgements, [], warn).watching()

    def samples(self, **equal: str) -> list[Sample]:
        """The samples, oldest first."""
        if not self.judgements_file.exists():  # Spares importing what samples need.
            return []
        from corpusqa.api.sample import Sample

        return Sample.all_in(self, **equal)

    def sample(self, name: str | None = None) -> Sample:
        """A sample by name, or the one last drawn."""
        from corpusqa.api.sample import Sample

        return Sample.named(self, name)

    def parse(self, grammar: Any, input: Corpus | Paths = (), output: Any = None, **options: Any) -> Parsing:
        """Parse with a grammar or its file. `corpusqa.parsing.parse_run.parse` lists the options."""
        from corpusqa.parsing.parse_run import parse

        return parse(self, grammar, input, output, **options)

    def compare(
        self,
        gold: Given,
        *systems: Given,
        name: str | None = None,
        output: File | None = None,
        title: str | None = None,
        force: bool = False,
        **options: Any,
    ) -> Comparison:
        """Score tags and dependencies, or compare releases. The options are those of the command."""
        from corpusqa.compare.runs import compare
        from corpusqa.present.pages.publish_comparison import Page, publish_run

        return publish_run(self, compare(self, gold, *systems, **options), name, Page(output, title, force))

    def brackets(
        self,
        gold: Given,
        *systems: Given,
        name: str | None = None,
        output: File | None = None,
        title: str | None = None,
        force: bool = False,
        **options: Any,
    ) -> Comparison:
        """Score constituency trees. With `evalb`, nothing is written unless `name`, `output` or `title` is given."""
        from corpusqa.compare.runs import brackets
        from corpusqa.present.pages.publish_comparison import Page, publish_run

        return publish_run(self, brackets(self, gold, *systems, **options), name, Page(output, title, force))

    def side_by_side(
        self, *items: Any, output: File | None = None, title: str | None = None, force: bool = False
    ) -> Comparison:
        """Show comparisons, by name or as results, or corpora on one page."""
        from corpusqa.present.pages.publish_comparison import Page, publish_side_by_side

        return publish_side_by_side(self, items, Page(output, title, force))

    def import_judgements(self, *files: File, **options: Any) -> Imported:
        """Take in sheets or files of judgements, all or nothing. The options are those of `corpusqa import`."""
        from corpusqa.exchange.importing import import_judgements

        return import_judgements(self, *files, **options)

    def export_judgements(
        self, output: File, samples: Sequence[Sample] | None = None, *, force: bool = False
    ) -> Handout:
        """Write the judgements as a text file that suits git."""
        from corpusqa.exchange.judgement_export import export_judgements

        return export_judgements(self, output, samples, force=force)

    def backup(self, output: File | None = None, *, force: bool = False) -> Backup:
        """Copy the samples and judgements, with the corpora that they need, into a folder that is itself an audit.

        A name that ends in .sqlite gets the samples and judgements alone.
        """
        from corpusqa.store.upkeep import backup

        return backup(self, output, force=force)

    def tidy(self) -> Tidied:
        """Remove the earlier versions of corpora that no sample needs, and what killed commands have left."""
        from corpusqa.store.upkeep import tidy

        return tidy(self)

    def to_dict(self) -> dict[str, Any]:
        """What `corpusqa list` shows."""
        entries = self.catalog.entries()
        current = {entry.name: entry.version for entry in reversed(entries)}
        keys = ("name", "version", "paths", "loaded", "sentences", "words")
        return {
            "audit": str(self.folder),
            "corpora": [
                {key: getattr(entry, key) for key in keys}
                | {"current": current[entry.name] == entry.version, "gone": entry.sources.gone}
                for entry in reversed(entries)
            ],
            "samples": [sample.summary() for sample in self.samples()],
        }


def _work_in(path: Path) -> str:
    from corpusqa.exchange.protection import work_in

    return work_in(path)
