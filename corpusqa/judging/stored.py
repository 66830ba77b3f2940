"""A sample as the audit keeps it: its cases, and what people have said about them."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from numbers import Real
from typing import Any, Self, cast

from corpusqa.core.anchors import Anchor
from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.model import Sentence, Token
from corpusqa.formats.values import Memo
from corpusqa.judging.carry.origin import Origin
from corpusqa.judging.concepts import Case, Disagreement, Judgement, case_id
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.registry import KINDS, Topics
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.outcomes import Outcome, disagreements, outcomes
from corpusqa.judging.pairs.pair_topic import PairTopic
from corpusqa.judging.pairs.sides import on_one_side
from corpusqa.judging.question import SUSPECTS, Question
from corpusqa.judging.sampling.supplement import shared_out
from corpusqa.judging.strata import Stratum
from corpusqa.judging.word_outcomes import disputed_words, word_outcomes
from corpusqa.store.audit.judgements import NewCase, NewSample
from corpusqa.store.audit.receipts import Row, SampleKey
from corpusqa.store.audit.team import TeamStore
from corpusqa.store.workspace import LoadedCorpus, Workspace

_CASE_FIELDS = (
    "anchor",
    "word",
    "line",
    "offered",
    "rivals",
    "group",
    "analysis",
    "labels",
    "doubt",
    "words",
    "choice",
)


class StoredSample:
    """Whatever it gives is as the audit has it now, since others may be judging it or topping it up."""

    def __init__(self, audit: Workspace, row: Row) -> None:
        self.audit = audit
        self.key = SampleKey(*(row[name] for name in SampleKey._fields))
        self.id, self.name, self.version, self.seed, _ = self.key
        self.corpus_name: str = row["corpus"]
        self.drawn: str = row["drawn"]
        self.family: int = row["family"] or self.id
        self.question = _question(json.loads(row["question"]))
        self.layer, self.kind = self.question.layer, self.question.kind
        self.strata = list(map(Stratum.restored, json.loads(row["strata"])))
        self.origin = Origin(**json.loads(row["origin"])) if row["origin"] else None  # Set if it was carried over.
        self.vocabulary = self.kind.vocabulary_type(self.layer, lambda: self.topic)
        self._cases: list[Case] = []

    def __repr__(self) -> str:
        return f"<Sample {self.name}: {self.size} cases of {self.layer} in {self.corpus_name}>"

    @classmethod
    def all_in(cls, audit: Workspace, **equal: str) -> list[Self]:
        """Oldest first."""
        return [cls(audit, row) for row in audit.judgements.samples(**equal)]

    @classmethod
    def all_of(cls, audit: Workspace, version: str) -> list[Self]:
        """Those that were drawn from a version of a corpus, or against it."""
        return [sample for sample in cls.all_in(audit) if sample.is_of(version)]

    @classmethod
    def named(cls, audit: Workspace, name: str | None) -> Self:
        """Without a name, the one that was last drawn or preferred."""
        if name and (found := cls.all_in(audit, name=name)):
            return found[0]
        samples = {sample.name: sample for sample in cls.all_in(audit)}
        if not samples:
            audit.refuse_absent()
            raise CorpusqaError("No sample has been drawn in this audit.", "Draw one with: corpusqa sample --n 100")
        if name:
            raise unknown("sample", name, samples)
        last = list(samples)[-1]
        preferred, since = audit.catalog.last_used("sample") or ("", "")
        return samples[preferred if since == last and preferred in samples else last].siblings[0]

    def prefer(self) -> None:
        """Make this the default, until another is drawn."""
        self.audit.catalog.use("sample", self.name, self.all_in(self.audit)[-1].name)

    @property
    def siblings(self) -> list[Self]:
        """The samples drawn with this one, itself included, one for each layer. Equal numbers are the same word."""
        rows = self.audit.judgements.family(self.family) if self.question.layers else []
        return [self if row["id"] == self.id else type(self)(self.audit, row) for row in rows] or [self]

    @property
    def corpus(self) -> LoadedCorpus:
        return self.audit.corpus_at(self.corpus_name, self.version)

    @property
    def topic(self) -> Topic:
        return self.corpus.kept(Topics).of(self.question)

    @property
    def corpora(self) -> dict[str, str]:
        """By version, the name of the corpus that it judges. A choice between two annotations judges both."""
        corpora = {self.version: self.corpus_name}
        if self.question.against:
            name, version = self.question.against
            corpora[version] = name
        return corpora

    def is_of(self, version: str) -> bool:
        return version in self.corpora

    @property
    def of_suspects(self) -> bool:
        return self.question.design == SUSPECTS

    def refuse_suspects(self, doing: str, hint: str) -> None:
        if self.of_suspects:
            raise CorpusqaError(f"{self.name} was picked by suspicion, not at random, so it cannot {doing}.", hint)

    @cached_property
    def fingerprint(self) -> str:
        """The same in any audit that has drawn the same sample. The ids of the cases follow from it."""
        if self.of_suspects:  # A suspect is the same case in any queue.
            return json.dumps([self.version, SUSPECTS, self.layer])
        # Settings at their defaults are left out, so that a setting added later changes no case's id.
        settings = {name: value for name, value in self.question.settings.items() if value}
        if settings["design"] == "counts":  # Where the model is not used, the two designs draw the same cases.
            settings["design"] = "risk"
        own = json.dumps([self.version, settings, self.seed], sort_keys=True)
        return own + self.origin.fingerprint if self.origin else own

    @property
    def size(self) -> int:
        return self.audit.judgements.size(self.id)

    @property
    def cases(self) -> list[Case]:
        """In random order, which is the order to judge them in."""
        if not self._cases or self.size != len(self._cases):
            self._cases = self._read_cases()
        return self._cases

    def _read_cases(self) -> list[Case]:
        rows, stored = self.audit.judgements.cases(self.id), self.audit.judgements.sentences(self.family)
        sentences: Memo[int, dict[str, Any]] = Memo(lambda start: _sentence(json.loads(stored[start])))
        drawn = Counter(row["stratum"] for row in rows)
        strata = shared_out(self.strata, drawn, drawn)
        cases = []
        for row in rows:
            position, stratum, content = row["position"], row["stratum"], json.loads(row["content"])
            content |= {name: tuple(content[name]) for name in ("offered", "rivals")}
            content |= {"anchor": Anchor(*content["anchor"]), **sentences[position - content["word"] + 1]}
            content |= {"sample": self.name, "number": row["number"], "id": case_id(self.fingerprint, position)}
            weight = strata[stratum].size / drawn[stratum]
            cases.append(Case(position=position, stratum=stratum, weight=weight, **content))
        return cases

    def case(self, which: Case | int | str) -> Case:
        """A case by its number or its `id`."""
        if isinstance(which, Case) and which.sample == self.name:
            return which
        if isinstance(which, Real) and float(which).is_integer():  # As from a DataFrame.
            number = int(float(which))
            if 0 < number <= len(self._cases) or 0 < number <= len(self.cases):
                return self._cases[number - 1]
        if isinstance(which, str) and (found := [case for case in self.cases if case.id == which.strip().lower()]):
            return found[0]
        raise CorpusqaError(f"That is not a case of the sample {self.name}.", "Take cases from its `cases`.")

    def asked(self, cases: Sequence[Case]) -> list[Case]:
        """Those that are put to the judges. A word is seldom a suspect in every layer of its queue."""
        return [case for case in cases if case.doubt or not self.of_suspects]

    def judgements(self, by: str | None = None) -> list[Judgement]:
        """Each judge's current judgement of each case, oldest first. Adjudications are not among them."""
        return list(map(Judgement.restore, self.audit.judgements.judgements(self.id, by, final=False)))

    def adjudications(self) -> list[Judgement]:
        """The adjudication that holds for each settled case, oldest first. A program's settles nothing."""
        programs = self.programs
        rows = [row for row in self.audit.judgements.judgements(self.id, final=True) if row["judge"] not in programs]
        last = {row["number"]: row["id"] for row in rows}
        return [Judgement.restore(row) for row in rows if last[row["number"]] == row["id"]]

    @property
    def programs(self) -> set[str]:
        """The audit's judges that are no people."""
        return TeamStore(self.audit.judgements).programs()

    def current(self, programs_too: bool = False) -> list[Judgement]:
        """People's judgements and adjudications. Read the cases after these, so that none is missing."""
        left_out = set() if programs_too else self.programs
        return [judgement for judgement in self.judgements() if judgement.by not in left_out] + self.adjudications()

    def judging_programs(self) -> list[str]:
        """The programs that have judged any of its cases."""
        return [name for name in sorted(self.programs) if self.judgements(name)]

    def history(self) -> Sequence[Row]:
        return self.audit.judgements.history(self.id)

    def outcomes(self) -> list[Outcome]:
        """What each case that was reached counts as."""
        current = self.current()
        return outcomes(self.kind, self.cases, current)

    def word_outcomes(self, version: str = "") -> Iterator[tuple[Kind, Outcome]]:
        """As `outcomes`, but a whole sentence gives one for each of its words in each layer.

        A choice gives those of one annotation: its own corpus, or the other if that has this `version`.
        """
        if self.kind.is_choice:
            yield from self._on_one_side(self.outcomes(), version)
            return
        for outcome in self.outcomes():
            for layer, own in word_outcomes(self.kind, outcome).items():
                yield from ((self.kind.parts[layer], word) for word in own)

    def _on_one_side(self, choices: list[Outcome], version: str) -> Iterator[tuple[Kind, Outcome]]:
        if choices:
            for outcome in on_one_side(cast(PairTopic, self.topic), version or self.version, choices):
                yield self.kind.plain, outcome

    def disputed_words(self, version: str = "") -> Iterator[tuple[Kind, Case]]:
        """The words and layers that the open `disagreements` are about."""
        if self.kind.is_choice:
            disputed = [Outcome(disagreement.case, "doubtful", ()) for disagreement in self.disagreements()]
            yield from ((kind, outcome.case) for kind, outcome in self._on_one_side(disputed, version))
            return
        for disagreement in self.disagreements():
            yield from disputed_words(self.kind, disagreement)

    def disagreements(self, settled: bool = False, doubtful: bool = False) -> list[Disagreement]:
        """The adjudication queue, in the sample's order: cases with different verdicts or different corrections.

        `settled` keeps those already adjudicated. `doubtful` adds the cases that nobody could decide.
        """
        current = self.current()
        found = disagreements(self.kind, self.cases, current, doubtful=doubtful)
        return [disagreement for disagreement in found if settled or not disagreement.adjudication]


