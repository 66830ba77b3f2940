"""What is learnt from a corpus: classifiers and counts for each layer, from a bounded part of its sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from corpusqa.core.grouping import paired
from corpusqa.core.model import Floats, Ints
from corpusqa.parallel.threads import Progress, map_in_threads, unwatched
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.suspects.model import contexts
from corpusqa.suspects.model.attachment import Attachments
from corpusqa.suspects.model.choices import GIVEN, RIVAL, Choices
from corpusqa.suspects.model.design import FEWEST_WORDS
from corpusqa.suspects.model.labels import Labels
from corpusqa.suspects.model.learner import Classifier
from corpusqa.suspects.model.passage import Passage, hashes, sentence_keys
from corpusqa.suspects.model.scan import MOST_THREADS, scan
from corpusqa.suspects.model.shelf import Shelf
from corpusqa.suspects.model.tallies import VALUE_BITS, ContextTally

T = TypeVar("T")
FREQUENCIES = ("form", "lemma", "lemma pos")  # Counted with the form as their value.
HERE = 1 << VALUE_BITS - 1  # As the value of a head: no distance.


class TrainingPlan(NamedTuple):
    """How much to learn. Classifiers are named as `pos.wide` is."""

    most_words: int
    classifiers: tuple[str, ...]
    most_threads: int = MOST_THREADS
    has_counts: bool = True  # Without, only the count by which a form's class bears on its other layers.

    def with_tag(self) -> TrainingPlan:
        """No other layer uses the classifiers of the full tag, so they are made on request."""
        more = [name.replace("pos.", "tag.") for name in self.classifiers if name.startswith("pos.")]
        return self._replace(classifiers=(*self.classifiers, *more))


THOROUGH = TrainingPlan(
    400_000, tuple(f"{layer}.{view}" for layer, views in contexts.VIEWS.items() if layer != "tag" for view in views)
)
QUICK = TrainingPlan(
    100_000,
    ("pos.narrow", "pos.wide", "lemma.blind", "morph.narrow", "function.narrow", "function.wide", "head.narrow"),
    most_threads=2,  # A sample has a gigabyte in all.
)


class ErrorModel:
    """Classifiers are named as `pos.wide` is, and tallies as `pos.form function` is. `train` makes one."""

    def __init__(self, part: Passage, plan: TrainingPlan, folder: Path) -> None:
        """Counts the values of the training part, and chooses what to fit."""
        self.corpus, self.plan, self.folder = part.corpus, plan, folder
        self.layers = layers_of(part.corpus)
        self.threads = min(part.corpus.workers.cores, plan.most_threads)
        self.positions = np.sort(part.positions)  # The words that it learns from.
        self.values = {layer: _values_by_code(part, layer) for layer in self.layers if layer != "head"}
        self.feature_sets = _feature_sets(part)
        self.templates: dict[str, list[str]] = {}
        self.labels: dict[str, Labels] = {}
        self.classifiers: dict[str, Classifier] = {}
        self.opinions: dict[str, Floats] = {}  # Of those words, each without what it taught the classifier.
        self.doubts: dict[str, ContextTally] = {}  # Of what the classifiers would rather have.
        self.tallies = _tallies(part, "form", [name for name in FREQUENCIES if contexts.usable(name, self.layers)])
        for layer in self.layers:
            self._prepare(part, layer)

    def _prepare(self, part: Passage, layer: str) -> None:
        usable = partial(contexts.usable, layers=self.layers, hidden=hidden_from(self.corpus, layer))
        values = value_codes(part, layer)[part.has(layer)]
        views = [view for view in contexts.VIEWS[layer] if f"{layer}.{view}" in self.plan.classifiers]
        if not views or not len(values):
            return
        counted = [name for name in contexts.COUNTS[layer] if self.plan.has_counts or (layer, name) == ("pos", "form")]
        self.tallies |= _tallies(part, layer, filter(usable, counted))
        if len(values) < FEWEST_WORDS or values.min() == values.max():
            return
        for view in views:
            if templates := list(filter(usable, contexts.VIEWS[layer][view])):
                self.templates[f"{layer}.{view}"] = templates
        if layer != "head" and self.has_classifiers(layer):
            self.labels[layer] = Labels.of(part, layer)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process reads the saved classifiers and counts for itself, which is quicker than being sent them."""
        return train, (self.corpus, self.plan, self.folder)

    @cached_property
    def lemmas(self) -> set[str]:
        return set(self.corpus.spelling("lemma"))

    def has_classifiers(self, layer: str) -> bool:
        return bool(of_layer(self.templates, layer))

    def choices(self, name: str, passage: Passage, attachments: Callable[[], Attachments]) -> Choices:
        layer = name.partition(".")[0]
        if layer == "head":
            return attachments().choices(self.templates[name])
        return self.labels[layer].choices(passage, self.templates[name])


