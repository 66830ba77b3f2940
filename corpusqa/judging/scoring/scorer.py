"""Gathers what a stored sample's score rests on."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from corpusqa.core.collector import no_collection
from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.judging.carry import lineage
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.outcomes import POLICIES, outcomes
from corpusqa.judging.pace import seconds_each
from corpusqa.judging.pairs.counting import scope_of
from corpusqa.judging.sampling.supplement import shared_out
from corpusqa.judging.scoring.basis import Basis, within
from corpusqa.judging.scoring.pooling import ReachedCases, questions_of
from corpusqa.judging.scoring.question_pools import QuestionPools
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.agreement import Agreement
from corpusqa.judging.team.roster import Team
from corpusqa.judging.team.word_agreement import word_agreements
from corpusqa.judging.team.workload import Workload
from corpusqa.stats.verdicts import USUAL_THRESHOLD, check_threshold
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.workspace import LoadedCorpus


@dataclass(frozen=True, kw_only=True)
class Scorer:
    """The options of `corpusqa score`."""

    gold: LoadedCorpus | None = None
    only: metadata.Only = field(default_factory=dict)
    split: str | None = None
    by: str | None = None
    marked: str = "apart"
    real: str = ""
    threshold: float = USUAL_THRESHOLD

    def __post_init__(self) -> None:
        check_threshold(self.threshold)
        if self.marked not in POLICIES:
            raise unknown("policy for marked cases", self.marked, POLICIES)

    @no_collection()
    def score(self, sample: StoredSample, pool: bool = False) -> Score:
        """Refuses a score that would say nothing, and keeps the gold corpus for the report."""
        hint = f"Draw a sample, or list the corrections: corpusqa export {sample.name} --to corrections -o FILE"
        sample.refuse_suspects("be scored", hint)
        if self.real and not (self.gold and sample.question.audits_query):
            hint = "Give --gold too, for a sample that was drawn with --where."
            raise CorpusqaError("--real says what the real cases of a query are in a corrected corpus.", hint)
        if not (self.gold or self.by or sample.current()) and (programs := sample.judging_programs()):
            if len(programs) > 1:
                hint = f"Choose one of {', '.join(programs)} with --by, or have people judge it."
                raise CorpusqaError(f"Only programs have judged {sample.name}.", hint)
            return replace(self, by=programs[0]).score(sample, pool)
        judged = sample.audit.judgements.judged_samples(self.gold.version if self.gold else None) | {sample.id}
        questions = set(questions_of(sample).values())
        others = sample.all_in(sample.audit, version=sample.version) if len(judged) > 1 else [sample]
        others = [sample if other.id == sample.id else other for other in others]
        alike = [other for other in others if other.id in judged and questions & set(questions_of(other).values())]
        if not self.gold:  # People and programs are never pooled.
            alike = [other for other in alike if other is sample or self._judged(other)[0]]
        if pool:
            score = QuestionPools(alike, self._gathered).score(sample, sample.layer)
        else:
            names = [other.name for other in alike if other.id != sample.id]
            score = QuestionPools([sample], self._gathered).score(sample, sample.layer, alike=names)
        if not score.outcomes:
            raise self._nothing_judged(sample, score.basis.only)
        if self.gold and not self.real and not sample.is_of(self.gold.version):  # Against itself, it is perfect.
            sample.audit.judgements.set_gold(sample.id, self.gold.name, self.gold.version)
        return score

    @no_collection()
    def reported(self, samples: Sequence[StoredSample]) -> list[Score]:
        """What a report shows: for each question, the score by people, by each program, and by each gold corpus."""
        by_judge: defaultdict[tuple[tuple[str, str] | None, str | None], list[StoredSample]] = defaultdict(list)
        for sample in samples:
            if sample.of_suspects or lineage.is_superseded(sample):
                continue
            if sample.current():
                by_judge[None, self.by].append(sample)
            for program in sample.judging_programs():
                by_judge[None, program].append(sample)
            gold = sample.audit.judgements.gold(sample.id)
            if gold and not sample.is_of(gold[1]):
                by_judge[gold, None].append(sample)
        scores = []
        for (gold, by), own in by_judge.items():
            scorer = replace(self, gold=own[0].audit.corpus_at(*gold) if gold else None, by=by)
            scores += QuestionPools(own, scorer._gathered).all_scores()
        return scores

    def _program(self, sample: StoredSample) -> str:
        """The judge's name, if it has been declared to be a program."""
        typed, programs = self.gold.name if self.gold else self.by, sample.programs
        name = Team(sample.audit).name(typed) if typed and programs else ""
        return name if name in programs else ""

    def _nothing_judged(self, sample: StoredSample, only: metadata.Only) -> CorpusqaError:
        cause = f"No case of the sample {sample.name} has been judged"
        hint = f"Judge it with `corpusqa review {sample.name}`, or give a corrected file with --gold."
        if only:
            cause += f" with {metadata.describe(only)}"
        if self.by:
            cause += f" by {self.by}"
            if judges := sorted({judgement.by for judgement in sample.judgements()}):
                hint = f"Its judges are {', '.join(judges)}."
        return CorpusqaError(f"{cause}.", hint)

    def _judged(self, sample: StoredSample) -> tuple[list[Judgement], list[Case], dict[str, str]]:
        """Also the cases that a gold corpus lacks, and the layers that it cannot judge."""
        if self.gold:
            from corpusqa.judging.scoring.gold import judged_by_gold

            return judged_by_gold(sample, self.gold, self.real)
        return sample.judgements(self.by) if self.by else sample.current(), [], {}

    def _gathered(self, sample: StoredSample) -> ReachedCases:
        judgements, unmatched, unscored = self._judged(sample)
        only = self.only and metadata.checked(sample.corpus.file, self.only)
        everyone, cases = {judgement.by for judgement in judgements}, sample.cases
        if only or self.split:
            _add_column_metadata(cases, sample.corpus.file)
        reached = outcomes(sample.kind, cases, judgements)
        drawn, judged = Counter(case.stratum for case in cases), Counter(outcome.case.stratum for outcome in reached)
        split = self.split and metadata.checked_key(sample.corpus.file, self.split)
        basis = Basis(
            sample=sample.name,
            corpus=sample.corpus_name,
            version=sample.version,
            question=sample.question,
            seed=sample.seed,
            strata=shared_out(sample.strata, drawn, judged),
            drawn=len(cases),
            origin=sample.origin,
            behind=[] if self.gold else [source.name for source in lineage.ahead_of(sample)],
            judges=sorted({judgement.by for judgement in judgements if not judgement.final} or everyone),
            agreement=_agreement(sample, only) if len(everyone) > 1 else None,
            program=self._program(sample),
            gold=self.gold.version if self.gold else None,
            unmatched=unmatched,
            real=self.real,
            unscored=unscored,
            pace=None if self.gold else seconds_each(sample, self.by),
            only=only,
            split=split,
            scope=scope_of(sample.corpus, sample.question, only, split) if sample.kind.is_choice else None,
            marked=self.marked,
            threshold=self.threshold,
        )
        return ReachedCases(basis, reached)


