"""The part of `Corpus` that measures ambiguity and writes the report."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.api.loaded import LoadedCorpus
from corpusqa.api.measures import Measures, read_against
from corpusqa.core.errors import CorpusqaError
from corpusqa.store import metadata

if TYPE_CHECKING:
    from corpusqa.ambiguity.allowed import Allowed
    from corpusqa.api.audit import Paths
    from corpusqa.report.page import Report
    from corpusqa.report.suspects import SuspectsView

SUSPECTS_UNASKED = 300_000
_SUSPECTS_SHOWN = 300
_MODELLED = ("pos", "lemma", "morph", "function", "head")


class Profiling(LoadedCorpus):
    def profile(
        self,
        form: str | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        not_allowed: str | os.PathLike[str] | None = None,
        **measures: Any,
    ) -> Profile:
        """Measure the ambiguity, and write the report. `Measures` lists what else can be asked for.

        `not_allowed` is a CSV or TSV file for the analyses that the lexicon does not allow.
        """
        asked = Measures.of(measures)
        if not_allowed:
            if not asked.lexicon:
                raise CorpusqaError("--not-allowed lists what a lexicon refuses.", "Name one with --lexicon.")
            asked.refuse_as_output(Path(not_allowed))
        profile = Profile(self.name, self.file, metadata.normalise(only), split, form)
        asked.add_to(profile, self)
        if not_allowed and profile.lexicon:
            from corpusqa.report.refusals import write_refusals

            write_refusals(self.audit.writable(not_allowed), profile.lexicon)
        path = self._report_path(profile).with_suffix(".profile.html")  # Never in place of a finished report.
        # Looking up one form leaves a finished report alone.
        profile.report = path if form is not None and path.exists() else self._write_report(profile, path).path
        self.audit.catalog.use("corpus", self.name, self.version)
        return profile

    def allowed_by(
        self,
        lexicon: Paths,
        columns: str | None = None,
        encoding: str | None = None,
        tags: Mapping[str, str] | str | None = None,
    ) -> Allowed:
        """Read a lexicon or an analyser's output, and hold this corpus's analyses against it."""
        return read_against(self, lexicon, columns, encoding, tags)

    def report(
        self,
        output: str | os.PathLike[str] | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        title: str | None = None,
        text: bool = True,
        tables: str | os.PathLike[str] | None = None,
        suspects: bool | None = None,
        marked: str = "apart",
        **measures: Any,
    ) -> Report:
        """Write the profile and the score of every judged sample as one HTML file.

        `tables` is a folder for the same as CSV and LaTeX, with the methods. Without `text`, neither has any words.
        `suspects` adds where errors probably are. By default it does so up to 300,000 words, where that is quick.
        """
        if output and Path(output).suffix.lower() in (".pdf", ".docx", ".doc", ".odt", ".xlsx", ".csv", ".tex"):
            raise CorpusqaError("A report is an HTML page.", "End the name in .html. A browser can print it as PDF.")
        asked = Measures.of(measures)
        profile = Profile(self.name, self.file, metadata.normalise(only), split)
        asked.add_to(profile, self)
        path = self.audit.writable(output) if output else self._report_path(profile, text)
        asked.refuse_as_output(path)
        wanted = self.words <= SUSPECTS_UNASKED if suspects is None else suspects
        doubts = self._doubts(profile.only, text) if wanted and {*self.layers} & {*_MODELLED} else None
        return self._write_report(profile, path, title, text, Path(tables) if tables else None, doubts, marked)

    def _doubts(self, only: metadata.Only, text: bool) -> SuspectsView:
        from corpusqa.api.error_search import suspects
        from corpusqa.report.suspects import SuspectsView

        found = suspects(self, None, _SUSPECTS_SHOWN, only, None, None, None, parser=False)
        return SuspectsView.of(found, self.file.short_names, text)

    def _report_path(self, profile: Profile, text: bool = True) -> Path:
        latest = next((each.version for each in self.audit.catalog.entries() if each.name == self.name), None)
        parts = [self.name, self.version[:8] * (latest != self.version), metadata.describe(profile.only)]
        parts.append(f"by {profile.split}" if profile.split else "")
        parts += ["pooled"] * any(row["source"] == "pool" for row in profile.sides)
        parts.append(f"with {profile.lexicon.name}" if profile.lexicon else "")
        parts += [each.distinction.feature for each in profile.distinction_counts] + ["functions"] * bool(
            profile.functions
        )
        name = re.sub(r"[^\w.-]+", "-", " ".join(filter(None, parts))).strip(".-")[:80]
        return self.audit.folder / "reports" / f"{name or 'report'}{'.no-text' * (not text)}.html"

    def _write_report(
        self,
        profile: Profile,
        path: Path,
        title: str | None = None,
        text: bool = True,
        tables: Path | None = None,
        doubts: SuspectsView | None = None,
        marked: str = "apart",
    ) -> Report:
        from corpusqa.report.page import write_report

        samples = self.audit.samples(version=self.version)
        scores = [score for sample in samples for score in sample.scores(profile.only, profile.split, marked)]
        earlier = [each.name for each in self.audit.samples(corpus=self.name) if each.version != self.version]
        citable = None
        if tables:
            from corpusqa.report.citable import Citable

            citable = Citable.of(profile, scores, title, text).write(tables, self.audit.writable)
        return replace(write_report(path, profile, scores, title, earlier, text, doubts), citable=citable)
