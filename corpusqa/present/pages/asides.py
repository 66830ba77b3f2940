"""The scores that a report sets apart, since they say nothing of how right the corpus is."""

from collections.abc import Sequence
from typing import NamedTuple

from corpusqa.core.tables import Content, Remark, Section
from corpusqa.judging.scoring.choice_score import ChoiceScore
from corpusqa.judging.scoring.score import Score
from corpusqa.present.results.choice import ChoiceTables, choice_sentences, choice_title, judges_sentence

_CHOICES = "better"


class Verdict(NamedTuple):
    """For a page's summary."""

    title: str
    text: str
    anchor: str


def verdicts(scores: Sequence[Score]) -> list[Verdict]:
    choices = [score for score in scores if isinstance(score, ChoiceScore)]
    return [Verdict(choice_title(score), choice_sentences(score)[0], _CHOICES) for score in choices]


def sections(scores: Sequence[Score]) -> list[Section]:
    found: list[Content] = [_choice(score) for score in scores if isinstance(score, ChoiceScore)]
    explanation = (
        "Only the words on which two annotations differ can decide between them. A random sample of those was judged, "
        "by someone who was not told whose value each was, or by a corrected corpus."
    )
    section = Section("Which annotation is better?", found, explanation, link="Which is better?", anchor=_CHOICES)
    return [section] if found else []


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
