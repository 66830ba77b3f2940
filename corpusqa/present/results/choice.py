"""Which of two annotations is better: the sample as it was drawn, and its score."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from corpusqa.core.tables import CellType, Content, Printed, Remark, Section, Table, tables_in
from corpusqa.judging.scoring.choice_score import FEWEST_FOR_FORECAST, ChoiceScore, whose
from corpusqa.present.cells import COUNT, ESTIMATE, INTERVAL, LABEL, LINE, TEXT_LABEL, WORDS, starred
from corpusqa.present.results.score import ScoreTables, judged_heading
from corpusqa.present.verdicts import what_would_settle
from corpusqa.stats.estimates import TOO_FEW, Estimate
from corpusqa.stats.figures import and_list, count, first_few, layer_name, outwards, percent, plural, points, signed
from corpusqa.stats.verdicts import RELIABLE
from corpusqa.store.corpus import metadata

if TYPE_CHECKING:
    from corpusqa.judging.question import Question
    from corpusqa.judging.scoring.score import Score

_CHANGES_SHOWN = 12
_CHANGES_NAMED = 3
_MOST_EXAMPLES = 300
_WORDS_AROUND = 8


def _signed_words(net: float) -> str:
    return f"{net:+,.0f}".replace("-", "−") if round(net) else "0"


def _limits(found: Estimate, steps: int, spell: Any) -> str:
    if found.low == found.high:
        return "exact"
    low, high = outwards(found, steps)
    if steps == 1:  # Words are whole, so a limit that just leaves out 0 is one word.
        low, high = low or float(found.low > 0), high or -float(found.high < 0)
    return f"{spell(low)} to {spell(high)}"


def _gap_type(name: str, spell: Any, steps: int) -> CellType:
    """An estimate that may be negative."""

    def printed(found: Estimate) -> Printed:
        small_print = f"{_limits(found, steps, spell)} · {count(found.n)}\u00a0judged"
        tone = "measured" if found.verdict == RELIABLE else "few"
        return Printed(starred(spell(found.estimate), found), [small_print], tone=tone, value=found.estimate)

    details = {INTERVAL: lambda found: _limits(found, steps, spell), "n": ESTIMATE.details["n"]}
    return replace(ESTIMATE, name=name, spell=lambda found: spell(found.estimate), details=details, printed=printed)


GAP = _gap_type("gap", signed, 10_000)
NET_WORDS = _gap_type("net words", _signed_words, 1)


def possible_sentence(names: Sequence[str], question: Question, differing: int, compared: int) -> str:
    """It needs no judgement."""
    most = -(-differing * 10_000 // compared) / 10_000  # Rounded up.
    return (
        f"{and_list(names)} differ in {count(differing)} of the {count(compared)} {question.compared_population} "
        f"that both have ({percent(differing / compared)}). So neither can be more than {points(most)} points ahead."
    )


def choice_verdict(score: ChoiceScore) -> str:
    found, (a, b) = score.difference, score.names
    if found is None:
        return "Not settled: no case has been decided."
    if score.better:
        ahead = found if found.estimate > 0 else _reversed(found)
        low, high = map(points, outwards(ahead, 10_000))
        limits = "exactly" if found.low == found.high else f"95% interval {low} to {high}"
        other = b if found.estimate > 0 else a
        return f"{score.better} is better than {other}, by {points(ahead.estimate)} points ({limits})."
    if found.verdict == RELIABLE:
        return f"{a} and {b} are equally good: each is right in as many of the differences."
    if found.low > 0 or found.high < 0:
        return "Not settled: too few cases have been decided."
    behind, ahead_by = (points(abs(limit)) for limit in outwards(found, 10_000))
    return f"Not settled: {a} may be up to {ahead_by} points better than {b}, or up to {behind} points worse."


def _reversed(found: Estimate) -> Estimate:
    return replace(found, estimate=-found.estimate, low=-found.high, high=-found.low)


def difference_sentence(score: ChoiceScore) -> str:
    if not (found := score.difference):
        return ""
    limits = _limits(found, 10_000, signed)
    limits = limits if found.low == found.high else f"95% interval {limits}"
    return f"Accuracy of {' minus '.join(score.names)}: {signed(found.estimate)} points ({limits}, n = {found.n:,})."


def choice_title(score: ChoiceScore) -> str:
    return f"{score.basis.question.title}: {' against '.join(score.names)}"


def judges_sentence(score: Score) -> str:
    basis = score.basis
    judged = f"Of the {plural(basis.drawn, 'case')}, {count(len(score.outcomes))}"
    if len(score.outcomes) == basis.drawn > 1:
        judged = f"All {count(basis.drawn)} cases"
    judged += " was" if len(score.outcomes) == 1 else " were"
    if basis.gold:
        return f"{judged} compared with the corrected corpus {basis.judges[0]}."
    return f"{judged} judged by {plural(len(basis.judges), 'judge')}."


def answer_counts(score: ChoiceScore) -> str:
    a, b = score.names
    names = {"a": f"for {a}", "b": f"for {b}", "both": "for both", "neither": "for neither", "apart": "set apart"}
    return and_list([f"{count(cases)} {names.get(answer, answer)}" for answer, cases in score.answers.items() if cases])


def choice_sentences(score: ChoiceScore) -> list[str]:
    """They hold no word of the corpus, unless the layer's values are words."""
    basis = score.basis
    said = [
        f"{choice_verdict(score)} {_what_would_settle(score)}".strip(),
        difference_sentence(score),
        possible_sentence(score.names, basis.question, score.differing, score.compared),
        f"The judgements: {answer_counts(score)}.",
        *_gains_and_losses(score),
    ]
    if score.undecided:
        said.append("The intervals allow for all the doubtful, disputed and skipped cases going to either annotation.")
    if score.answers["apart"]:
        said.append("Cases that were put down to the source text or to another level count for neither.")
    if basis.unmatched:
        said.append(f"Not in the gold corpus, and not scored: {plural(len(basis.unmatched), 'case')}.")
    if basis.pooled:
        said.append(f"This pools the samples {and_list(list(basis.pooled))}, which ask the same question.")
    if basis.alike:
        said.append(f"The same question was judged in {first_few(basis.alike, 5)}. The report pools them with this.")
    return [*filter(None, said), "To learn how accurate either one is, judge a sample of all its words."]


