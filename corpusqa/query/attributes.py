"""What a query can ask of a word, or count hits by: its layers, its single features and its sentence's metadata."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np

from corpusqa.core.errors import CorpusqaError, as_known, unknown
from corpusqa.core.grouping import paired
from corpusqa.core.model import ANALYSIS_FIELDS, CHOICE, MARKUP, NO_FEATURES, OWN, Column, choices
from corpusqa.formats.markup import SENTENCE_ELEMENTS
from corpusqa.formats.roles import role_of
from corpusqa.query.regions import Stretches
from corpusqa.query.structures import Structures, role_in_files
from corpusqa.query.window import Window
from corpusqa.schemes.scheme import Scheme
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk, CorpusFile

_ALIASES = {"word": "form", "lc": "folded", "token": "token_form"}
_STRUCTURE = re.compile(r"(text|doc|s|sent|sentence)[_.]")
_SUBTYPE = re.compile(f":[^{CHOICE}]*")
_LEMPOS = OWN + "lempos"  # The ending alone, such as -v.
NODE_ATTRIBUTES = ("label", "function")


@dataclass(frozen=True, eq=False)
class Attribute:
    name: str
    level: str  # Where its values are kept: "lexicon", "words", "nodes", "sentences" or "regions".
    scheme: Scheme
    feature: Column[str] | None = None  # Of each analysis, if this is a single feature.

    def of_analyses(self, corpus: CorpusFile) -> Column[str]:
        column: Column[str] = corpus.lexicon.stored(self.name) if self.feature is None else self.feature
        return column

    def values(self, window: Window) -> Column[str]:
        """For each word of the window, or each node."""
        if self.level == "lexicon":
            return self.of_analyses(window.corpus).take(window.column("words", "analysis"))
        if self.level == "sentences":
            return window.texts("sentences", partial(_sentence_values, key=self.name)).take(window.sentence_of)
        if self.level == "nodes":
            return window.texts("nodes", lambda chunk: chunk.column("nodes", self.name))
        return window.texts("words", lambda chunk: chunk.layer(self.name))

    def kept_values(self, window: Window) -> Column[str]:
        """For the several tests of one attribute."""

        def find() -> Column[str]:
            column = self.values(window)
            return Column(column.values, column.codes.astype(np.intp))

        return window.kept(self, find)

    @property
    def is_text(self) -> bool:
        """Whether it is written in the corpus's language, as tags are not."""
        return self.name in ("form", "folded", "token_form", "lemma", "lempos", _LEMPOS)

    def items(self, value: str) -> list[str]:
        """The members of a set, which bars divide. Tags such as `PR 3S IND` have spaces for bars."""
        return value.split(" " if self.name in ("morph", "secondary") and "|" not in value else "|")

    @property
    def can_be_open(self) -> bool:
        return self.name not in ("form", "folded") and self.level != "sentences"

    def options(self, value: str) -> tuple[str, ...]:
        """The values that are left open, or the only one."""
        if self.feature is not None:
            return choices(value.replace(",", CHOICE))
        return self.scheme.options(self.name, value) if self.can_be_open else (value,)

    def maybe_open(self, values: list[str]) -> Sequence[int]:
        """Which values need a look with `options`. Lemmas are many, and seldom open."""
        if self.name in ("pos", "tag", "morph"):
            return range(len(values))
        if not self.can_be_open or CHOICE not in "".join(values):
            return []
        return [row for row, value in enumerate(values) if CHOICE in value]

    def present(self, value: str) -> set[str]:
        """The options, without the marks for none."""
        return set(self.options(value)) - ({""} if self.feature is None else {"", NO_FEATURES})


class _LemPos(Attribute):
    def values(self, window: Window) -> Column[str]:
        lemmas = window.corpus.lexicon.columns["lemma"].take(window.column("words", "analysis"))
        return paired(lemmas, super().values(window)).map("".join)


class _MainFunction(Attribute):
    """The function without its subtype."""

    def values(self, window: Window) -> Column[str]:
        return super().values(window).map(partial(_SUBTYPE.sub, ""))


class WordNumber(Attribute):
    def values(self, window: Window) -> Column[str]:
        return Column([str(number) for number in range(window.lengths.max() + 1)], window.numbers)


@dataclass(frozen=True, eq=False, kw_only=True)
class TagAttribute(Attribute):
    """One of a region's start tag. At the level of words, each has that of the narrowest region around it."""

    regions: Stretches
    by_region: Column[str]

    @staticmethod
    def of(corpus: CorpusFile, regions: Stretches, name: str, level: str) -> "TagAttribute":
        known = regions.attribute_names()
        own = as_known("attribute of this structure named", f"xml:{name}" if f"xml:{name}" in known else name, known)
        return TagAttribute(f"<{own}>", level, corpus.scheme, regions=regions, by_region=regions.attribute(own))

    def values(self, window: Window) -> Column[str]:
        if self.level == "regions":
            return self.by_region
        outside = Column([""], np.zeros(1, np.int32))
        return Column.concat([self.by_region, outside]).take(self.regions.innermost(window)).compact()


