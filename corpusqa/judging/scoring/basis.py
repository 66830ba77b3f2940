"""What a score rests on, and the shapes of its figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from corpusqa.judging.carry.origin import Origin
from corpusqa.judging.concepts import Case
from corpusqa.judging.pairs.scope import ComparedWords
from corpusqa.judging.question import Question
from corpusqa.judging.strata import Role, Stratum
from corpusqa.judging.team.agreement import Agreement
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.verdicts import USUAL_THRESHOLD, verdict_on_all
from corpusqa.store.corpus import metadata
from corpusqa.suspects.encoder.source import short_name
from corpusqa.version import __version__


class LabelScore(NamedTuple):
    precision: Estimate | None
    recall: Estimate | None

    @property
    def verdict(self) -> str:
        return verdict_on_all(self)

    def to_dict(self) -> dict[str, Any]:
        return {name: as_json(estimate) for name, estimate in self._asdict().items()} | {"verdict": self.verdict}

    def flat(self) -> dict[str, Any]:
        figures = {
            measure + suffix: getattr(estimate, name, None)
            for measure, estimate in self._asdict().items()
            for suffix, name in (("", "estimate"), ("_low", "low"), ("_high", "high"), ("_n", "n"))
        }
        return figures | {"verdict": self.verdict}


class LabelTable(NamedTuple):
    """Precision and recall, as the terminal, the report and the tables for a paper all show them."""

    name: str
    title: str
    explanation: str
    headings: tuple[str, str]
    rows: list[tuple[str, str, LabelScore]]  # A name, and a remark on it.


@dataclass(frozen=True, kw_only=True)
class Basis:
    # The sample.
    sample: str
    corpus: str
    version: str
    question: Question
    seed: int
    strata: Sequence[Stratum]
    drawn: int
    origin: Origin | None = None  # Where it was carried over from an earlier version.
    behind: Sequence[str] = ()  # The samples that were judged further after this one was carried over from them.
    pooled: Mapping[str, int] = field(default_factory=dict)  # Where it is made of several, the name and seed of each.
    alike: Sequence[str] = ()  # Otherwise the other judged samples that the report pools it with.

    # Who judged it.
    judges: list[str]
    agreement: Agreement | None = None  # Where several people did.
    program: str = ""  # The name of the judge, or of the gold corpus, if that is a program. It then gives no accuracy.
    gold: str | None = None  # The version of the gold corpus, where that did.
    unmatched: list[Case] = field(default_factory=list)  # The cases that the gold corpus lacks.
    real: str = ""  # The query that finds the real cases in the gold corpus, if it is not the sample's own.
    unscored: Mapping[str, str] = field(default_factory=dict)  # Of sentences: the layers that it cannot judge, and why.
    left_out: int = 0  # Of their words, those that are wrongly divided, or that it has no value for.
    pace: float | None = None  # The seconds that people took over a case, where that was timed.

    # What is counted.
    only: metadata.Only = field(default_factory=dict)
    split: str | None = None
    marked: str = "apart"  # What becomes of cases put down to the source text or to another level.
    threshold: float = USUAL_THRESHOLD
    scope: ComparedWords | None = None  # The words that are compared, where two annotations are.

    @property
    def population(self) -> int:
        return round(sum(stratum.stands_for for stratum in self.strata))

    @property
    def sentences(self) -> int:
        """Where its cases are the words of whole sentences, how many of those were judged."""
        return sum(stratum.sentences.judged for stratum in self.strata if stratum.sentences)

    @property
    def case_noun(self) -> str:
        """What further work is counted in."""
        return "sentence" if self.sentences or self.question.by_sentence else "case"

    def signature(self, judged: int) -> str:
        """Equal signatures mean the same sample and method."""
        question = self.question
        settings = {
            "corpusqa": __version__,
            "corpus": self.version,
            "against": "".join(question.against[1:]),
            "layer": question.layer,
            "drawn-with": ",".join(question.layers),
            "design": "pooled" if self.pooled else question.design,
            "strata": "model" if any(stratum.role in (Role.GRADED, Role.GRADED_NET) for stratum in self.strata) else "",
            "ambiguous": "yes" if question.ambiguous else "",
            "forms": ",".join(question.forms),
            "distinction": question.distinction,
            "labels": ",".join(question.labels),
            "second": "".join(question.second[1:]),
            "encoder": f"{short_name(question.encoder[0])}@{question.encoder[1]}" if question.has_encoder else "",
            "where": question.where,
            "net": question.net,
            "groups": question.split,
            "real": self.real,
            "drawn-from": metadata.describe(question.only),
            "only": metadata.describe(self.only),
            "seed": ",".join(map(str, self.pooled.values() or [self.seed])),
            "n": f"{judged}/{self.drawn}",
            "sentences": str(self.sentences or ""),
            "judge": f"gold:{self.gold}" if self.gold else f"review:{len(self.judges)}",
            "program": self.program,
            "marked": "" if self.gold else self.marked,
            "adjudicated": str((self.agreement and self.agreement.adjudicated) or ""),
            "carried-from": self.origin and self.origin.version,
            "not-credited": str((self.origin and len(self.origin.withheld)) or ""),
            "threshold": "" if question.against or self.program else f"{self.threshold:g}",
            "interval": "adjusted-wald-95" if question.against and not self.program else "stratified-beta-95",
            "rates": "mixed-logistic-95" if question.split and not (self.only or self.origin or self.program) else "",
        }
        return " ".join(f"{name}={value}" for name, value in settings.items() if value)


def within(case: Case, only: metadata.Only) -> bool:
    return all(metadata.matches(key, metadata.value_in(case.metadata, key), wanted) for key, wanted in only.items())


def as_json(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list) else value