def _what_would_settle(score: ChoiceScore) -> str:
    if score.verdict == RELIABLE:
        return ""
    if score.unjudged and score.difference and score.difference.n < FEWEST_FOR_FORECAST:
        return f"Once {FEWEST_FOR_FORECAST} cases are decided, the score says how many more it would take."
    return what_would_settle(score)


def _gains_and_losses(score: ChoiceScore) -> list[str]:
    settled = [change for change in score.changes if change.net.verdict == RELIABLE]
    settled = sorted((change for change in settled if change.net.n >= TOO_FEW), key=lambda own: -abs(own.net.estimate))
    said = []
    for name, sign in zip(score.names, (1, -1), strict=True):
        won = [(change.a, change.b)[::sign] for change in settled if change.net.estimate * sign > 0]
        if named := [f"{own} in place of {other}" for own, other in won[:_CHANGES_NAMED]]:
            said.append(f"{name} gains by {and_list(named)}.")
    return said


class ChoiceTables:
    def __init__(self, score: ChoiceScore) -> None:
        self.score, (self.a, self.b) = score, score.names
        basis = score.basis
        self._label = LABEL if basis.question.kind.label_type else TEXT_LABEL
        self._file_name = f"{basis.sample}-gold" if basis.gold else basis.sample
        self._subject = f"{layer_name(basis.question.layer)} between {self.a} and {self.b}"
        if basis.only:
            self._subject += f", for {metadata.describe(basis.only)}"

    def for_a_paper(self) -> list[Table]:
        tables = tables_in([self.differences(with_all=True), self.changes(), *self.agreement(with_pairs=True)])
        return [replace(table, signature=self.score.signature) for table in tables]

    def _named(self, name: str, opening: str) -> dict[str, Any]:
        ending = "Estimates with 95% intervals; n counts the judged differences."
        return {"name": f"{self._file_name}-{name}", "caption": f"{opening} {self._subject}. {ending}"}

    def _better(self, found: Estimate) -> str:
        if found.verdict != RELIABLE:
            return "too few judged" if found.too_few else "not settled"
        return self.a if found.estimate > 0 else self.b if found.estimate else "neither"

    def differences(self, with_all: bool) -> Table:
        score = self.score
        found = [("All", score.difference)] if with_all and score.difference else []
        found += [(part or "(none)", gap) for part, gap in score.parts.items()]
        reach = max((max(-gap.low, gap.high) for _, gap in found), default=0) or 1
        heading = f"By {score.basis.split}" if score.basis.split else "Words"
        return Table(
            [LABEL(heading), GAP(f"{self.a} minus {self.b}", axis=(-reach, reach), key="difference"), WORDS("Better")],
            [(name, gap, self._better(gap)) for name, gap in found],
            title="Difference in accuracy, in points",
            style="estimates",
            **self._named("difference", "Difference in accuracy of"),
        )

    def changes(self) -> Table:
        changes = self.score.changes
        columns = [self._label(f"{self.a} has", key="a"), self._label(f"{self.b} has", key="b"), COUNT("Words")]
        return Table(
            [*columns, NET_WORDS(f"{self.a} gains", key="net"), WORDS("Better")],
            [(*change, self._better(change.net)) for change in changes],
            title="Kinds of change",
            explanation=f"Of the words with each kind of change, how many more {self.a} has right than {self.b}. "
            "A kind is listed if any of its words was judged.",
            shown=_CHANGES_SHOWN,
            noun="kinds",
            **self._named("changes", "Kinds of change in"),
        )

    def examples(self) -> Table:
        kind, rows = self.score.basis.question.kind, []
        names = {"a": self.a, "b": self.b}
        if self.score.with_text:
            for judged in self.score.outcomes[:_MOST_EXAMPLES]:
                case, answer = judged.case, whose(judged)
                left, word, right = case.context.around(case.word - 1, _WORDS_AROUND)
                line = {"left": left, "word": word, "right": right, "sentence": case.sentence}
                own, other = (case.own_value,), (case.other_value,)
                rows.append(
                    (line, kind.against(case, own, other), kind.against(case, other, own), names.get(answer, answer))
                )
        columns = [LINE("In context"), LABEL(self.a), LABEL(self.b), WORDS("Right")]
        return Table(columns, rows, title="The judged differences", shown=6, noun="cases", style="errors")

    def agreement(self, with_pairs: bool = False) -> list[Content]:
        return ScoreTables(self.score, self.a).agreement(with_pairs)


def choice_contents(score: ChoiceScore) -> list[Content]:
    tables = ChoiceTables(score)
    return [
        judged_heading(score, " against ".join(score.names)),
        "",
        *choice_sentences(score),
        tables.differences(with_all=False),
        tables.changes(),
        *tables.agreement(),
        "",
        f"Signature: {score.signature}",
    ]


def choice_in_short(score: ChoiceScore) -> tuple[str, str]:
    """A title, and the verdict."""
    return choice_title(score), choice_sentences(score)[0]


def choice_section(score: ChoiceScore) -> Section:
    """As a page shows it."""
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