def new_sample(
    corpus: LoadedCorpus,
    question: Question,
    cases: Sequence[Case],
    *,
    name: str | None,
    seed: int,
    strata: Sequence[Stratum],
    origin: Origin | None = None,
) -> NewSample:
    """A sample in the form that the store takes."""
    kinds = {layer: kind.name for layer, kind in question.kinds.items()}
    fields = {
        "corpus": corpus.name,
        "version": corpus.version,
        "seed": seed,
        "question": json.dumps(question.settings | {"kinds": kinds}),
        "strata": json.dumps([stratum._asdict() for stratum in strata]),
        "origin": origin and json.dumps(asdict(origin)),
    }
    stem = "sentences" if question.kind.by_word else question.feature.lower() or question.layer
    if question.against:
        stem += "-against"
    return NewSample(name, stem=stem, fields=fields, cases=new_cases(cases))


def new_cases(cases: Sequence[Case]) -> list[NewCase]:
    return [
        NewCase(
            position=case.position,
            stratum=case.stratum,
            content={name: getattr(case, name) for name in _CASE_FIELDS},
            start=case.position - case.word + 1,
            sentence={"context": vars(case.context), "metadata": case.metadata},
        )
        for case in cases
    ]


def _question(stored: Mapping[str, Any]) -> Question:
    if unknown_kinds := set(stored["kinds"].values()) - KINDS.keys():
        raise CorpusqaError(f"A newer corpusqa drew a sample of {min(unknown_kinds)} here.", "Upgrade corpusqa.")
    return Question(**{**stored, "kinds": {layer: KINDS[name](layer) for layer, name in stored["kinds"].items()}})


def _sentence(stored: dict[str, Any]) -> dict[str, Any]:
    context = stored["context"]
    return stored | {"context": Sentence(**context | {"tokens": [Token(*token) for token in context["tokens"]]})}
