"""Could errors explain a difference between groups? The sample as it was drawn, the verdicts, and their tables."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from corpusqa.core.tables import CellType, Content, Printed, Table, tables_in
from corpusqa.judging.scoring.group_rates import EXPLAINED, NO_DIFFERENCE, SURVIVES, Contrast, Ratio, groups_in
from corpusqa.present.cells import COUNT, ESTIMATE, INTERVAL, LABEL, RATE, WORDS, number, rate_axis
from corpusqa.present.results.score import ScoreTables, judged_heading, outcome_counts, score_sentences
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import and_list, outwards, per_million, plural
from corpusqa.stats.verdicts import UNSETTLED

if TYPE_CHECKING:
    from corpusqa.judging.scoring.contrast_score import ContrastScore
    from corpusqa.judging.stored import StoredSample

_VERDICTS = {
    SURVIVES: "survives the errors",
    EXPLAINED: "errors explain it",
    NO_DIFFERENCE: "no difference",
    UNSETTLED: "not settled",
}
_SAID_IN_FULL = 3


def _times(ratio: float) -> str:
    return f"{ratio:,.2f}"


def _limits(ratio: Estimate) -> str:
    return "exact" if ratio.low == ratio.high else "–".join(map(_times, outwards(ratio, 100)))


def _with_limits(ratio: Estimate) -> str:
    return f"{_times(ratio.estimate)} ({'exactly' if ratio.low == ratio.high else f'{INTERVAL} {_limits(ratio)}'})"


RATIO = CellType(
    "ratio",
    lambda ratio: _times(ratio.estimate),
    is_number=True,
    details={INTERVAL: _limits},
    printed=lambda ratio: Printed(_times(ratio.estimate), [_limits(ratio)]),
    fields=("estimate", "low", "high"),
)
_LIMITS = CellType("limits", _limits, is_number=True, fields=RATIO.fields)
_RAW_RATE = CellType("number", per_million, is_number=True)


def drawn_by_group(sample: StoredSample) -> Table:
    drawn = Counter(
        (stratum.group, stratum.is_net) for stratum in (sample.strata[case.stratum] for case in sample.cases)
    )
    rows = [
        (group.name, group.words, group.hits, drawn[group, False], drawn[group, True])
        for group in groups_in(sample.strata)
    ]
    counts = map(COUNT, ("words", "hits", "hits drawn", "possible misses drawn"))
    return Table([LABEL(sample.question.split), *counts], rows)


def _names(score: ContrastScore, contrast: Contrast) -> tuple[str, str]:
    a, b = (score.compared[at].name or "(none)" for at in (contrast.a, contrast.b))
    return a, b


def _is_local(ratio: Ratio) -> bool:
    """Whether it survives the errors, but further texts might not show it."""
    return ratio.verdict == SURVIVES and bool(ratio.for_further_texts and ratio.for_further_texts.low <= 1)


def _verdict(ratio: Ratio) -> str:
    return "survives, in these texts" if _is_local(ratio) else _VERDICTS[ratio.verdict]


def _outcome(contrast: Contrast, noun: str) -> str:
    corrected = contrast.ratio.corrected
    if contrast.ratio.verdict == SURVIVES:
        but = " in these texts, but documents vary too much to say that it holds beyond them"
        return f"The {noun} survives the errors{but if _is_local(contrast.ratio) else ''}."
    if contrast.ratio.verdict == EXPLAINED and corrected:
        if corrected.high < 1:
            return f"The errors explain the {noun}: corrected, it goes the other way."
        return f"The errors explain the {noun}, or all of it that is more than chance."
    if contrast.ratio.verdict == NO_DIFFERENCE:
        return f"There is no {noun}."
    return f"Whether errors explain the {noun} is not settled."


def _corrected(contrast: Contrast) -> str:
    return f"; corrected, the ratio is {_with_limits(found)}" if (found := contrast.ratio.corrected) else ""


def contrast_sentence(score: ContrastScore, contrast: Contrast) -> str:
    (a, b), raw = _names(score, contrast), contrast.ratio.raw
    found = f"Hits are {_times(raw)} times as frequent in {a} as in {b}" if raw else f"There are no hits in {b}"
    if not raw:
        found += f", against {score.compared[contrast.a].hits:,} in {a}"
    return f"{found}{_corrected(contrast)}. {_outcome(contrast, 'difference')}"


def trend_sentence(score: ContrastScore) -> str:
    if not (trend := score.trend) or not trend.ratio.raw:
        return ""
    a, b = _names(score, trend)
    found = f"On a line fitted through all the groups, hits are {_times(trend.ratio.raw)} times as frequent"
    return f"{found} at {a} as at {b}{_corrected(trend)}. {_outcome(trend, 'trend')}"


def findings(score: ContrastScore) -> list[str]:
    """The answer, in sentences."""
    if not score.is_reached:
        return ["Not settled: some groups have no decided case yet."]
    contrasts = score.contrasts
    if len(contrasts) <= _SAID_IN_FULL:
        return list(filter(None, [trend_sentence(score), *(contrast_sentence(score, own) for own in contrasts)]))
    verdicts = Counter(contrast.ratio.verdict for contrast in contrasts)
    phrases = {
        SURVIVES: ("survives the errors", "survive the errors"),
        EXPLAINED: ("is explained by errors", "are explained by errors"),
        UNSETTLED: ("is not settled", "are not settled"),
        NO_DIFFERENCE: ("is no difference", "are no differences"),
    }
    counts = [plural(verdicts[verdict], *phrase) for verdict, phrase in phrases.items() if verdicts[verdict]]
    largest = max(contrasts, key=lambda contrast: contrast.ratio.raw or math.inf)
    said = [
        trend_sentence(score),
        f"Of the {len(contrasts)} differences by {score.basis.question.split}, {and_list(counts)}.",
        f"The largest is between {and_list(_names(score, largest))}.",
        contrast_sentence(score, largest),
    ]
    return list(filter(None, said))


def cautions(score: ContrastScore) -> list[str]:
    if not score.contrasts:
        return []
    said = ["The corrected figures are of these texts, and their intervals cover what is unknown about the errors."]
    if any(contrast.ratio.for_further_texts for contrast in score.contrasts):
        said.append("The interval for further texts also allows for documents that differ from each other.")
    else:
        said.append("Too few documents are marked to say what further texts would give.")
    if len(score.contrasts) > 1:
        said.append("Each interval stands alone: among many, about one in twenty misses the truth.")
    return said


def contrast_title(score: ContrastScore) -> str:
    question = score.basis.question
    return (
        f"{question.sought[:1].upper()}{question.sought[1:]}, by {question.split}"
        if question.sought
        else question.title
    )


class ContrastTables(ScoreTables):
    score: ContrastScore

    def for_a_paper(self) -> list[Table]:
        own = [replace(table, signature=self.score.signature) for table in tables_in([self.rates(), self.ratios()])]
        return own + super().for_a_paper()

    def _about(self, name: str, opening: str) -> dict[str, Any]:
        question = self.score.basis.question
        subject = f"{question.sought or question.where} by {question.split} in {self.corpus}"
        caption = f"{opening} {subject}, as annotated and corrected for errors of annotation, with 95% intervals."
        return {"name": f"{self._file_name}-{name}", "caption": caption}

    def rates(self) -> Table:
        score, figures = self.score, self.score.by_group
        rows = [
            (group.name, group.words, group.hits, group.hits / group.words, rate.n, rate)
            for group, rate in zip(score.compared, figures.rates, strict=True)
            if score.is_reached
        ]
        raw = _RAW_RATE("As annotated", key="annotated_per_word")
        corrected = RATE("Corrected", axis=rate_axis(figures.rates), key="corrected_per_word")
        columns = [LABEL(score.basis.question.split), COUNT("Words", minor=True), COUNT("Hits"), raw]
        return Table(
            [*columns, COUNT("Judged", minor=True), corrected],
            rows,
            title="Rates, a million words",
            style="estimates",
            **self._about("rates", "Rates per million words of"),
        )

    def ratios(self) -> Table:
        score = self.score
        named = [(*_names(score, contrast), contrast.ratio) for contrast in score.contrasts]
        if trend := score.trend:
            high_end, low_end = _names(score, trend)
            named.insert(0, (f"trend at {high_end}", f"trend at {low_end}", trend.ratio))
        columns = [LABEL("Rate in"), LABEL("Over that in"), number("{:,.2f}")("As annotated"), RATIO("Corrected")]
        table = Table(
            [*columns, _LIMITS("For further texts"), WORDS("The difference")],
            [(a, b, ratio.raw, ratio.corrected, ratio.for_further_texts, _verdict(ratio)) for a, b, ratio in named],
            title="Ratios between groups",
            shown=15,
            noun="ratios",
            **self._about("ratios", "Ratios between the rates of"),
        )
        has_further = any(ratio.for_further_texts for *_, ratio in named)
        return table.keeping(lambda column: has_further or column.type is not _LIMITS)

    def errors(self) -> Table:
        """Why the groups' rates move differently."""
        score = self.score
        precisions = score.parts if score.basis.split == score.basis.question.split else {}
        rows = [
            (group.name, precisions.get(group.name), recall)
            for group, recall in zip(score.compared, score.recalls, strict=True)
            if score.is_reached
        ]
        columns = [LABEL(score.basis.question.split), ESTIMATE("Precision"), ESTIMATE("Recall")]
        return Table(columns, rows, title="The query's errors in each group")


def contrast_contents(score: ContrastScore) -> list[Content]:
    tables = ContrastTables(score, score.basis.corpus)
    return [
        judged_heading(score),
        "",
        *findings(score),
        tables.rates(),
        tables.ratios(),
        "",
        *cautions(score),
        tables.errors(),
        tables.parts() if score.basis.split != score.basis.question.split else "",
        "",
        "The query as a whole:",
        *score_sentences(score)[1:],  # Its verdict against the threshold would be taken for that on the differences.
        f"Cases: {outcome_counts(score)}.",
        tables.causes(),
        *tables.agreement(),
        "",
        f"Signature: {score.signature}",
    ]
