"""A stored sample, to be judged and scored."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from corpusqa.errors import CorpusqaError
from corpusqa.frames import frame
from corpusqa.judging.concepts import Case, Judgement, Question, Stratum
from corpusqa.judging.gold import GoldJudge
from corpusqa.judging.outcomes import outcomes
from corpusqa.judging.scoring import Basis, Score
from corpusqa.judging.verdicts import check_verdict
from corpusqa.store import metadata

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.api.audit import Audit, Paths
    from corpusqa.api.corpus import Corpus


class Sample:
    def __init__(self, audit: Audit, row: Mapping[Any, Any]) -> None:
        self.audit, self._store, self._id = audit, audit.judgements, row["id"]
        self.name: str = row["name"]
        self.corpus_name: str = row["corpus"]
        self.version: str = row["version"]
        self.seed: int = row["seed"]
        self.drawn: str = row["drawn"]
        self.question = Question(**json.loads(row["question"]))
        self.layer = self.question.layer
        self.strata = [Stratum(*each) for each in json.loads(row["strata"])]

    def __repr__(self) -> str:
        return f"<Sample {self.name}: {len(self.cases)} cases of {self.layer} in {self.corpus_name}>"

    @property
    def corpus(self) -> Corpus:
        return self.audit.corpus_at(self.corpus_name, self.version)

    @cached_property
    def cases(self) -> list[Case]:
        """In random order, which is the order to judge them in."""
        rows = self._store.cases(self._id)
        drawn = Counter(row["stratum"] for row in rows)
        weights = {at: self.strata[at].size / count for at, count in drawn.items()}
        return [
            Case.restore(self.name, row["number"], row["position"], at, weights[at], json.loads(row["content"]))
            for row in rows
            for at in [row["stratum"]]
        ]

    def _refresh(self) -> None:
        """Somebody else may have topped the sample up."""
        if self._store.size(self._id) != len(self.cases):
            del self.cases

    @property
    def table(self) -> DataFrame:
        return frame([case.to_dict() for case in self.cases], index="number")

    def top_up(self, n: int) -> Sample:
        """Add `n` more cases. Those already drawn keep their place and their judgements."""
        self._refresh()
        self._store.add_cases(
            self._id, self.corpus.sampler.top_up(self.question, self.strata, self.cases, n, self.seed)
        )
        self._refresh()
        return self

    def judge(
        self,
        case: Case | int,
        by: str,
        verdict: str,
        correct: str | int | Sequence[str] | None = None,
        cause: str = "",
        note: str = "",
    ) -> None:
        """Save one judgement at once. `correct` is the right value, or several if all fit."""
        if isinstance(case, int) and 0 < case <= len(self.cases):
            case = self.cases[case - 1]
        if not isinstance(case, Case) or case.sample != self.name:
            raise CorpusqaError(f"That is not a case of the sample {self.name}.", "Take cases from its `cases`.")
        if not by.strip():
            raise CorpusqaError("A judgement needs the name of who made it.", "Give one with --by.")
        verdict, accepted = check_verdict(case, self.layer, verdict, correct, self.values)
        shown, values = (json.dumps(each, ensure_ascii=False) for each in (case.offered, accepted))
        fields = {
            "judge": by.strip(),
            "verdict": verdict,
            "shown": shown,
            "accepted": values,
            "cause": cause,
            "note": note,
        }
        self._store.add_judgement(sample=self._id, number=case.number, **fields)

    @cached_property
    def values(self) -> list[str]:
        """The labels that the corpus uses in this layer. Lemmas and heads are open-ended."""
        return [] if self.layer in ("lemma", "head") else self.corpus.sampler.labels(self.layer)

    def undo(self, by: str) -> Case | None:
        """Take back the last judgement of `by`, and return its case."""
        number = self._store.undo(self._id, by.strip())
        self._refresh()
        return self.cases[number - 1] if number else None

    def judgements(self, by: str | None = None) -> list[Judgement]:
        """Each judge's current judgement of each case, oldest first."""
        return [
            Judgement(row["number"], row["judge"], row["verdict"], accepted, row["cause"], row["note"], row["made"])
            for row in self._store.judgements(self._id)
            if by is None or row["judge"] == by.strip()
            for accepted in [tuple(json.loads(row["accepted"]))]
        ]

    def pending(self, by: str) -> list[Case]:
        """The cases that `by` has not reached, then those skipped."""
        verdicts = {each.case: each.verdict for each in self.judgements(by)}
        skipped = [
            self.cases[number - 1]
            for number, verdict in verdicts.items()
            if verdict == "skipped" and number <= len(self.cases)
        ]
        return [case for case in self.cases if case.number not in verdicts] + skipped

    def score(
        self,
        gold: Corpus | Paths | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        by: str | None = None,
    ) -> Score:
        """Score the judgements, or judge by a corrected corpus. That stores no judgement, only which corpus it was."""
        from corpusqa.api.corpus import Corpus

        if gold is not None and not isinstance(gold, Corpus):
            gold = self.audit.load(gold)
        score = self._score(gold, metadata.normalise(only), split, by)
        if not score.outcomes:
            within = f" with {metadata.describe(score.basis.only)}" * bool(only) + f" by {by}" * bool(by)
            hint = f"Judge it with `corpusqa review {self.name} --terminal`, or give a corrected file with --gold."
            raise CorpusqaError(f"No case of the sample {self.name} has been judged{within}.", hint)
        if gold:
            self._store.set_gold(self._id, gold.name, gold.version)
        return score

    def scores(self, only: metadata.Only, split: str | None) -> list[Score]:
        """What a report shows: the score by people, and that by the gold corpus last used."""
        gold = self._store.gold(self._id)
        judges = [None, *([self.audit.corpus_at(*gold)] if gold else [])]
        return [score for judge in judges if (score := self._score(judge, only, split, None)).outcomes]

    def _score(self, gold: Corpus | None, only: metadata.Only, split: str | None, by: str | None) -> Score:
        judgements, unmatched = self.judgements(by), list[Case]()
        self._refresh()
        if gold:
            judgements, unmatched = GoldJudge(gold.name, gold.sampler.index, self.corpus.file, self.layer).judge(
                self.cases
            )
        if only or split:
            keys = metadata.keys(self.corpus.file)
            only = {metadata.key_named(key, keys): values for key, values in only.items()}
            split = split and metadata.key_named(split, keys)
            metadata.select(self.corpus.file, only)  # Refuses a value that no sentence has.
        judges = sorted({each.by for each in judgements})
        identity = (self.name, self.corpus_name, self.version, self.question, self.seed, self.strata, len(self.cases))
        basis = Basis(*identity, judges, gold.version if gold else None, unmatched, only, split)
        return Score(basis, outcomes(self.cases, judgements))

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
        }

    def to_dict(self) -> dict[str, Any]:
        drawn = Counter(case.stratum for case in self.cases)
        strata = [{"name": each.name, "size": each.size, "drawn": drawn[at]} for at, each in enumerate(self.strata)]
        return self.summary() | {"strata": strata, "cases": [case.to_dict() for case in self.cases]}
