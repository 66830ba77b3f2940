"""Tells what is known not to be text of a corpus. Tags may have words in them, and metadata may be titles."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property

import numpy as np

from corpusqa.core.model import CHOICE, Column, Ints, distinct_numbers
from corpusqa.schemes.relations import relation_schemes
from corpusqa.schemes.scheme import shipped
from corpusqa.store.corpus import metadata, scales
from corpusqa.store.corpus.file import CorpusFile

WITHHELD = "…"
_LETTERS = re.compile(r"[^\s!-@\[-`{-~‖]+")  # Between spaces, digits and ASCII punctuation.
_NUMBER = re.compile(r"[0-9](?:[-.,/:]?[0-9]){2,}")  # Fewer digits are a person, a class or the like.
_PIECE = re.compile(f"{_LETTERS.pattern}|{_NUMBER.pattern}")
_SUB_READING = re.compile(r"(^| )\+ .*")  # Constraint Grammar's, which begins with its lemma.
_CAPITALS = re.compile(r"[A-Z]{1,8}|[a-z]")
_ABBREVIATION = re.compile(r"([A-Z][a-z]{0,3}){1,4}")  # Such as Sg, AuxX and NumForm.
_FEWEST_FORMS = 3  # A piece of a tag that so many different forms have says nothing of any one.
_SHORT = 3  # Letters. Many a tag of this length is also a word, such as N, PR or ART.
_OWN_TERMS = """
pos lemma morph tag function head query objects subjects frames main contexts brackets none other preposition articles
adjectives desc name npmod poss preconj predet prt tmod unmarked against
"""
# The metadata in which a number or the name of a genre is known to be just that. A title may be "1984" or "Travel".
_OF_KINDS = re.compile(
    r"(?i)(.*[_:.-])?(genre|domain|(text_?)?type|category|register|medium|mode|source|section|split|subcorpus"
    r"|year|date|decade|century|period|month|age|document)s?"
)
_GENRES = """
academic answers bible bio biography blog chat conversation court dev dialogue drama email essay fiction forum
government interview learner legal letter magazine medical news newsgroup newspaper nonfiction novel other podcast
poetry press prose recipe religious review reviews science social speech spoken test textbook train travel vlog
voyage web weblog wiki written
"""


class KnownTerms:
    """Each method gives back its text, with … for every part that is not known to be harmless."""

    def __init__(self, corpus: CorpusFile, typed: metadata.Only) -> None:
        """`typed` is the metadata that the user has named for this very page."""
        self._corpus, self._typed = corpus, typed
        self._shown: dict[tuple[str, str], str] = {}
        self._uses = Counter[tuple[str, str]]()

    def tag(self, value: str) -> str:
        """A part of speech, a full tag, a set of features, or one feature's name or value."""
        if self._corpus.scheme.knows(value):
            return value
        return self._distinct("tag", value, _masked(_without_sub_readings(value), self._is_tag))

    def sequence(self, tags: str) -> str:
        """Tags with spaces between, and one in square brackets."""
        return re.sub(r"[^\s\[\]]+", lambda found: self.tag(found[0]), tags)

    def category(self, value: str) -> str:
        """A syntactic function, or the label of a constituent."""
        return self._distinct("category", value, _masked(value, self._is_category))

    def metadata(self, key: str, value: str) -> str:
        """Files, dates and common names of genres are shown. So is whatever the user has just typed."""
        typed = [named for name, values in self._typed.items() if name.casefold() == key.casefold() for named in values]
        is_plain = not _LETTERS.search(value) or value.casefold() in _GENRES.split()
        if (
            key == "file"
            or not value
            or (is_plain and _OF_KINDS.fullmatch(scales.key_and_bin(key)[0]))
            or metadata.matches(key, value, typed)
        ):
            return value
        return self._distinct(f"metadata {key}", value, WITHHELD)

    def name(self, name: str) -> str:
        """Of a sample, which may have been named after a word."""
        return self._distinct(
            "name", name, _masked(name, lambda piece: self._is_term(piece) or not self._is_word(piece))
        )

    def _distinct(self, scope: str, value: str, masked: str) -> str:
        """Two values that look the same once they are masked are told apart by a number."""
        if masked == value:
            return value
        if (scope, value) not in self._shown:
            self._uses[scope, masked] += 1
            self._shown[scope, value] = f"{masked} ({self._uses[scope, masked]})"
        return self._shown[scope, value]

    def _is_tag(self, piece: str) -> bool:
        if self._is_term(piece) or piece in self._pieces_of_the_tagset:
            return True
        return self._is_label(piece, forms=self._tag_pieces[piece])

    def _is_category(self, piece: str) -> bool:
        return self._is_term(piece) or self._is_label(piece, forms=self._category_pieces[piece])

    def _is_label(self, piece: str, forms: int) -> bool:
        """`forms` is how many have it in the corpus's own labels. What only a judge has typed is not known."""
        if not forms:
            return False
        is_shared, in_capitals = forms >= _FEWEST_FORMS, bool(_CAPITALS.fullmatch(piece))
        if self._is_word(piece):
            return in_capitals and (len(piece) == 1 or (is_shared and len(piece) <= _SHORT))
        return is_shared or in_capitals or bool(_ABBREVIATION.fullmatch(piece) or _NUMBER.fullmatch(piece))

    def _is_term(self, piece: str) -> bool:
        patterns = self._corpus.scheme.features.values()
        return piece.casefold() in self._terms or any(re.fullmatch(pattern, piece) for pattern in patterns)

    def _is_word(self, piece: str) -> bool:
        return self._corpus.lexicon.fold(piece) in self._words

    @cached_property
    def _terms(self) -> set[str]:
        """The grammatical terms that corpusqa itself has."""
        terms = [_OWN_TERMS]
        for scheme in (shipped()["ud"], self._corpus.scheme):
            terms += [*scheme.names, *scheme.names.values(), *scheme.features, *scheme.functions]
            terms += [*scheme.feature_values, *scheme.feature_values.values()]
        terms += [function for scheme in relation_schemes().values() for function in scheme.functions]
        return set(_PIECE.findall(" ".join(terms).casefold()))

    @cached_property
    def _words(self) -> set[str]:
        lexicon = self._corpus.lexicon
        return set(_PIECE.findall(lexicon.fold(" ".join([*lexicon.folded.values, *lexicon.columns["lemma"].values]))))

    @cached_property
    def _pieces_of_the_tagset(self) -> set[str]:
        """Where the features are part of the tag, the scheme vouches for those too."""
        tags = filter(self._corpus.scheme.knows, self._corpus.lexicon.columns["tag"].values)
        return set(_PIECE.findall(" ".join(tags))) if self._corpus.scheme.morph_in_tag else set()

    @cached_property
    def _tag_pieces(self) -> Counter[str]:
        lexicon, found = self._corpus.lexicon, Counter[str]()
        for layer in ("pos", "tag", "morph"):
            found |= _forms_by_piece(lexicon.columns[layer].map(_without_sub_readings), lexicon.folded.codes)
        return found

    @cached_property
    def _category_pieces(self) -> Counter[str]:
        found = Counter[str]()
        for chunk in self._corpus.chunks():
            forms = self._corpus.lexicon.folded.codes[chunk.column("words", "analysis")]
            found |= _forms_by_piece(chunk.column("words", "function"), forms)
            if chunk.sizes["nodes"]:  # A constituent has no form, so each counts.
                found |= _forms_by_piece(chunk.column("nodes", "label"), np.arange(chunk.sizes["nodes"]))
        return found


def _forms_by_piece(labels: Column[str], forms: Ints) -> Counter[str]:
    """For each piece of a label, the most forms that share one label with it."""
    pairs = distinct_numbers(forms.astype(np.int64) * len(labels.values) + labels.codes)
    counts = np.bincount(pairs % len(labels.values), minlength=len(labels.values))
    found = Counter[str]()
    for label, count in zip(labels.values, counts.tolist(), strict=True):
        for piece in _PIECE.findall(label):
            found[piece] = max(found[piece], count)
    return found


def _without_sub_readings(value: str) -> str:
    return CHOICE.join(_SUB_READING.sub(rf"\1+ {WITHHELD}", reading) for reading in value.split(CHOICE))


def _masked(value: str, is_known: Callable[[str], bool]) -> str:
    return _PIECE.sub(lambda piece: piece[0] if is_known(piece[0]) else WITHHELD, value)
