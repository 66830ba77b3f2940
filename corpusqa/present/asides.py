"""The parts of a page that answer a question of their own, beside how right the corpus is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from corpusqa.core.tables import Content, Remark, Section

if TYPE_CHECKING:
    from corpusqa.judging.scoring.contrast_score import ContrastScore
    from corpusqa.judging.scoring.score import Score

_ABOUT_CHOICES = (
    "Only the words on which two annotations differ can decide between them. A random sample of those was judged, "
    "by someone who was not told whose value each was, or by a corrected corpus."
)
_ABOUT_CONTRASTS = (
    "A parser may err more in one kind of text than in another, and so make a difference that is not there. In "
    "each group, some of the query's hits were judged, and some of the words that it may have missed."
)


class Aside(NamedTuple):
    section: Section
    in_short: list[tuple[str, str]]  # For the page's summary: the title of each score, and what it found.


def asides(scores: Sequence[Score]) -> list[Aside]:
    if not scores:  # Spares importing what scores need.
        return []
    from corpusqa.judging.scoring.choice_score import ChoiceScore
    from corpusqa.judging.scoring.contrast_score import ContrastScore
    from corpusqa.judging.scoring.program_agreement import ProgramAgreement
    from corpusqa.present.results.choice import choice_in_short, choice_section
    from corpusqa.present.results.contrasts import contrast_title, findings
    from corpusqa.present.results.programs import program_in_short, program_section

    found = []
    if choices := [score for score in scores if isinstance(score, ChoiceScore)]:
        title, link = "Which annotation is better?", "Which is better?"
        section = Section(title, list(map(choice_section, choices)), _ABOUT_CHOICES, link=link, anchor="better")
        found.append(Aside(section, list(map(choice_in_short, choices))))
    if contrasts := [score for score in scores if isinstance(score, ContrastScore)]:
        title, link = "Could errors explain a difference?", "Differences"
        section = Section(title, list(map(_contrast, contrasts)), _ABOUT_CONTRASTS, link=link, anchor="differences")
        found.append(Aside(section, [(contrast_title(score), " ".join(findings(score))) for score in contrasts]))
    if programs := [score for score in scores if isinstance(score, ProgramAgreement)]:
        section = Section(
            "Agreement with programs", list(map(program_section, programs)), link="Programs", anchor="programs"
        )
        found.append(Aside(section, list(map(program_in_short, programs))))
    return found


def _contrast(score: ContrastScore) -> Section:
    from corpusqa.present.results.choice import judges_sentence
    from corpusqa.present.results.contrasts import ContrastTables, cautions, contrast_title, findings

    tables = ContrastTables(score, score.basis.corpus)
    contents: list[Content] = [
        Remark(" ".join(findings(score)), "lede"),
        tables.rates(),
        tables.ratios(),
        " ".join([judges_sentence(score), *cautions(score)]),
        tables.errors(),
        Remark(f"Sample {score.basis.sample}. Signature: {score.signature}"),
    ]
    return Section(contrast_title(score), contents)
