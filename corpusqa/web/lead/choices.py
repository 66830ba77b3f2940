"""What the forms offer to choose from."""

import threading
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.formats.registry import FORMATS
from corpusqa.judging.kinds.morphology import SingleFeature
from corpusqa.judging.kinds.registry import kind_named, layers_in
from corpusqa.schemes.scheme import shipped
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus import metadata
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.detection import layers_asked
from corpusqa.web.lead.subject import Subject

Choices = dict[str, str]  # Each value, and what a reader sees of it.
_DOCUMENTS_LOOKED_AT = 2_000
_MOST_PARTS = 40
_reading = threading.Lock()  # A corpus file serves one thread at a time.


class _Offers(NamedTuple):
    layers: Choices
    features: Choices
    structures: Choices
    doubted: Choices
    keys: Choices
    parts: Choices


def _layer_choices(layers: list[str]) -> Choices:
    return {layer: layer_name(layer) for layer in layers}


def _read_offers(corpus: LoadedCorpus) -> _Offers:
    file = corpus.file
    features = SingleFeature.layers_in(file)
    structures = [layer for layer in layers_in(file) if layer not in features and not kind_named(file, layer).column]
    doubted: list[str] = []
    with suppress(CorpusqaError):  # It has no annotation.
        doubted = layers_asked(corpus, None)
    return _Offers(
        layers=_layer_choices(corpus.layers),
        features={feature: feature for feature in features},
        structures=_layer_choices(structures),
        doubted=_layer_choices(doubted),
        keys={key: key for key in metadata.keys(file, sentences=False)},
        parts=_parts(corpus),
    )


def _parts(corpus: LoadedCorpus) -> Choices:
    """Suggestions such as genre=news, from documents all over the corpus."""
    values = defaultdict(set)
    [(last,)] = corpus.file.query("SELECT max(id) FROM document")
    for (id,) in corpus.file.query("SELECT id FROM document WHERE id % ? = 0", last // _DOCUMENTS_LOOKED_AT + 1):
        for key, value in corpus.file.document(id).metadata.items():
            values[key].add(value)
    parts = [f"{key}={value}" for key in values if 1 < len(values[key]) <= _MOST_PARTS for value in sorted(values[key])]
    return {part: part for part in parts}


def _offers(subject: Subject) -> _Offers:
    with _reading:
        return subject.corpus.kept(_read_offers)


def layers(subject: Subject) -> Choices:
    return _offers(subject).layers


def features(subject: Subject) -> Choices:
    return _offers(subject).features


def labelled(subject: Subject) -> Choices:
    """The layers and features whose values are labels."""
    return {layer: name for layer, name in layers(subject).items() if layer != "head"} | features(subject)


def structures(subject: Subject) -> Choices:
    """What is worked out from several columns, such as a verb's objects."""
    return _offers(subject).structures


def doubted(subject: Subject) -> Choices:
    return _offers(subject).doubted


def keys(subject: Subject) -> Choices:
    return _offers(subject).keys


def attributes(subject: Subject) -> Choices:
    return {"word": "word"} | layers(subject) | keys(subject) | features(subject)


def parts(subject: Subject) -> Choices:
    return _offers(subject).parts


def other_corpora(subject: Subject) -> Choices:
    names = [entry.name for entry in subject.audit.catalog.entries()]
    return {name: name for name in names if name != subject.corpus.name}


def judges(subject: Subject) -> Choices:
    team = subject.audit.team
    return {name: name for name, judged in team.judges.items() if judged and name not in team.programs}


def programs(subject: Subject) -> Choices:
    return {name: name for name in subject.audit.team.programs}


def formats(subject: Subject) -> Choices:
    titles = {name: format.title for name, format in FORMATS.items()}
    return dict(sorted(titles.items(), key=lambda choice: choice[1].casefold()))


def tagsets(subject: Subject) -> Choices:
    return {name: scheme.title for name, scheme in shipped().items()}
