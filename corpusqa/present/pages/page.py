"""A corpus's report."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.core.outputs import Output
from corpusqa.core.tables import MOST_ON_PAGE, Displayable, Table
from corpusqa.formats.registry import FORMATS
from corpusqa.present.asides import asides
from corpusqa.present.cells import ESTIMATE, LABEL, LINE
from corpusqa.present.findings import Findings
from corpusqa.present.grades import TONES
from corpusqa.present.pages.word_index import WordIndex
from corpusqa.present.renderers.html import write_page
from corpusqa.present.results.profile import ProfileTables
from corpusqa.stats.figures import round_percent
from corpusqa.stats.verdicts import VERDICT_NAMES
from corpusqa.store.corpus import metadata

if TYPE_CHECKING:
    from corpusqa.judging.scoring.score import Score
    from corpusqa.present.citable import Citable
    from corpusqa.present.pages.score_view import ScoreView
    from corpusqa.present.pages.suspects import SuspectsView

_SUGGESTED_FORMS = 8


@dataclass(frozen=True)
class Report(Displayable):
    path: Path
    corpus: str
    samples: list[str]  # Those whose scores it shows.
    earlier_samples: list[str]  # Those drawn from another version of the corpus, which it cannot show.
    citable: Citable | None = None  # The tables and methods, if they were written too.

    def to_dict(self) -> dict[str, Any]:
        return {
            "report": str(self.path),
            "corpus": self.corpus,
            "samples": self.samples,
            "earlier_samples": self.earlier_samples,
        } | (self.citable.to_dict() if self.citable else {})


def write_report(
    output: Output,
    profile: Profile,
    scores: list[Score],
    title: str | None,
    text: bool = True,
    suspects: SuspectsView | None = None,
) -> None:
    """Without `text`, the profile, scores and suspects are those of `Textless`."""
    corpus, judged = profile.corpus, judged_part(profile, scores, text)
    tables = ProfileTables(profile, title or profile.name)
    if text:
        index = WordIndex(profile)
        suggested = [row["form"] for row in profile.layers["pos"].forms(_SUGGESTED_FORMS)]
        lookup = {"suggested": suggested, "packed": index.packed(judged["scores"], judged["findings"].layers)}
        sections = tables.sections(
            for_a_page=True, about_words=[_example(index, suggested), *tables.forms(MOST_ON_PAGE)]
        )
    else:
        lookup, sections = {}, [section.without_text() for section in tables.sections(for_a_page=True)]
    write_page(
        output,
        "report.html",
        title=tables.title,
        profile=profile,
        only=metadata.describe(profile.only),
        formats=list(dict.fromkeys(FORMATS[file.format][0] for file in corpus.files)),
        suspects=suspects,
        sections=sections,
        aside_links=[(aside.section.anchor, aside.section.link) for aside in judged["asides"]],
        links=[*((section.anchor, section.link) for section in sections), ("method", "Method")],
        lookup=lookup,
        **judged,
    )


def judged_part(profile: Profile, scores: list[Score], text: bool) -> dict[str, Any]:
    """What `summary.html`, `scores.html` and `asides.html` are filled with."""
    apart = asides(scores)
    scores = [score for score in scores if score.is_about_quality]
    findings = Findings(profile, scores, text)
    leading = [score for score in findings.layers.values() if score]
    scores = [*leading, *(score for score in scores if score not in leading)]
    return {
        "findings": findings,
        "tones": TONES,
        "most_listed": MOST_ON_PAGE,
        "verdict_names": VERDICT_NAMES,
        "estimate_type": ESTIMATE,
        "scores": scores,
        "asides": apart,
        "score_views": _score_views(scores, profile.corpus.scheme.names),
        "threshold": round_percent(scores[0].basis.threshold) if scores else "",
    }


def _example(index: WordIndex, forms: list[str]) -> Table:
    """The form that took most deciding, with a line for each of its tags."""
    form = forms[0] if forms else ""
    lines: dict[str, Any] = {}
    for pos, line in index.examples.get(form, []):
        lines.setdefault(pos, line._asdict())
    return Table([LABEL(), LINE()], list(lines.items()), title=f"For example, “\u2068{form}\u2069”", style="examples")


def _score_views(scores: list[Score], tag_names: dict[str, str]) -> list[ScoreView]:
    if not scores:
        return []
    from corpusqa.present.pages.score_view import view_of  # A profile's page does without.

    return [view_of(score, tag_names) for score in scores]
