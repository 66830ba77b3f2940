"""A score as the report arranges it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Remark, Table
from corpusqa.judging.scoring.sentence_score import SentenceScore
from corpusqa.present.cells import LABEL, LINE, starred
from corpusqa.present.results.score import ABOUT_WORDS, ScoreTables, judged_words, outcome_counts, score_sentences
from corpusqa.present.results.sentences import SentenceTables
from corpusqa.stats.estimates import TOO_FEW
from corpusqa.stats.figures import count, interval, layer_name, percent, plural
from corpusqa.stats.verdicts import VERDICT_NAMES

if TYPE_CHECKING:
    from corpusqa.judging.scoring.basis import LabelTable
    from corpusqa.judging.scoring.score import Score

_MATRIX_LABELS = 20
_LONGEST_IN_MATRIX = 12
_MOST_ERRORS = 300
_WORDS_AROUND = 8


class ScoreView:
    def __init__(self, score: Score, tag_names: Mapping[str, str]) -> None:
        self.score = score
        self._tables = ScoreTables(score, score.basis.corpus, tag_names)
        self.confused = self._tables.confused()

    def summary(self) -> str:
        """What is seen while the score is folded."""
        score, basis, facts = self.score, self.score.basis, []
        measures = {"right": score.accuracy} if score.leads_with_accuracy else score.measures
        name, lead = next(iter(measures.items()), ("", None))
        if score.is_repair:
            facts.append(f"{plural(score.counts['wrong'], 'error')} among chosen words")
        elif lead:
            rate = " over types" if basis.question.over_types else ""
            facts.append(f"{starred(percent(lead.estimate), lead)} {name.lower()}{rate} ({interval(lead)})")
            facts.append(VERDICT_NAMES[score.verdict])
        facts.append(plural(len(score.outcomes), "word" if basis.sentences else "case"))
        return " · ".join([*facts, *self._provenance()])

    def _provenance(self) -> list[str]:
        basis = self.score.basis
        return [fact for fact, holds in (("gold", basis.gold), ("carried over", basis.origin)) if holds]

    def before_confusions(self) -> list[Content]:
        score, tables = self.score, self._tables
        if score.is_repair:
            return [self._judging(), *score_sentences(score), self._errors() if score.with_text else ""]
        agreement = tables.agreement()
        if agreement and score.basis.origin:
            agreement.append(Remark("The verdicts were worked out again for this version, from the accepted values."))
        return [
            self._judging(),
            *score_sentences(score),
            tables.measures(),
            tables.accuracy() if score.accuracy else "",
            tables.parts(),
            *agreement,
            *(tables.labels(found) for found in score.tables if found.name not in ABOUT_WORDS),
            tables.causes(),
            self._errors() if score.with_text else "",
        ]

    def after_confusions(self) -> list[Content]:
        if self.score.is_repair:
            return []
        return [self._tables.labels(self._telling(found)) for found in self.score.tables if found.name in ABOUT_WORDS]

    def _telling(self, table: LabelTable) -> LabelTable:
        """Unless the words were chosen, one that was right a few times would only fill pages."""
        rows = [
            row for row in table.rows if any(found and (found.hits < found.n or not found.too_few) for found in row[2])
        ]
        if self.score.basis.question.is_narrowed or len(rows) == len(table.rows):
            return table
        left_out = f"Those with no error in fewer than {TOO_FEW} cases are left out."
        return table._replace(rows=rows, explanation=f"{table.explanation} {left_out}".strip())

    def matrix(self) -> dict[str, dict[str, float]]:
        """The confusion table as a square, where its labels are few and short."""
        cells = self._tables.confusion().rows
        labels = dict.fromkeys([*self.score.by_label, *(label for cell in cells for label in cell[:2])])
        if not self.confused.rows or len(labels) > _MATRIX_LABELS or max(map(len, labels)) > _LONGEST_IN_MATRIX:
            return {}
        matrix: dict[str, dict[str, float]] = {label: {} for label in labels}
        for offered, accepted, cases, _ in cells:
            matrix[offered][accepted] = cases
        return matrix

    def _judging(self) -> str:
        score, basis = self.score, self.score.basis
        judge = f"Reviewed by {plural(len(basis.judges), 'judge')}"
        if basis.gold:
            judge = f"Compared with the corrected corpus {basis.judges[0]}"
        source = "standing for about" if basis.origin or basis.left_out else "drawn from"
        cases = f"{count(len(score.outcomes))} of {plural(basis.drawn, basis.case_noun)}"
        if basis.sentences:
            cases = judged_words(score)
        said = f"{judge}: {cases}, {source} {count(score.population)} {basis.question.population}."
        if basis.question.kind.by_word:
            return said
        if not score.is_weighted:
            return f"{said} Of the cases, {outcome_counts(score)}."
        return (
            f"{said} Some words were drawn more often than others, so the plain counts ({outcome_counts(score)}) "
            "are not the corpus's rates. The figures give each case the weight of the words that it stands for."
        )

    def _errors(self) -> Table:
        origin, kind, rows = self.score.basis.origin, self.score.basis.question.kind, []
        corrected = dict(origin.withheld if origin and not self.score.basis.sentences else [])
        wrong = [outcome for outcome in self.score.outcomes if outcome.outcome == "wrong"]
        for case, _, accepted, _ in wrong[:_MOST_ERRORS]:
            left, word, right = case.context.around(case.word - 1, _WORDS_AROUND)
            sentence = f"{case.sentence} (corrected since)" if case.number in corrected else case.sentence
            if word != case.form:  # A contraction.
                sentence = f"{case.form}, in {sentence}"
            line = {"left": left, "word": word, "right": right, "sentence": sentence}
            rows.append((line, kind.against(case, case.offered, accepted), kind.against(case, accepted, case.offered)))
        columns = [LINE("In context"), LABEL("The corpus has"), LABEL("Should be")]
        title = f"The errors that were found in the {layer_name(kind.layer)}"
        if kind.is_about_query:
            title = "The false hits and the misses that were found"
        if len(wrong) > _MOST_ERRORS:
            title += f" (the first {_MOST_ERRORS} of {count(len(wrong))})"
        return Table(columns, rows, title=title, shown=6, noun="errors", style="errors found")


class SentenceView(ScoreView):
    """What is said of all the layers together. Each of them has a view of its own."""

    score: SentenceScore

    def summary(self) -> str:
        score, facts = self.score, [plural(len(self.score.outcomes), "sentence")]
        if score.las:
            facts.insert(0, f"LAS {starred(percent(score.las.estimate), score.las)} ({interval(score.las)})")
        return " · ".join([*facts, *self._provenance()])

    def before_confusions(self) -> list[Content]:
        tables = SentenceTables(self.score, self.score.basis.corpus)
        figures = [tables.measures(), tables.boundaries(), tables.parts(), *tables.agreement(), tables.causes()]
        return [self._judging(), *score_sentences(self.score), *figures]


def view_of(score: Score, tag_names: Mapping[str, str]) -> ScoreView:
    if isinstance(score, SentenceScore):
        return SentenceView(score, tag_names)
    return ScoreView(score, tag_names)