def attribute_named(corpus: CorpusFile, name: str, structures: Structures) -> Attribute:
    if layer := _layer_attribute(corpus, name):
        return layer
    if name.lower() == "udeprel":
        return _MainFunction(corpus.layer_named("function"), "words", corpus.scheme)
    morphs, scheme = corpus.lexicon.columns["morph"], corpus.scheme
    if _STRUCTURE.match(name):
        return metadata_named(corpus, name)
    likely = (morph for morph in morphs.values if name in morph or "=" not in morph)
    features = [name] if any(name in scheme.all_features(morph) for morph in likely) else []
    features = features or scheme.feature_names(morphs.values)
    # A rule may name a feature of the tagset that one file of the treebank happens to lack.
    if feature := _among(name, features) or (name in scheme.feature_values and name):
        return feature_attribute(corpus, feature)
    with suppress(CorpusqaError):
        return metadata_named(corpus, name)
    if found := _by_own_name(corpus, name) or _of_structure(corpus, name, structures):
        return found
    own = [column.removeprefix(OWN) for column in corpus.word_columns if column.startswith(OWN) and column != MARKUP]
    known = ["word", "lc", *corpus.layers, *own, *features, *(f"text_{key}" for key in metadata.keys(corpus))]
    raise unknown("attribute in this corpus named", name, known)


def feature_attribute(corpus: CorpusFile, name: str) -> Attribute:
    values = corpus.lexicon.columns["morph"].map(partial(_feature, corpus.scheme, name))
    return Attribute("morph", "lexicon", corpus.scheme, feature=values)


def _layer_attribute(corpus: CorpusFile, name: str) -> Attribute | None:
    if layer := _layer(corpus, _ALIASES.get(name.lower(), name)):
        if corpus.is_sentence_column(layer):
            return Attribute(layer, "sentences", corpus.scheme)
        return Attribute(layer, "lexicon" if layer in (*ANALYSIS_FIELDS, "folded") else "words", corpus.scheme)
    if (own := OWN + name.lower()) in corpus.word_columns and own != MARKUP:
        return (_LemPos if own == _LEMPOS else Attribute)(own, "words", corpus.scheme)
    return None


def _by_own_name(corpus: CorpusFile, name: str) -> Attribute | None:
    """By what a file may call a column or an XML attribute, as Korp calls the head dephead."""
    role = role_in_files(corpus, name) or role_of(name)
    if role == "id":
        return WordNumber(role, "words", corpus.scheme)
    return _layer_attribute(corpus, role)


def _of_structure(corpus: CorpusFile, name: str, structures: Structures) -> Attribute | None:
    """As in ne_type or ne.type."""
    for mark in re.finditer("[_.]", name):
        if regions := structures.named(name[: mark.start()].lower()):
            return TagAttribute.of(corpus, regions, name[mark.end() :], level="words")
    return None


def _feature(scheme: Scheme, name: str, morph: str) -> str:
    """One value for each reading, so that it can be told which goes with which part of speech."""
    if "=" in morph and name not in morph and CHOICE not in morph:
        return NO_FEATURES
    return CHOICE.join(scheme.feature(name, reading).replace(CHOICE, ",") for reading in morph.split(CHOICE))


def _layer(corpus: CorpusFile, name: str) -> str | None:
    if name in ("form", "folded", "token_form"):
        return name
    try:
        return corpus.layer_named(name)
    except CorpusqaError:
        return None


def metadata_named(corpus: CorpusFile, name: str) -> Attribute:
    """CQP writes text_genre, and Sketch Engine doc.genre."""
    bare = name[found.end() :] if (found := _STRUCTURE.match(name)) else name
    if bare == "id" and found:
        return Attribute("sent_id" if found[1] in SENTENCE_ELEMENTS else "document", "sentences", corpus.scheme)
    for sentences in (False, True):
        keys = [*metadata.keys(corpus, sentences), "sent_id"]
        if key := _among(name, keys) or _among(bare, keys):
            return Attribute(key, "sentences", corpus.scheme)
    raise unknown("metadata key", bare, keys)


def _among(name: str, known: Sequence[str]) -> str | None:
    """Whatever the letter case. A space is written _, and meta::genre may be written genre."""
    if name in known:
        return name
    for key in known:
        spelt = re.sub(r"\s", "_", key).casefold()
        if name.casefold() in (spelt, spelt.rpartition("::")[2]):
            return key
    return None


def _sentence_values(chunk: Chunk, key: str) -> Column[str]:
    """Each sentence's value for a key of the metadata."""
    if key == "sent_id":
        return Column.of(map(chunk.sentence_id, range(chunk.sizes["sentences"])))
    return metadata.column_in(chunk, key)
