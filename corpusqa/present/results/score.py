"""A score: its sentences and its tables, for the terminal, the report and a paper alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from corpusqa.core.tables import Content, Table, TableColumn, tables_in
from corpusqa.judging.scoring.query_score import YES
from corpusqa.present.cells import COUNT, ESTIMATE, GLOSS, LABEL, READING, REMARK, RIVAL, TEXT_LABEL, WORDS, axis_for
from corpusqa.present.results.team import agreement_figures
from corpusqa.present.verdicts import label_verdict, repair_sentence, verdict_sentence
from corpusqa.stats.estimates import TOO_FEW, Estimate
from corpusqa.stats.figures import (
    GROUP_NAMES,
    and_list,
    bounds_sentence,
    count,
    figure,
    first_few,
    layer_name,
    percent,
    plural,
    roughly,
)
from corpusqa.store.corpus import metadata

if TYPE_CHECKING:
    from corpusqa.judging.scoring.basis import LabelTable
    from corpusqa.judging.scoring.score import Score

ABOUT_WORDS = ("forms", "lemmas")  # The names of the tables that have a row for each word.
_SECOND_COLUMNS = {"distinctions": RIVAL, "forms": READING}
_LABELS_IN_TERMINAL = 20
_TOO_WIDE = 0.2  # For the interval of a label.
_DISTINCTIONS_IN_TERMINAL = 8


def accuracy_bounds(score: Score) -> str:
    return bounds_sentence(percent(score.bounds["worst"].estimate), percent(score.bounds["best"].estimate))


def outcome_counts(score: Score) -> str:
    return ", ".join(f"{count(cases)} {answer}" for answer, cases in plain_counts(score).items() if cases)


def plain_counts(score: Score) -> dict[str, int]:
    """What the judges answered. A query is right about most of its net, by leaving it out, which would flatter it."""
    counts = dict(score.counts)
    if not score.basis.question.audits_query:
        return counts
    decided = [judged for judged in score.outcomes if judged.outcome in ("right", "wrong")]
    real = sum(YES in judged.accepted for judged in decided)
    del counts["right"], counts["wrong"]
    return {"real": real, "not real": len(decided) - real, **counts}


def score_sentences(score: Score) -> list[str]:
    """What a reader must know beside the main figure. They hold no word of the corpus, and name no file."""
    basis, said = score.basis, [repair_sentence(score) if score.is_repair else verdict_sentence(score)]
    if basis.pooled:
        said.append(f"This pools the samples {and_list(list(basis.pooled))}, which ask the same question.")
    if basis.alike:
        said.append(f"The same question was judged in {first_few(basis.alike, 5)}. The report pools them with this.")
    if basis.question.over_types:
        said.append("These are rates over types: each form counts once, so they say little about the running text.")
    if score.leads_with_accuracy and score.accuracy and not score.is_repair:
        said.append(_wrong_in_corpus(score))
    said += score.statements
    if score.leads_with_accuracy and score.undecided:
        said.append(accuracy_bounds(score))
    if score.undecided and not basis.question.kind.by_word:
        said.append("The intervals allow for those cases being all wrong, or all right.")
    if basis.unmatched:
        said.append(f"Not in the gold corpus, and not scored: {plural(len(basis.unmatched), 'case')}.")
    said += _single_words_fall_short(score)
    if basis.origin:
        said += ["", *basis.origin.notes]
    return said


def _single_words_fall_short(score: Score) -> list[str]:
    question = score.basis.question
    is_aimed = question.is_narrowed or question.labels or question.net or question.against
    if score.basis.sentences or question.unit != "words" or is_aimed or (score.label_width or 0) < _TOO_WIDE:
        return []
    return [
        f"So few single words say little about each label: a common label's interval is about "
        f"{100 * (score.label_width or 0):.0f} points wide. For the precision and recall of every label, judge whole "
        "sentences (`sample --unit sentence`). For one rare label, use `sample --label`."
    ]


def _wrong_in_corpus(score: Score) -> str:
    wrong, size = score.shares["wrong"], score.population
    words = f"about {roughly(size)}" if score.basis.only else count(size)
    words += f" {score.basis.question.population}"
    if wrong.low == wrong.high:
        return f"Wrong: {count(round(wrong.estimate * size))} of {words}."
    likely, fewest, most = (roughly(share * size) for share in (wrong.estimate, wrong.low, wrong.high))
    undecided = ", and more if any undecided case is wrong" if score.undecided else ""
    return f"Wrong in the corpus: about {likely} ({fewest} to {most}) of {words}{undecided}."


class ScoreTables:
    def __init__(self, score: Score, corpus: str, tag_names: Mapping[str, str] | None = None) -> None:
        basis, question = score.basis, score.basis.question
        self.score, self.corpus = score, corpus
        self._tag_names = tag_names if tag_names and question.layer == "pos" else {}
        self._label = LABEL if question.kind.label_type else TEXT_LABEL
        self._file_name = f"{basis.sample}-gold" if basis.gold else basis.sample
        if basis.sentences:
            self._file_name += f"-{question.layer}"
        subject = f"{layer_name(question.layer)} in {corpus}"
        if question.population != question.unit:
            subject += f" ({question.population})"
        if basis.only:
            subject += f", for {metadata.describe(basis.only)}"
        figures = "Rates over types" if question.over_types else "Weighted estimates"
        counted = "words" if basis.case_noun == "sentence" else "cases"
        self._caption_end = f"{subject}. {figures}, with 95% intervals; n counts the judged {counted}."
        if basis.origin:
            self._caption_end += " The cases were drawn from an earlier version."

    def for_a_paper(self) -> list[Table]:
        contents = [self.accuracy(), self.outcomes(), self.parts(), self.measures(), self.causes()]
        contents += [*map(self.labels, self.score.tables), self.confusion()]
        tables = tables_in([*contents, *self.agreement(with_pairs=True)])
        return [replace(table, signature=self.score.signature) for table in tables]

    def _named(self, name: str, opening: str) -> dict[str, Any]:
        return {"name": f"{self._file_name}-{name}", "caption": f"{opening} {self._caption_end}"}

    def accuracy(self) -> Table:
        score, rows = self.score, []
        if score.leads_with_accuracy:
            rows = [("All", score.accuracy), *((GROUP_NAMES[name], found) for name, found in score.groups.items())]
        if rows and score.undecided and score.bounds:
            rows.append(("Doubtful and skipped as wrong", score.bounds["worst"]))
            rows.append(("Doubtful and skipped as right", score.bounds["best"]))
        return _chart([WORDS("Words")], "Accuracy", rows, **self._named("accuracy", "Accuracy of"))

    def outcomes(self) -> Table:
        counts, shares = self.score.counts, self.score.shares
        rows = [(name, counts[name], share) for name, share in shares.items() if share.hits or name != "apart"]
        named = self._named("outcomes", "Judgements of")
        return _chart([WORDS("Outcome"), COUNT("Cases")], "Share", rows, title="Shares, weighted", **named)

    def parts(self) -> Table:
        measure = "Accuracy" if self.score.leads_with_accuracy else "Precision"
        rows = list(self.score.parts.items())
        return _chart([LABEL(f"By {self.score.basis.split}")], measure, rows, **self._named("parts", f"{measure} of"))

    def measures(self) -> Table:
        rows = list(self.score.measures.items())
        return _chart([WORDS("Measure")], "Value", rows, **self._named("measures", "The audit of"))

    def causes(self) -> Table:
        rows = [(cause, share.hits, share) for cause, share in self.score.causes.items()]
        named = self._named("causes", "Causes of the errors in")
        title = "What caused the errors"
        return _chart([WORDS("Cause"), COUNT("Errors")], "Share", rows, title=title, **named)

    def labels(self, found: LabelTable) -> Table:
        heading, second_heading = found.headings
        if second_heading:
            second = _SECOND_COLUMNS.get(found.name, REMARK)(second_heading)
            rows = [(label, remark, *figures) for label, remark, figures in found.rows]
        else:
            second = GLOSS()
            rows = [(label, self._tag_names.get(label, ""), *figures) for label, _, figures in found.rows]
        first = TEXT_LABEL(heading) if found.name in ABOUT_WORDS else self._label(heading)
        verdicts = [label_verdict(figures, self.score) for *_, figures in found.rows]
        measures = [ESTIMATE("Precision", axis=(0, 1)), ESTIMATE("Recall", axis=(0, 1))]
        named = self._named(found.name, f"{found.title}: precision and recall of")
        if found.name == "distinctions":  # Without its definition, a reader would take them for a label's figures.
            named["caption"] += f" {found.explanation}"
        return Table(
            [first, second, *measures, WORDS("Verdict", filed=False, minor=True)],
            [(*row, verdict) for row, verdict in zip(rows, verdicts, strict=True)],
            title=found.title,
            explanation=found.explanation,
            shown=6 if found.name in ("distinctions", "all-features", "forms") else 10,
            noun="labels" if found.name == "labels" else "rows",
            style="labels",
            **named,
        )

    def confusion(self) -> Table:
        rows = [(cell["offered"], cell["accepted"] or "?", cell["cases"], cell["share"]) for cell in self.score.cells]
        columns = [self._label("Offered"), self._label("Accepted"), COUNT("Cases"), ESTIMATE("Share")]
        return Table(columns, rows, **self._named("confusion", "Confusions of"))

    def confused(self) -> Table:
        """The confusion table without its diagonal."""
        return Table(
            [self._label("The corpus has"), self._label("Should be"), COUNT("Cases"), ESTIMATE("Share of words")],
            [row for row in self.confusion().rows if row[0] != row[1]],
            title="What is confused with what",
            shown=10,
            noun="confusions",
        )

    def agreement(self, with_pairs: bool = False) -> list[Content]:
        agreement = self.score.basis.agreement
        return agreement_figures(agreement, self.corpus, with_pairs) if agreement else []


def _chart(leading: list[TableColumn], measure: str, rows: Sequence[Sequence[Any]], **options: Any) -> Table:
    """Each row ends in an estimate."""
    estimates = ESTIMATE(measure, axis=axis_for(row[-1] for row in rows))
    return Table([*leading, estimates], rows, style="estimates", **options)


def score_contents(score: Score) -> list[Content]:
    tables = ScoreTables(score, score.basis.corpus)
    return [
        judged_heading(score),
        "",
        _main_figure(score),
        *score_sentences(score),
        *_cases_to_look_at(score),
        tables.outcomes() if score.leads_with_accuracy else f"Cases: {outcome_counts(score)}.",
        tables.accuracy(),
        tables.parts(),
        tables.causes(),
        *(in_brief(tables.labels(found), found.name, score) for found in score.tables),
        tables.confused(),
        *tables.agreement(),
        "",
        f"Signature: {score.signature}",
    ]


def judged_heading(score: Score, corpora: str = "") -> str:
    basis = score.basis
    within = f" with {metadata.describe(basis.only)}" if basis.only else ""
    gold = " (gold)" if basis.gold else ""
    corpora = corpora or basis.corpus
    cases = f"{len(score.outcomes):,} of {basis.drawn:,} {basis.case_noun}s"
    if basis.sentences:
        cases = judged_words(score)
    judges = ", ".join(basis.judges)
    return f"{basis.sample}: {layer_name(basis.question.layer)} in {corpora}, {cases}{within} judged by {judges}{gold}"


def judged_words(score: Score) -> str:
    """Of a layer that was judged in whole sentences, and perhaps in single words too."""
    strata = score.basis.strata
    in_sentences = [judged.case.number for judged in score.outcomes if strata[judged.case.stratum].sentences]
    said = f"{plural(len(in_sentences), 'word')} in {plural(len(set(in_sentences)), 'whole sentence')}"
    if single := len(score.outcomes) - len(in_sentences):
        said += f" and {plural(single, 'single word')}"
    return said


def _main_figure(score: Score) -> str:
    question = score.basis.question
    if not score.leads_with_accuracy:
        return f"For the {question.population}:"
    if not score.accuracy:
        return "No case was judged right or wrong, so there is no accuracy."
    return f"{'Accuracy over types' if question.over_types else 'Accuracy'}: {figure(score.accuracy)}"


def _cases_to_look_at(score: Score) -> list[str]:
    said = []
    if unmatched := score.basis.unmatched:
        places = [f"{case.context.file}:{case.line}" for case in unmatched]
        said.append(f"The gold corpus lacks the cases at {first_few(places, 5)}.")
    if score.uncorrected:
        cases = plural(len(score.uncorrected), "wrong case")
        if score.lacks_corrections:
            said.append(f"{cases} had no correction. Recall is undefined until most errors have one.")
        else:
            said.append(f"{cases} had no correction; the intervals of recall allow for that.")
    return said


def in_brief(table: Table, name: str, score: Score) -> Table:
    """The report has every row. Here, forms show only if the sample is about them, and distinctions if they fail."""

    def figures(row: Sequence[Any]) -> list[Estimate]:
        return [estimate for estimate in row[2:4] if estimate]

    rows, question = table.rows, score.basis.question
    if name == "distinctions":
        table = replace(table, title=f"{table.title} (only forms with both labels, and words with the wrong one)")
    if name == "distinctions" and not question.forms:
        rows = [row for row in rows[:_DISTINCTIONS_IN_TERMINAL] if any(found.hits < found.n for found in figures(row))]
    elif name == "all-features" or (name == "forms" and not question.forms):
        rows = []
    elif name == "lemmas" and not question.is_narrowed:
        rows = [row for row in rows if any(found.n >= TOO_FEW for found in figures(row))]
    return replace(table, rows=rows, shown=_LABELS_IN_TERMINAL)
