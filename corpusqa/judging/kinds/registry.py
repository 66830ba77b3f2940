"""The kinds that there are, and their topics in one corpus."""

from functools import partial

from corpusqa.core.errors import unknown
from corpusqa.formats.values import Memo
from corpusqa.judging.kinds import brackets, entities, heads, labels, morphology, query, relations, sentences
from corpusqa.judging.kinds.choice import choice_of
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.topic import Targets, Topic
from corpusqa.judging.matching import aligned
from corpusqa.judging.pairs.pair_topic import PairTopic
from corpusqa.judging.question import Question
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.workspace import LoadedCorpus

# The first that knows a layer's name takes it. So a column of the file comes before anything else of that name.
_KINDS: tuple[type[Kind], ...] = (
    labels.PartsOfSpeech,
    labels.FullTags,
    labels.Lemmas,
    labels.Functions,
    morphology.Morphology,
    heads.HeadKind,
    labels.FurtherColumn,
    query.QueryHits,
    relations.Objects,
    relations.Subjects,
    relations.Frames,
    relations.MainVerbs,
    relations.ContextKind,
    brackets.Brackets,
    entities.Entities,
    morphology.SingleFeature,
    sentences.WholeSentence,
)
KINDS = {kind.name: kind for kind in (*_KINDS, *map(choice_of, _KINDS))}


def kind_named(corpus: CorpusFile, typed: str) -> Kind:
    """The kind of the layer that a user has named."""
    for kind in _KINDS:
        if layer := kind.layer_named(corpus, typed):
            return kind(layer)
    raise unknown("annotation in this corpus for the layer", typed, layers_in(corpus))


def layers_in(corpus: CorpusFile) -> list[str]:
    """All that can be judged in it, by name."""
    return [layer for kind in _KINDS for layer in kind.layers_in(corpus)]


class Topics:
    """Those of one corpus, each made once. Get it from `corpus.kept(Topics)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self.corpus, self.loaded = corpus.file, corpus
        self.targets: Memo[str, Targets] = Memo(partial(Targets, corpus=corpus.file))
        self._made: dict[tuple[Kind, str], Topic] = {}

    def of(self, question: Question) -> Topic:
        key = question.kind, question.where if question.audits_query else "".join(question.against[1:])
        if key not in self._made:
            self._made[key] = self._topic(question)
        return self._made[key]

    def _topic(self, question: Question) -> Topic:
        if not question.against:
            return question.kind.topic(self.corpus, hits=lambda: self.targets[question.where])
        other, plain = self.loaded.audit.corpus_at(*question.against), question.in_one_annotation
        return PairTopic(plain.kind, self.of(plain), other.kept(Topics).of(plain), aligned(self.loaded, other))
