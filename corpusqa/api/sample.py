"""A stored sample, to be shared out, judged and scored."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from corpusqa.api.judged_cases import JudgedCases
from corpusqa.api.judged_cases import judge_many as judge_many
from corpusqa.errors import CorpusqaError, unknown
from corpusqa.judging.agreement import Agreement
from corpusqa.judging.arc_score import ArcScore
from corpusqa.judging.assignment import Plan, Progress, Share, make_plan, share_out
from corpusqa.judging.basis import Basis, within
from corpusqa.judging.concepts import Case, Judgement, by_model
from corpusqa.judging.credit import Credit
from corpusqa.judging.layer_score import LayerScore
from corpusqa.judging.outcomes import POLICIES, Outcome, outcomes
from corpusqa.judging.query_score import QueryScore
from corpusqa.judging.questions import resolution
from corpusqa.judging.scoring import Score
from corpusqa.store import metadata

if TYPE_CHECKING:
    from corpusqa.api.audit import Paths
    from corpusqa.api.carry_over import CarryOver
    from corpusqa.api.corpus import Corpus
    from corpusqa.api.exchange import Handout, Output
    from corpusqa.api.planning import Needed
    from corpusqa.judging.suspicion import Queue


class Sample(JudgedCases):
    def top_up(self, n: int) -> Sample:
        """Add `n` more cases, to its siblings too. Those already drawn keep their place and their judgements."""
        self._refuse_suspects("grow", "Queue more with `corpusqa suspects --queue --top N`.")
        if self.origin:
            hint = f"Draw a new sample, or top up {self.origin.sample} and carry that over again."
            raise CorpusqaError(f"{self.name} was drawn from an earlier version, so it cannot grow.", hint)
        self._refresh()
        sampler = self.corpus.sampler
        cases = sampler.top_up(self.question.as_drawn, self.strata, self.cases, n, self.seed)
        first, *others = self.siblings
        words = [case[:2] for case in cases]
        self._store.add_cases({first._id: cases} | {each._id: sampler.freeze(each.question, words) for each in others})
        self._refresh()
        return self

    def _refuse_suspects(self, doing: str, hint: str) -> None:
        if self.of_suspects:
            raise CorpusqaError(f"{self.name} was picked by suspicion, not at random, so it cannot {doing}.", hint)

    @cached_property
    def _queue(self) -> tuple[list[Sample], Queue]:
        from corpusqa.judging.suspicion import Queue

        siblings = self.siblings
        return siblings, Queue([(each.layer, case) for each in siblings for case in each.cases if case.doubt])

    def likeliest(self, top: int | None = None) -> list[tuple[int, str]]:
        """Of a queue of suspects: the number and layer of those still open, ranked by all judgements so far."""
        siblings, queue = self._queue
        judged = []
        for each in siblings:
            judgements = each.judgements() + each.adjudications()
            made = {one.case: one.made for one in judgements}
            judged += [(made[one.case.number], each.layer, one) for one in outcomes(each.cases, judgements)]
        return queue.order([each[1:] for each in sorted(judged, key=lambda each: each[0])], top)

    def agreement(self) -> Agreement:
        """How far the judges agreed before adjudication."""
        found = self._agreement({})
        if not found.n:
            hint = f"Give two annotators the same cases: corpusqa assign {self.name} --to NAME,NAME"
            hint = "The annotators have yet to reach their shared cases." if self.plan and self.plan.overlap else hint
            raise CorpusqaError(f"No case of {self.name} has been judged by two people.", hint)
        return found

    def _agreement(self, only: metadata.Only) -> Agreement:
        current = self.judgements() + self.adjudications()
        self._refresh()
        current = [each for each in current if within(self.case(each.case), only)]
        return Agreement(self.name, self.layer, self.cases, self._as_judged(only), current)

    def _as_judged(self, only: metadata.Only) -> list[Judgement]:
        """What the judges said before adjudication.

        A carried-over sample defers to its source: once the corpus is corrected, recomputed verdicts all agree.
        """
        if self.origin:
            earlier = self.audit.sample(self.origin.sample)._as_judged(only)
            if len({each.case for each in earlier}) < len(earlier):
                return earlier
        before = list(map(Judgement.restore, self._store.before_adjudication(self._id)))
        self._refresh()
        return [each for each in before if within(self.case(each.case), only)]

    def carry_over(
        self, corpus: Corpus | Paths | None = None, name: str | None = None, corrected: bool | None = None
    ) -> CarryOver:
        """Make a sample of the same words in a new version, by default the corpus's files as they are now.

        `corrected` says whether that version was corrected on this sample. By default its changes tell.
        """
        from corpusqa.api.carry_over import carry_over
        from corpusqa.api.corpus import Corpus

        self._refuse_suspects("be carried over", "Look for suspects in the new version.")
        if not isinstance(corpus, Corpus):
            corpus = self.audit.corpus(self.corpus_name) if corpus is None else self.audit.load(corpus)
        return carry_over(self, corpus, name, corrected)

    def assign(self, annotators: str | Sequence[str], overlap: float = 0.2, per_case: int = 2) -> dict[str, list[int]]:
        """Share out the cases, of its siblings too, and return the `assignment`.

        `overlap` is the share of cases that go to `per_case` annotators each. It may be called again when the
        team changes: what has been judged stays with its judge. With no annotators, all cases are open to all.
        """
        plan = make_plan(annotators, overlap, per_case)
        self.audit.team.store.assign(self._family, plan and plan._asdict(), share_out)
        return self.assignment

    @property
    def plan(self) -> Plan | None:
        """The arguments that `assign` was last given."""
        plan = self.audit.team.store.plan(self._family)
        return Plan(**plan) if plan else None

    @property
    def assignment(self) -> dict[str, list[int]]:
        """The numbers of each annotator's cases. Empty where no team is assigned."""
        return self.audit.team.store.assignment(self._family, share_out)

    def progress(self) -> Progress:
        """How far each annotator has got."""
        self._refresh()
        assignment, siblings = self.assignment, self.siblings
        judgements = [each for sample in siblings for each in sample.judgements() if each.verdict != "skipped"]
        layers = Counter((each.by, each.case) for each in judgements)
        asked = Counter(case.number for each in siblings for case in each._asked(each.cases))
        shares = []
        for name in dict.fromkeys([*assignment, *(each.by for each in judgements)]):
            own = assignment.get(name, []) if assignment else range(1, len(self.cases) + 1)
            cases = sorted({*own, *(number for by, number in layers if by == name)})
            shares.append(Share(name, cases, sum(layers[name, number] >= asked[number] for number in cases)))
        return Progress(self.name, len(self.cases), self.plan, shares)

    def cases_for(self, by: str) -> list[Case]:
        """The cases assigned to `by` or judged by them, in order. Without a team, all cases."""
        return self._cases_for(by, {each.case for each in self.judgements(by)})

    def _cases_for(self, by: str, judged: set[int]) -> list[Case]:
        assignment = self.assignment
        self._refresh()
        if not assignment:
            return self._asked(self.cases)
        name = self.audit.team.name(by)
        if name not in assignment and not judged:
            hint = f"Its annotators are {', '.join(assignment)}. To change the team, use `corpusqa assign`."
            raise CorpusqaError(f"No case of {self.name} is assigned to {name}.", hint)
        return self._asked([self.cases[number - 1] for number in sorted(judged.union(assignment.get(name, ())))])

    def _asked(self, cases: list[Case]) -> list[Case]:
        """A word is seldom a suspect in every layer of its queue."""
        return [case for case in cases if case.doubt or not self.of_suspects]

    def pending(self, by: str) -> list[Case]:
        """Of the cases for `by`, those not reached, then those skipped. Refuses a name outside the sample's team."""
        verdicts = {each.case: each.verdict for each in self.judgements(by)}
        cases = self._cases_for(by, set(verdicts))
        skipped = [self.cases[number - 1] for number, verdict in verdicts.items() if verdict == "skipped"]
        if self.of_suspects:
            ranks = {number: at for at, (number, layer) in enumerate(self.likeliest()) if layer == self.layer}
            cases.sort(key=lambda case: ranks.get(case.number, math.inf))
        return [case for case in cases if case.number not in verdicts] + skipped

    def score(
        self,
        gold: Corpus | Paths | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        by: str | None = None,
        marked: str = "apart",
        real: str = "",
    ) -> Score:
        """Score the judgements, or judge by a corrected corpus. That stores no judgement, only which corpus it was.

        Cases put down to the source text or to another level count `apart`, or with `marked="judged"` as judged.
        In a query's audit, `real` is the query that finds the real cases in `gold`. By default, the same one does.
        """
        from corpusqa.api.corpus import Corpus

        self._refuse_suspects(
            "be scored", "Write its corrections with `corpusqa export --to corrected`, or draw a sample."
        )
        if marked not in POLICIES:
            raise unknown("policy for marked cases", marked, POLICIES)
        if real and not (gold and self.question.audits_query):
            hint = "Give --gold too, for a sample that was drawn with --where."
            raise CorpusqaError("--real says what the real cases of a query are in a corrected corpus.", hint)
        if gold is not None and not isinstance(gold, Corpus):
            gold = self.audit.load(gold)
        score = self._score(gold, metadata.normalise(only), split, by, marked, real)
        if not score.outcomes:
            within = f" with {metadata.describe(score.basis.only)}" * bool(only) + f" by {by}" * bool(by)
            hint = f"Judge it with `corpusqa review {self.name}`, or give a corrected file with --gold."
            raise CorpusqaError(f"No case of the sample {self.name} has been judged{within}.", hint)
        if gold and not real:
            self._store.set_gold(self._id, gold.name, gold.version)
        return score

    def scores(self, only: metadata.Only, split: str | None) -> list[Score]:
        """What a report shows: the score by people, and that by the gold corpus last used."""
        if self.of_suspects:
            return []
        gold = self._store.gold(self._id)
        judges = [
            *[None] * bool(self.judgements() + self.adjudications()),
            *([self.audit.corpus_at(*gold)] if gold else []),
        ]
        return [score for judge in judges if (score := self._score(judge, only, split)).outcomes]

    def _score(
        self,
        gold: Corpus | None,
        only: metadata.Only,
        split: str | None,
        by: str | None = None,
        marked: str = "apart",
        real: str = "",
    ) -> Score:
        judgements, unmatched = self.judgements(by) + ([] if by else self.adjudications()), list[Case]()
        self._refresh()
        if gold:
            judgements, unmatched = self._judged_by(gold, real)
        if only or split:
            only = metadata.checked(self.corpus.file, only)
            split = split and metadata.checked_key(self.corpus.file, split)
        judges = sorted({each.by for each in judgements if not each.final} or {each.by for each in judgements})
        team = self._agreement(only) if not gold and len({each.by for each in judgements}) > 1 else None
        identity = (self.name, self.corpus_name, self.version, self.question, self.seed, self.strata, len(self.cases))
        version = gold.version if gold else None
        basis = Basis(*identity, judges, version, unmatched, only, split, team, self.origin, marked, real)
        return self._scored(basis, outcomes(self.cases, judgements))

    def _judged_by(self, gold: Corpus, real: str) -> tuple[list[Judgement], list[Case]]:
        from corpusqa.judging.gold import GoldJudge

        question = replace(self.question, where=real or self.question.where)
        column = "morph" if question.feature else None if question.audits_query or self.cases[0].labels else self.layer
        if column not in (*gold.layers, "tag", None):
            hint = "Give a gold file that has it."
            raise CorpusqaError(f"{gold.name} has no annotation in the layer {column}.", hint)
        topic = gold.sampler.topics.of(question)
        return GoldJudge(gold.name, gold.sampler.index, self.corpus.file, topic).judge(self.cases)

    def _scored(self, basis: Basis, reached: list[Outcome]) -> Score:
        question = self.question
        if self.cases[0].labels:
            return ArcScore(basis, reached)
        if question.audits_query:
            return QueryScore(basis, reached)
        credit = None
        with suppress(CorpusqaError):  # The other figures need only the judgements, even if the corpus file is gone.
            if Credit.applies(question):
                credit = Credit(self.corpus.file, question, [each.case for each in reached])
        whole = question.distinction and not (question.only or basis.only or question.where or question.forms)
        return LayerScore(basis, reached, credit, resolution(self.corpus.file, question)[1] if whole else None)

    def needed(self, width: float, **options: Any) -> Needed:
        """How many more judgements an interval of this width (0.05 for ±2.5 points) takes. Options are `score`'s."""
        from corpusqa.api.planning import needed

        return needed(self.score(**options), width)

    def export_sheet(self, output: Output, by: str | None = None, blind: bool = False) -> Handout:
        """Write the cases as .xlsx, CSV or TSV, for `Audit.import_judgements` to take back."""
        from corpusqa.api.exchange import export_sheet

        return export_sheet(self, output, by, blind)

    def summary(self) -> dict[str, Any]:
        judgements, gold = self.judgements(), self._store.gold(self._id)
        return {
            "name": self.name,
            "corpus": self.corpus_name,
            "version": self.version,
            **vars(self.question),
            "seed": self.seed,
            "n": self._store.size(self._id),
            "population": sum(stratum.size for stratum in self.strata),
            "judged": len({each.case for each in judgements if each.verdict != "skipped"}),
            "judges": sorted({each.by for each in judgements}),
            "gold": gold[0] if gold else None,
            "siblings": [each.name for each in self.siblings if each is not self],
            "carried": self.origin and self.origin.to_dict(),
        }

    @property
    def notes(self) -> list[str]:
        if by_model(self.strata) or not self.question.as_drawn.suits_model:
            return []
        return [
            "These strata come from counts alone. The model of errors serves samples of 50 to 3,000 cases, "
            "from corpora that are not too small or bare for it: 5,000 annotated words or more."
        ]

    def to_dict(self) -> dict[str, Any]:
        drawn = Counter(case.stratum for case in self.cases)
        strata = [{"name": each.name, "size": each.size, "drawn": drawn[at]} for at, each in enumerate(self.strata)]
        return self.summary() | {
            "notes": self.notes,
            "strata": strata,
            "cases": [case.to_dict() for case in self.cases],
        }
