"""A stored sample, to be shared out, judged and scored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from corpusqa.core.frames import frame
from corpusqa.core.outputs import File
from corpusqa.core.tables import Displayable
from corpusqa.judging import recording, summary
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.vocabulary import Correct
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.scorer import Scorer, agreement_in
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.agreement import Agreement
from corpusqa.judging.team.assignment import TeamPlan, TeamProgress
from corpusqa.judging.team.workload import Workload
from corpusqa.stats.verdicts import USUAL_THRESHOLD
from corpusqa.store.audit.judgements import Merged
from corpusqa.store.corpus import metadata
from corpusqa.store.workspace import LoadedCorpus, Paths

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.exchange.handout import Handout
    from corpusqa.judging.carry.carry_over import CarryOver
    from corpusqa.judging.scoring.planning import Needed
    from corpusqa.thesaurus.counts import Context


class Sample(StoredSample, Displayable):
    """`StoredSample` has its `cases`, `siblings`, `judgements`, `adjudications` and `disagreements`."""

    @property
    def corpus(self) -> Any:
        """The `Corpus` that it was drawn from, in that version."""
        return super().corpus

    @property
    def table(self) -> DataFrame:
        """The cases, one in each row."""
        return frame([case.to_dict() for case in self.cases], index="number")

    def top_up(self, n: int) -> Sample:
        """Add `n` more cases, to its siblings too. Those already drawn keep their place and their judgements."""
        from corpusqa.judging.sampling.drawing import top_up

        top_up(self, n)
        return self

    def judge(
        self,
        case: Case | int | str,
        by: str,
        verdict: str,
        correct: Correct = None,
        cause: str = "",
        note: str = "",
        *,
        key: str | None = None,
        blind: bool = False,
        new_labels: bool = False,
    ) -> None:
        """Save one judgement at once. `correct` is the right value, or several if all fit.

        A second call by the same judge with the same `key` stores nothing. `blind` records that the corpus's
        value was hidden: give `correct`, and that decides between right and wrong, whichever was passed.
        A value that looks like a slip is refused, unless `new_labels` says that it is meant.
        """
        typed = recording.as_typed(self, self.case(case), correct, by=by, verdict=verdict, cause=cause, note=note)
        recording.save(self, replace(typed, blind=blind), key=key, new_labels=new_labels)

    def adjudicate(
        self,
        case: Case | int | str,
        by: str,
        verdict: str,
        correct: Correct = None,
        cause: str = "",
        note: str = "",
        *,
        key: str | None = None,
        new_labels: bool = False,
    ) -> None:
        """Settle a case. Scores use the last adjudication; the judges' own judgements stay as they are."""
        typed = recording.as_typed(self, self.case(case), correct, by=by, verdict=verdict, cause=cause, note=note)
        recording.save(self, replace(typed, final=True), key=key, new_labels=new_labels)

    def check(
        self,
        case: Case | int | str,
        by: str,
        verdict: str,
        correct: Correct = None,
        cause: str = "",
        note: str = "",
        *,
        made: str = "",
        blind: bool = False,
        final: bool = False,
        new_labels: bool = False,
    ) -> Judgement:
        """The judgement as it would be stored, or an error that says what is wrong with it. Stores nothing."""
        typed = recording.as_typed(self, self.case(case), correct, by=by, verdict=verdict, cause=cause, note=note)
        return recording.verified(self, replace(typed, made=made, blind=blind, final=final), new_labels=new_labels)

    def judge_many(self, judgements: Iterable[Judgement], dry_run: bool = False, *, new_labels: bool = False) -> Merged:
        """Save all of these judgements and adjudications, or none. `check` makes one from typed values.

        Nothing is stored for one that equals its judge's current one. One with a time in `made` keeps it,
        and is left out as outdated if its judge has judged or undone that case since.
        """
        judged = [(self, judgement) for judgement in judgements]
        return recording.save_all(judged, dry_run=dry_run, new_labels=new_labels)

    def undo(
        self, by: str, case: Case | int | str | None = None, *, final: bool = False, key: str | None = None
    ) -> Case | None:
        """Take back the last judgement of `by`, or their last of `case`, and return its case.

        With `final`, their last adjudication. A second call with the same `key` takes back nothing more.
        """
        wanted = None if case is None else self.case(case).number
        undone = recording.undo(self, by, final=final, number=wanted, key=key)
        return self.case(undone.case) if undone else None

    def last_judged(self, by: str, final: bool = False, key: str | None = None) -> Self:
        """The sibling in which to `undo`: the one that `by` judged last, or that has already had this `key`."""
        siblings = {sibling.id: sibling for sibling in self.siblings}
        return siblings[self.audit.judgements.last_judged(list(siblings), by, final=final, key=key) or self.id]

    def kept_safe(self, warn: Callable[[str], None]) -> AbstractContextManager[None]:
        """For a review: nothing that is saved within it is lost if the audit is replaced, moved or damaged."""
        from corpusqa.store.audit.safekeeper import Safekeeper

        return Safekeeper(self.audit.judgements, [sibling.key for sibling in self.siblings], warn).watching()

    @cached_property
    def workload(self) -> Workload:
        return Workload(self)

    def assign(self, annotators: str | Sequence[str], overlap: float = 0.2, per_case: int = 2) -> dict[str, list[int]]:
        """Share out the cases, of its siblings too, and return the `assignment`.

        `overlap` is the share of cases that go to `per_case` annotators each. It may be called again when the
        team changes: what has been judged stays with its judge. With no annotators, all cases are open to all.
        """
        self.workload.assign(annotators, overlap, per_case)
        return self.assignment

    @property
    def plan(self) -> TeamPlan | None:
        """The arguments that `assign` was last given."""
        return self.workload.plan

    @property
    def assignment(self) -> dict[str, list[int]]:
        """The numbers of each annotator's cases. Empty where no team is assigned."""
        return self.workload.assignment

    def progress(self) -> TeamProgress:
        """How far each annotator has got."""
        return self.workload.progress()

    def cases_for(self, by: str) -> list[Case]:
        """The cases assigned to `by` or judged by them, in order. Without a team, all cases."""
        return self.workload.cases_for(by)

    def pending(self, by: str) -> list[Case]:
        """Of the cases for `by`, those not reached, then those skipped. Refuses a name outside the sample's team."""
        return self.workload.pending(by)

    def likeliest(self, top: int | None = None) -> list[tuple[int, str]]:
        """Of a queue of suspects: the number and layer of those still open, ranked by all judgements so far."""
        return self.workload.queue.likeliest(top)

    def agreement(self) -> Agreement:
        """How far the judges agreed before adjudication."""
        return agreement_in(self)

    def score(
        self,
        gold: LoadedCorpus | Paths | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        by: str | None = None,
        marked: str = "apart",
        real: str = "",
        *,
        threshold: float = USUAL_THRESHOLD,
        pooled: bool = False,
    ) -> Score:
        """Score the judgements, or judge by a corrected corpus. That stores no judgement, only which corpus it was.

        Cases put down to the source text or to another level count `apart`, or with `marked="judged"` as judged.
        In a query's audit, `real` is the query that finds the real cases in `gold`. By default, the same one does.
        A figure is reliable from `threshold` up. `pooled` adds the other samples of this question, as a report does.
        """
        judge = None if gold is None else self.audit.loaded(gold)
        scorer = Scorer(
            gold=judge, only=metadata.normalise(only), split=split, by=by, marked=marked, real=real, threshold=threshold
        )
        return scorer.score(self, pool=pooled)

    def forget_gold(self) -> None:
        """Keep the score by the last gold corpus out of reports."""
        for sibling in self.siblings:
            self.audit.judgements.forget_gold(sibling.id)

    def needed(self, width: float, **options: Any) -> Needed:
        """How many more judgements an interval of this width (0.05 for ±2.5 points) takes. Options are `score`'s."""
        from corpusqa.judging.scoring.planning import needed

        return needed(self, self.score(**options), width)

    def carry_over(
        self, corpus: LoadedCorpus | Paths | None = None, name: str | None = None, corrected: bool | None = None
    ) -> CarryOver:
        """Make a sample of the same words in a new version, by default the corpus's files as they are now.

        `corrected` says whether that version was corrected on this sample. It is needed if judged errors are gone.
        """
        from corpusqa.judging.carry.carry_over import carry_over

        new = self.audit.corpus(self.corpus_name) if corpus is None else self.audit.loaded(corpus)
        return carry_over(self, new, name=name, corrected=None if corrected is None else bool(corrected))

    def export_sheet(
        self, output: File, by: str | None = None, blind: bool | None = None, *, force: bool = False
    ) -> Handout:
        """Write the cases as .xlsx, CSV or TSV, for `Audit.import_judgements` to take back.

        The sheet of a sample that is judged blind is blind, unless `blind` says otherwise.
        """
        from corpusqa.exchange.sheets.writing import export_sheet

        return export_sheet(self, output, by=by, blind=blind, force=force)

    def judged_contexts(self, version: str, only: metadata.Only) -> tuple[Counter[Context], Counter[Context], int]:
        """For `Thesaurus.against`."""
        from corpusqa.judging.judged_contexts import judged_contexts

        return judged_contexts(self, version, only)

    @property
    def notes(self) -> list[str]:
        return summary.notes(self)

    def summary(self) -> dict[str, Any]:
        return summary.summary(self)

    def to_dict(self) -> dict[str, Any]:
        return summary.in_full(self)
