"""A score's verdict in words, as the terminal, the report and a paper all give it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from corpusqa.stats.figures import and_list, count, duration, plural, round_percent
from corpusqa.stats.verdicts import CARE, RELIABLE, UNSETTLED, VERDICT_NAMES, more_to_settle_all

if TYPE_CHECKING:
    from corpusqa.judging.scoring.basis import LabelScore
    from corpusqa.judging.scoring.score import Score


def verdict_sentence(score: Score) -> str:
    verdict, threshold = score.verdict, round_percent(score.basis.threshold)
    deciding = [
        name for name, found in score.main_figures.items() if (found.verdict if found else UNSETTLED) == verdict
    ]
    subject = f"{VERDICT_NAMES[verdict].capitalize()}: {and_list(deciding) or 'a figure'}"
    verb = "are" if len(deciding) > 1 else "is"
    if verdict == RELIABLE:
        return f"{subject} {verb} at least {threshold}."
    if verdict == CARE:
        return f"{subject} {verb} under {threshold}."
    return f"{subject} may be over or under {threshold}. {what_would_settle(score)}".strip()


def what_would_settle(score: Score) -> str:
    noun, time = score.basis.case_noun, _time_for(score.more, score)
    if score.more and score.more == score.unjudged:
        return f"It may take all the remaining {plural(score.more, noun)}{time} to settle it."
    if score.more:
        return (
            f"About {count(score.more)} more {'judgement' if noun == 'case' else noun}s{time} would probably settle it."
        )
    if score.lacks_corrections and not all(score.main_figures.values()):
        return "To settle it, say what the wrong cases should have been."
    if score.undecided:
        return f"To settle it, decide the {plural(score.undecided, 'doubtful or skipped case')}."
    return ""


def _time_for(cases: int | None, score: Score) -> str:
    return f" ({duration(cases * score.basis.pace)} of judging)" if cases and score.basis.pace else ""


def label_verdict(figures: LabelScore, score: Score) -> str:
    name, more = VERDICT_NAMES[figures.verdict], more_to_settle_all(figures, score.basis.threshold)
    return f"{name} (about {count(more)} more {score.basis.case_noun}s)" if more and more < score.unjudged else name


def repair_sentence(score: Score) -> str:
    """In place of a rate, for words that were chosen because they are wrong."""
    wrong, judged = score.counts["wrong"], len(score.outcomes)
    return (
        f"Of {plural(judged, 'chosen word')}, {count(wrong)} {'is' if wrong == 1 else 'are'} wrong. "
        "That says nothing of the rest of the corpus."
    )
