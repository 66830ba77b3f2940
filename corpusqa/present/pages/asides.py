"""The parts of a report that answer a question of their own, beside how right the corpus is."""

from collections.abc import Sequence
from typing import NamedTuple

from corpusqa.core.tables import Content, Remark, Section
from corpusqa.judging.scoring.choice_score import ChoiceScore
from corpusqa.judging.scoring.contrast_score import ContrastScore
from corpusqa.judging.scoring.score import Score
from corpusqa.present.results.choice import ChoiceTables, choice_sentences, choice_title, judges_sentence
from corpusqa.present.results.contrasts import ContrastTables, cautions, contrast_title, findings

_CHOICES, _CONTRASTS = "better", "differences"


class Verdict(NamedTuple):
    """For a page's summary."""

    title: str
    text: str
    anchor: str


def verdicts(scores: Sequence[Score]) -> list[Verdict]:
    choices = [score for score in scores if isinstance(score, ChoiceScore)]
    contrasts = [score for score in scores if isinstance(score, ContrastScore)]
    return [
        *(Verdict(choice_title(score), choice_sentences(score)[0], _CHOICES) for score in choices),
        *(Verdict(contrast_title(score), " ".join(findings(score)), _CONTRASTS) for score in contrasts),
    ]


def sections(scores: Sequence[Score]) -> list[Section]:
    return [section for section in (_choices(scores), _contrasts(scores)) if section.contents]


def _contrasts(scores: Sequence[Score]) -> Section:
    found: list[Content] = [_contrast(score) for score in scores if isinstance(score, ContrastScore)]
    explanation = (
        "A parser may err more in one kind of text than in another, and so make a difference that is not there. In "
        "each group, some of the query's hits were judged, and some of the words that it may have missed."
    )
    return Section("Could errors explain a difference?", found, explanation, link="Differences", anchor=_CONTRASTS)


def _contrast(score: ContrastScore) -> Section:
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


def _choices(scores: Sequence[Score]) -> Section:
    found: list[Content] = [_choice(score) for score in scores if isinstance(score, ChoiceScore)]
    explanation = (
        "Only the words on which two annotations differ can decide between them. A random sample of those was judged, "
        "by someone who was not told whose value each was, or by a corrected corpus."
    )
    return Section("Which annotation is better?", found, explanation, link="Which is better?", anchor=_CHOICES)


def _choice(score: ChoiceScore) -> Section:
    tables, (verdict, *others) = ChoiceTables(score), choice_sentences(score)
    contents: list[Content] = [
        Remark(verdict, "lede"),
        tables.differences(with_all=True),
        " ".join([judges_sentence(score), *others]),
        tables.changes(),
        *tables.agreement(),
        tables.examples(),
        Remark(f"Sample {score.basis.sample}. Signature: {score.signature}"),
    ]
    return Section(choice_title(score), contents)