def of_layer(named: Mapping[str, T], layer: str) -> dict[str, T]:
    """The classifiers, tallies or signals that are about one layer."""
    return {name: item for name, item in named.items() if name.startswith(f"{layer}.")}


def layers_of(corpus: CorpusFile) -> list[str]:
    return [layer for layer in contexts.LAYERS if layer in corpus.layers]


def value_codes(passage: Passage, layer: str) -> Ints:
    """Values as tallies hold them. A head is its distance, so that it is the same in every copy of a phrase."""
    if layer == "head":
        return np.where(passage.heads == passage.size, 0, passage.heads - passage.words + HERE)
    if layer in ("function", "form"):
        return (passage.trait(layer)[:-1] % np.uint64(1 << VALUE_BITS)).astype(np.int64)
    return passage.corpus.spelling(layer).codes[passage.analyses]


def doubts(passage: Passage, layer: str, opinions: Floats) -> dict[str, tuple[Ints, Ints]]:
    """Contexts and values in which to count a classifier's doubts. One that is common may be a rule it cannot see."""
    doubted = opinions[:, GIVEN] < 0.5
    rival = np.where(doubted, 1 if layer == "head" else opinions[:, RIVAL] + 2, 0).astype(np.int64)
    label = {"lemma": "script", "head": "function pos"}.get(layer, layer)
    return {
        f"{layer}.doubts of the value": (passage.context(label), rival),
        f"{layer}.doubts of the form": (passage.context(f"form {label}"), doubted.astype(np.int64)),
    }


def _values_by_code(part: Passage, layer: str) -> dict[int, str]:
    codes, words = np.unique(value_codes(part, layer), return_index=True)
    return dict(zip(codes.tolist(), part.column(layer).take(words).tolist(), strict=True))


def _part_of(forms: Ints, share: float, chunk: Chunk) -> Passage:
    whole = Passage.of(chunk)
    keys = sentence_keys(forms[whole.analyses], whole.starts)
    return whole.take(np.flatnonzero(keys / 2.0**64 <= share))


def training_part(corpus: CorpusFile, most_words: int) -> Passage:
    """Sentences are chosen and ordered by their words alone, so moving or correcting one disturbs no other."""
    forms = hashes(corpus.spelling("form")).astype(np.uint32)[corpus.spelling("form").codes]
    part = Passage.join(list(scan(corpus, partial(_part_of, forms, 2 * most_words / corpus.words))))
    part.corpus = corpus  # In place of the one that a thread opened for itself.
    if not part.size:
        part = Passage.of(corpus.chunk(0))
    order = np.argsort(part.keys, kind="stable")
    return part.take(order[: max(np.cumsum(part.lengths[order]).searchsorted(most_words, "right"), 1)])


def hidden_from(corpus: CorpusFile, layer: str) -> set[str]:
    """A layer that the tagset derives from another would only repeat it."""
    derived = {"pos", "tag", "morph"} - set(corpus.given)
    family = {"pos", "tag", *derived}
    if layer in derived or (layer in family and derived & {"pos", "tag"}):
        return family
    return {layer} - {"head"}


def _feature_sets(part: Passage) -> dict[str, list[str]]:
    """By part of speech, the commonest first."""
    pairs = paired(part.column("pos"), part.column("morph"))
    found: dict[str, list[str]] = {}
    for code in np.argsort(-np.bincount(pairs.codes), kind="stable").tolist():
        pos, features = pairs.values[code]
        found.setdefault(pos, []).append(features)
    return found


def _tallies(part: Passage, layer: str, templates: Iterable[str]) -> dict[str, ContextTally]:
    words = part.words if layer == "form" else np.flatnonzero(part.has(layer))
    values = value_codes(part, layer)[words]
    return {f"{layer}.{template}": ContextTally.of(part.context(template)[words], values) for template in templates}


def train(corpus: CorpusFile, plan: TrainingPlan, folder: Path, progress: Progress = unwatched) -> ErrorModel:
    """Classifiers are kept in `folder`, and taken from there if they were fitted before."""
    part = training_part(corpus, plan.most_words)
    model, shelf = ErrorModel(part, plan, folder), Shelf(folder, corpus.version, plan.most_words)
    attachments, order = cache(partial(Attachments, part)), np.argsort(part.positions)

    def fitted(name: str) -> tuple[Classifier, Floats]:
        return shelf.fitted(name, model.templates[name], lambda: model.choices(name, part, attachments))

    results = map_in_threads(fitted, model.templates, model.threads)
    for name, (classifier, opinions) in zip(model.templates, results, strict=True):
        model.classifiers[name], model.opinions[name] = classifier, opinions[order]
        if name.endswith(".wide"):
            for key, pair in doubts(part, name.removesuffix(".wide"), opinions).items():
                model.doubts[key] = ContextTally.of(*pair)
        progress(len(model.classifiers), len(model.templates))
    return model