def _add_column_metadata(cases: Sequence[Case], corpus: CorpusFile) -> None:
    """A stored case may lack the metadata that a table has in columns."""
    for case in cases:
        if any(key not in case.metadata for key in corpus.sentence_columns):
            chunk, sentence, _ = corpus.locate(case.position)
            case.metadata.update(metadata.of_sentence(chunk, sentence))


def agreement_in(sample: StoredSample) -> Agreement:
    """It carries that of the sample's other layers."""
    found = _agreement(sample, {})
    found.other_layers += [_agreement(sibling, {}) for sibling in sample.siblings if sibling is not sample]
    if not any(layer.n for layer in found.layers):
        hint = f"Give two annotators the same cases: corpusqa assign {sample.name} --to NAME,NAME"
        if (plan := Workload(sample).plan) and plan.overlap:
            hint = "The annotators have yet to reach their shared cases."
        raise CorpusqaError(f"No case of {sample.name} has been judged by two people.", hint)
    return found


def _agreement(sample: StoredSample, only: metadata.Only) -> Agreement:
    current = [judgement for judgement in sample.current() if within(sample.case(judgement.case), only)]
    programs = sample.programs
    # Once the corpus is corrected, recomputed verdicts all agree. So the earliest sample with shared cases counts.
    for source in reversed([sample, *lineage.ancestors(sample)]):
        before = map(Judgement.restore, sample.audit.judgements.before_adjudication(source.id))
        by_people = (judgement for judgement in before if judgement.by not in programs)
        before_in_part = [judgement for judgement in by_people if within(source.case(judgement.case), only)]
        if len({judgement.case for judgement in before_in_part}) < len(before_in_part):
            break
    found = Agreement(sample.name, sample.kind, cases=sample.cases, before=before_in_part, current=current)
    if sample.kind.by_word:
        found.other_layers = word_agreements(
            sample.name, sample.kind, cases=sample.cases, before=before_in_part, current=current
        )
    return found
