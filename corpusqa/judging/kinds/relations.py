"""The kinds that the scheme's relations define: a verb's objects or subjects, a noun's contexts, main verbs."""

from collections.abc import Callable
from typing import ClassVar

from corpusqa.judging.arcs import OBJECT, RECIPIENT
from corpusqa.judging.kinds.sets import ArcKind
from corpusqa.judging.kinds.topic import Targets, Topic
from corpusqa.judging.scoring.arc_score import FrameScore
from corpusqa.store.corpus.file import CorpusFile


class RelationKind(ArcKind):
    """The topics are imported when they are needed, since they bring the parser of queries along."""

    tree = "arcs"
    label_type = "ours"

    @classmethod
    def layers_in(cls, corpus: CorpusFile) -> list[str]:
        return [cls.name] if "function" in corpus.layers else []


class VerbKind(RelationKind):
    unit = "verbs"
    relations: ClassVar[tuple[tuple[str, str], ...]]  # Each label, with the scheme's name for it.

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        from corpusqa.judging.kinds.relation_topics import VerbTopic

        return VerbTopic(corpus, self.layer, dict(self.relations))


class Objects(VerbKind):
    name, other_names = "objects", ("object",)
    relations = ((OBJECT, "direct_object"),)


class Subjects(VerbKind):
    name, other_names = "subjects", ("subject",)
    relations = (("subject", "subject"),)


class Frames(VerbKind):
    name, other_names = "frames", ("ditransitive",)
    relations = ((OBJECT, "direct_object"), (RECIPIENT, "indirect_object"))
    score_type = FrameScore


class MainVerbs(RelationKind):
    name, other_names = "main_verb", ("main_verbs",)
    unit = "sentences"

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        from corpusqa.judging.kinds.relation_topics import MainVerbTopic

        return MainVerbTopic(corpus, self.layer)


class ContextKind(RelationKind):
    name = "contexts"
    unit = "nouns"
    # After Santos & Gasperin's Table 9.
    causes = (
        "wrong subject or object function",
        "preposition attached to the wrong word",
        "proper noun taken for common noun",
        "adjective and verb confused",
        "adjective and noun confused",
        "verb and noun confused",
        "prepositional and adverbial phrase confused",
        "preposition and another word confused",
    )

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        from corpusqa.judging.kinds.relation_topics import ContextTopic

        return ContextTopic(corpus, self.layer)
