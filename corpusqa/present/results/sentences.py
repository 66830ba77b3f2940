"""The score of whole sentences: what is said of all their layers together."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Table, tables_in
from corpusqa.judging.scoring.sentence_score import WHOLLY_RIGHT, SentenceScore, measure_name
from corpusqa.present.cells import ESTIMATE, LABEL, WORDS, axis_for
from corpusqa.present.results.score import ScoreTables, in_brief, judged_heading, score_sentences
from corpusqa.present.results.team import word_agreement_table
from corpusqa.stats.figures import layer_name
from corpusqa.stats.verdicts import UNSETTLED, VERDICT_NAMES

if TYPE_CHECKING:
    from corpusqa.judging.scoring.score import Score

_CONFUSIONS_IN_TERMINAL = 5


class SentenceTables(ScoreTables):
    """Each layer has the tables of a sample of words beside these."""

    score: SentenceScore

    def for_a_paper(self) -> list[Table]:
        tables = tables_in([self.measures(), self.boundaries(), self.parts(), *self.agreement(with_pairs=True)])
        return [replace(table, signature=self.score.signature) for table in tables]

    def measures(self) -> Table:
        found = self.score.measures
        return Table(
            [
                WORDS("Layer"),
                ESTIMATE("Accuracy", axis=axis_for(found.values())),
                WORDS("Verdict", filed=False, minor=True),
            ],
            [(name, estimate, VERDICT_NAMES[estimate.verdict or UNSETTLED]) for name, estimate in found.items()],
            style="estimates",
            **self._named("measures", "Accuracy of each layer, from"),
        )

    def boundaries(self) -> Table:
        rows = [(WHOLLY_RIGHT, self.score.accuracy), *self.score.boundaries.items()]
        named = self._named("boundaries", "Faultless sentences and wrong boundaries, from")
        named["caption"] = named["caption"].replace("judged words", "judged sentences or words")
        columns = [WORDS("Of the sentences and words"), ESTIMATE("Share", axis=(0, 1))]
        return Table(columns, [row for row in rows if row[1]], style="estimates", **named)

    def parts(self) -> Table:
        rows = [
            (value, measure_name(name), estimate)
            for value, own in self.score.by_part.items()
            for name, estimate in own.items()
        ]
        accuracy = ESTIMATE("Accuracy", axis=axis_for(row[-1] for row in rows))
        columns = [LABEL(f"By {self.score.basis.split}"), WORDS("Layer"), accuracy]
        return Table(columns, rows, style="estimates", **self._named("parts", "Accuracy of each layer, from"))

    def agreement(self, with_pairs: bool = False) -> list[Content]:
        agreement = self.score.basis.agreement
        if not agreement:
            return []
        return [*super().agreement(with_pairs), word_agreement_table(agreement, self.corpus)]


def sentence_contents(score: SentenceScore) -> list[Content]:
    tables, question = SentenceTables(score, score.basis.corpus), score.basis.question
    # Single lemmas and full tags are too many for a terminal.
    shown = [layer for layer in score.layers if layer != "lemma" and (layer != "tag" or "pos" not in score.layers)]
    return [
        judged_heading(score),
        "",
        *([f"For the {question.population}:"] if question.population != question.unit else []),
        *score_sentences(score),
        tables.measures(),
        tables.boundaries(),
        tables.parts(),
        tables.causes(),
        *(table for layer in shown for table in _label_tables(score.layers[layer])),
        *tables.agreement(),
        "",
        "The report has every layer's labels, distinctions and errors.",
        f"Signature: {score.signature}",
    ]


def _label_tables(score: Score) -> list[Table]:
    tables, kind = ScoreTables(score, score.basis.corpus), score.basis.question.kind
    by_name = {found.name: found for found in score.tables}
    wanted = "features" if "all-features" in by_name else "labels"
    if wanted not in by_name:
        return []
    found = [in_brief(tables.labels(by_name[wanted]), wanted, score)]
    if wanted == "labels":
        found.append(replace(tables.confused(), shown=_CONFUSIONS_IN_TERMINAL))
    layer = layer_name(kind.layer).capitalize()
    return [replace(table, title=f"{layer}: {table.title[:1].lower()}{table.title[1:]}") for table in found]
