"""Which words a question is about, chunk by chunk, and the class that each is in."""

from functools import partial

import numpy as np

from corpusqa.core.model import Ints, Mask, distinct_numbers
from corpusqa.judging.kinds.layer_topic import LayerTopic
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.kinds.topic import Classifier, Targets
from corpusqa.judging.question import Question
from corpusqa.judging.resolution import resolution
from corpusqa.judging.sampling import second_opinion
from corpusqa.judging.sampling.second_opinion import SecondOpinions
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk

OUTSIDE, NEAR, FAR, INSIDE = -1, 0, 1, 2  # The net has two classes. Those of the question's own words follow.


class WordSelection:
    """Picklable. Called with a chunk, it gives each word's class."""

    def __init__(self, question: Question, topics: Topics) -> None:
        self.topic, *self.others = (topics.of(question.about(layer)) for layer in question.all_layers)
        corpus, folded = self.topic.corpus, self.topic.corpus.lexicon.folded
        self.only = metadata.checked(corpus, question.only)
        self.where, self.net = (topics.targets[text] if text else None for text in (question.where, question.net))
        self.classifier: Classifier | None = None
        self.bands, self.by_second = self.topic.bands, False
        self.by_label = bool(question.labels)  # Then the words with other labels are the net.
        if isinstance(self.topic, LayerTopic) and self.by_label:
            self.classifier = self.topic.numbering(question.labels)
        elif question.second and (by_second := topics.loaded.kept(SecondOpinions).classifier(question)):
            self.classifier, self.bands, self.by_second = by_second, second_opinion.BANDS, True
        elif question.is_stratified:
            self.classifier = self.topic.classifier
        self.has_net = bool(self.net) or self.by_label
        self.analyses = resolution(corpus, question.distinction).analyses if question.distinction else None
        if isinstance(self.topic, LayerTopic) and (question.ambiguous or question.over_types):
            self._keep(self.topic.facts.ambiguous)
        if question.over_types:
            self._keep(corpus.lexicon.columns["form"].where(lambda form: form == form.lower()))
        wanted = set(map(corpus.lexicon.fold, question.forms))
        self.forms = [form for form in folded.values if form in wanted] if wanted else []
        self.form_numbers: Ints | None = None
        if wanted:
            numbers = {form: at for at, form in enumerate(self.forms)}
            self.form_numbers = folded.numbers(lambda form: numbers.get(form, -1))
            self._keep(self.form_numbers >= 0)
        self.near: Mask = np.zeros(len(folded.values) if self.has_net else 0, np.bool_)
        if self.has_net:
            for forms in corpus.each_chunk(partial(_forms_inside, self)):
                self.near[forms] = True

    def _keep(self, analyses: Mask) -> None:
        self.analyses = analyses if self.analyses is None else self.analyses & analyses

    def allowed(self, chunk: Chunk) -> Mask:
        """What holds for the net too."""
        allowed = self.topic.judgeable(chunk)
        for topic in self.others:
            allowed = allowed & topic.judgeable(chunk)
        if self.only:
            allowed = allowed & np.repeat(metadata.select_in(chunk, self.only), chunk.column("sentences", "length"))
        return allowed

    def inside(self, chunk: Chunk) -> Mask:
        return self.topic.units(chunk) & self.wanted(chunk)

    def wanted(self, chunk: Chunk) -> Mask:
        """The words that the question's own settings keep."""
        inside = np.ones(chunk.sizes["words"], np.bool_)
        if self.by_label and self.classifier:
            inside = inside & (self.classifier(chunk) >= 0)
        if self.where:
            inside = inside & self._words(self.where, chunk)
        return inside if self.analyses is None else inside & self.analyses[chunk.column("words", "analysis")]

    def _words(self, targets: Targets, chunk: Chunk) -> Mask:
        """A sentence is taken if any of its words is."""
        words = targets(chunk)
        if not self.topic.of_sentences:
            return words
        return np.repeat(np.logical_or.reduceat(words, chunk.starts[:-1]), chunk.column("sentences", "length"))

    def __call__(self, chunk: Chunk) -> Ints:
        analyses = chunk.column("words", "analysis")
        classes = np.full(len(analyses), INSIDE, np.int32)
        if self.classifier:
            classes += self.classifier(chunk)
        if self.form_numbers is not None:
            classes += self.form_numbers[analyses] * len(self.bands)
        others: Ints | int = OUTSIDE
        if self.has_net:
            others = np.where(self.near[chunk.corpus.lexicon.folded.codes[analyses]], NEAR, FAR)
        if self.net:
            others = np.where(self._words(self.net, chunk), others, OUTSIDE)
        return np.where(self.allowed(chunk), np.where(self.inside(chunk), classes, others), OUTSIDE)


def _forms_inside(selection: WordSelection, chunk: Chunk) -> Ints:
    analyses = chunk.column("words", "analysis")[selection.allowed(chunk) & selection.inside(chunk)]
    return distinct_numbers(chunk.corpus.lexicon.folded.codes[analyses])
