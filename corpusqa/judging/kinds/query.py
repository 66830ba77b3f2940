"""Is this word a real case of what a query looks for? The corpus says yes for the hits."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, Mask
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.kinds.topic import Band, Targets, Topic
from corpusqa.judging.kinds.vocabulary import Vocabulary
from corpusqa.judging.scoring.contrast_score import query_score
from corpusqa.judging.scoring.query_score import NO, YES
from corpusqa.store.corpus.file import Chunk, CorpusFile


class QueryTopic(Topic):
    bands = (Band("hits", 1.0),)

    def __init__(self, corpus: CorpusFile, layer: str, hits: Targets) -> None:
        super().__init__(corpus, layer)
        self.hits = hits

    def values(self, chunk: Chunk, words: Ints) -> list[tuple[str, ...]]:
        return [(YES if hit else NO,) for hit in self.hits(chunk)[words].tolist()]

    def units(self, chunk: Chunk) -> Mask:
        return self.hits(chunk)

    def fields(self, analysis: int, offered: Values) -> dict[str, Any]:
        return {"rivals": (NO,) if YES in offered else (YES,)}


class YesOrNo(Vocabulary):
    @cached_property
    def labels(self) -> list[str]:
        return [YES, NO]

    def choices(self, case: Case) -> Sequence[str]:
        return self.labels

    def spelt(self, value: str) -> str | None:
        return value.casefold() if value.casefold() in self.labels else None


class QueryHits(Kind):
    name = "query"
    script = "review_query.js"
    score_type = query_score
    vocabulary_type = YesOrNo
    is_about_query = is_all_or_nothing = depends_on_tagset = True

    @classmethod
    def layer_named(cls, corpus: CorpusFile, typed: str) -> str | None:
        return cls.name if typed.lower() == cls.name else None

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        return QueryTopic(corpus, self.layer, hits())

    def read(self, case: Case, values: Sequence[str], vocabulary: Vocabulary, blind: bool) -> Values:
        accepted = super().read(case, values, vocabulary, blind)
        if accepted not in ((), (YES,), (NO,)):
            raise CorpusqaError(f"'{case.form}' either is a real case or is not.", "Give yes or no, or doubtful.")
        return accepted

    def only_correction(self, case: Case) -> Values:
        return case.rivals

    def guide(self, case: Case, blind: bool) -> str:
        if blind:
            return "Write yes or no as your value."
        return "The corpus value is the query's answer, yes or no. The verdict says whether that is right or wrong."
