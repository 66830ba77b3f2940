"""Gathers what a corpus's report shows, and says where it goes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from corpusqa.ambiguity.measures import Measures
from corpusqa.ambiguity.profile import Profile
from corpusqa.core.arguments import listed
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.outputs import PAGE, TABLE, TABLES, TEXTLESS_PAGE, TEXTLESS_TABLES, File, Output, OutputKind
from corpusqa.stats.verdicts import USUAL_THRESHOLD, check_threshold
from corpusqa.store.corpus import metadata
from corpusqa.store.workspace import LoadedCorpus

if TYPE_CHECKING:
    from corpusqa.judging.scoring.score import Score
    from corpusqa.present.pages.page import Report
    from corpusqa.present.pages.suspects import SuspectsView

SUSPECTS_UNASKED = 300_000
_SUSPECTS_SHOWN = 300
_MODELLED = {"pos", "lemma", "morph", "function", "head"}


@dataclass(frozen=True)
class Publisher:
    """Writes the profile or the report of a corpus, or of a part of it."""

    corpus: LoadedCorpus
    measures: Measures
    only: metadata.Only
    split: str | None
    force: bool
    title: str | None = None
    text: bool = True
    marked: str = "apart"
    threshold: float = USUAL_THRESHOLD

    def profile(self, form: str | None, not_allowed: File | None) -> Profile:
        if not_allowed and not self.measures.lexicon:
            raise CorpusqaError("--not-allowed lists what a lexicon refuses.", "Name one with --lexicon.")
        refusals = self._claim(not_allowed, TABLE) if not_allowed else None
        profile = self._measured(form)
        if refusals and profile.lexicon:
            from corpusqa.present.refusals import write_refusals

            write_refusals(refusals, profile.lexicon)
        profile.report = self._path(profile).with_suffix(".profile.html")  # Never in place of a finished report.
        if form is None or not profile.report.exists():  # Looking up one form leaves a finished page alone.
            self._write(profile, self._claim(profile.report, PAGE))
        self.corpus.audit.catalog.use("corpus", self.corpus.name, self.corpus.version)
        return profile

    def report(self, output: File | None, tables: File | None, suspects: bool | None, *, encoder: str | None) -> Report:
        if encoder and suspects is False:
            raise CorpusqaError("In a report, the encoder serves only the suspects.", "Leave out --no-suspects.")
        if output and Path(output).suffix.lower() in (".pdf", ".docx", ".doc", ".odt", ".xlsx", ".csv", ".tex"):
            raise CorpusqaError("A report is an HTML page.", "End the name in .html. A browser can print it as PDF.")
        check_threshold(self.threshold)
        page_kind, tables_kind = (PAGE, TABLES) if self.text else (TEXTLESS_PAGE, TEXTLESS_TABLES)
        page = self._claim(output, page_kind) if output else None
        folder = self._claim(tables, tables_kind) if tables else None
        profile = self._measured()
        page = page or self._claim(self._path(profile), page_kind)
        if suspects is None:
            suspects = bool(encoder) or self.corpus.words <= SUSPECTS_UNASKED
        doubts = (
            self._doubts(profile.only, encoder) if suspects and _MODELLED.intersection(self.corpus.layers) else None
        )
        return self._write(profile, page, folder, doubts)

    def _claim(self, path: File, kind: OutputKind) -> Output:
        return self.corpus.audit.outputs.claim(path, kind, force=self.force, inputs=listed(self.measures.lexicon))

    def _measured(self, form: str | None = None) -> Profile:
        profile = Profile(self.corpus.name, self.corpus.file, self.only, split=self.split, form=form)
        self.measures.add_to(profile, self.corpus)
        return profile

    def _doubts(self, only: metadata.Only, encoder: str | None) -> SuspectsView:
        from corpusqa.judging.queues.verdicts import KnownVerdicts
        from corpusqa.present.pages.suspects import SuspectsView
        from corpusqa.suspects.listing import suspects

        judged = KnownVerdicts(self.corpus).of
        found = suspects(
            self.corpus, layer=None, top=_SUSPECTS_SHOWN, only=only, judged=judged, parser=False, encoder=encoder
        )
        return SuspectsView.of(found, self.corpus.file.short_names)

    def _path(self, profile: Profile) -> Path:
        """Reports under other settings keep their own files."""
        corpus = self.corpus
        parts = [corpus.name]
        latest = next((entry.version for entry in corpus.audit.catalog.entries() if entry.name == corpus.name), None)
        if latest != corpus.version:
            parts.append(corpus.version[:8])
        parts.append(metadata.describe(profile.only))
        if profile.split:
            parts.append(f"by {profile.split}")
        if any(row["source"] == "pool" for row in profile.sides):
            parts.append("pooled")
        if profile.lexicon:
            parts.append(f"with {profile.lexicon.name}")
        parts += [counts.distinction.feature for counts in profile.distinction_counts]
        if profile.functions:
            parts.append("functions")
        name = re.sub(r"[^\w.-]+", "-", " ".join(filter(None, parts))).strip(".-")[:80] or "report"
        return corpus.audit.folder / "reports" / (f"{name}.html" if self.text else f"{name}.no-text.html")

    def _scores(self, profile: Profile) -> tuple[list[Score], list[str]]:
        """Also the names of the samples of the corpus's other versions."""
        corpus = self.corpus
        if not corpus.audit.judgements_file.exists():  # Spares importing what samples need.
            return [], []
        from corpusqa.judging.scoring.scorer import Scorer
        from corpusqa.judging.stored import StoredSample

        scorer = Scorer(only=profile.only, split=profile.split, marked=self.marked, threshold=self.threshold)
        samples = StoredSample.all_in(corpus.audit)
        own = [sample for sample in samples if sample.version == corpus.version]
        if not (profile.only or profile.split):  # A choice that was drawn against it goes by the other's metadata.
            own = [sample for sample in samples if sample.is_of(corpus.version)]
        scores = scorer.reported(own)
        others = [
            sample for sample in samples if sample.corpus_name == corpus.name and sample.version != corpus.version
        ]
        return scores, [sample.name for sample in others]

    def _write(
        self, profile: Profile, page: Output, tables: Output | None = None, doubts: SuspectsView | None = None
    ) -> Report:
        from corpusqa.present.pages.page import Report, write_report

        corpus, (scores, earlier) = self.corpus, self._scores(profile)
        scored = list(dict.fromkeys(name for score in scores for name in score.basis.pooled or [score.basis.sample]))
        if not self.text:
            from corpusqa.judging.team.roster import Team
            from corpusqa.present.pages.textless import Textless

            textless = Textless(profile, causes=Team(corpus.audit).causes if scores else ())
            profile, scores = textless.profile(), list(map(textless.score, scores))
            doubts = doubts and textless.suspects(doubts)
        citable = None
        if tables:
            from corpusqa.present.citable import Citable

            citable = Citable.of(profile, scores, self.title, self.text).write(tables)
        write_report(page, profile, scores, title=self.title, text=self.text, suspects=doubts)
        return Report(page.path, corpus.name, samples=scored, earlier_samples=earlier, citable=citable)
