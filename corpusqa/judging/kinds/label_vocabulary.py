"""The labels that a column of a corpus may have."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import cast

from corpusqa.formats.values import excerpt
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.layer_topic import LayerTopic
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError, Vocabulary
from corpusqa.schemes.relations import UNKNOWN, RelationScheme
from corpusqa.schemes.scheme import Scheme, shipped, up_to_date
from corpusqa.stats.figures import layer_name

OR_PATTERN = r"(?i)\s+or\s+"
IF_MEANT = "If it is meant, give --new-labels, or in Python new_labels=True."
_SEPARATOR = rf"{OR_PATTERN}|[\s,;/]+"
_EMPTY_CELLS = ("nan", "<na>")  # What pandas makes of one, once it has become text.
# What other programs put in an empty or failed cell, and what people type for "I cannot say".
_NO_VALUE = re.compile(r"None|NA|N/A|n/a|NULL|NaT|#N/A|#[A-Z/0]+[!?]|\?+")
_ENOUGH_WORDS = 5_000  # A smaller corpus lacks too many labels for a new one to be suspect.
_MOST_CHOICES = 10_000


class LabelVocabulary(Vocabulary):
    """A subclass adds what its tagset says."""

    @cached_property
    def labels(self) -> list[str]:
        return self._topic().labels

    def choices(self, case: Case) -> Sequence[str]:
        if not 0 < len(self.labels) <= _MOST_CHOICES:
            return []
        counts = Counter[str]()
        for value, count in cast(LayerTopic, self._topic()).facts.totals.items():
            counts.update(dict.fromkeys(self._scheme.options(self.layer, value), count))
        return sorted(self.allowed, key=lambda label: (-counts[label], label))

    def _split(self, case: Case, text: str) -> list[str]:
        if text in (*case.offered, *case.rivals) or re.search(r"(?i)[\s_=]or[\s_=]", case.form) or self.spelt(text):
            return [text]
        parts = list(filter(None, re.split(_SEPARATOR, text)))
        if parts and all(map(self.spelt, parts)) and not self._is_one_value(text):
            return parts
        return re.split(OR_PATTERN, text)

    def _is_one_value(self, text: str) -> bool:
        """Though each of its parts is a label."""
        return False

    def spelt(self, value: str) -> str | None:
        if not self.labels:
            return None
        if value in self._exact:
            return value
        return self._folded.get(value.casefold()) or self._spelt_by_tagset(value)

    def _spelt_by_tagset(self, value: str) -> str | None:
        return next(filter(self._tagset_has, (value, value.upper(), value.lower(), value.capitalize())), None)

    def _tagset_has(self, value: str) -> bool:
        return False

    def _tagset_rules_out(self, value: str) -> bool:
        """Asked of a value that neither the corpus nor the tagset has: whether the tagset lists all of its sort."""
        return False

    def rules_out(self, value: str) -> bool:
        return not self.spelt(value) and self._tagset_rules_out(value)

    def check(self, case: Case, values: Sequence[str], blind: bool) -> None:
        for value in values:
            if blind or value not in (*case.offered, *case.rivals):
                self._check_value(case, value, blind)

    def _check_value(self, case: Case, value: str, blind: bool) -> None:
        if self._is_placeholder(case, value):
            cause = f"{excerpt(value)} looks like an empty cell, and not like a value."
            raise DoubtfulValueError(cause, f"Leave it out. {IF_MEANT}")
        if self.labels and not self.spelt(value) and self._would_be_known(value):
            raise DoubtfulValueError(self._unknown(value), f"Mend it. {IF_MEANT}")

    def _is_placeholder(self, case: Case, value: str) -> bool:
        looks_empty = _NO_VALUE.fullmatch(value) or value.casefold() in _EMPTY_CELLS
        return bool(looks_empty) and value.casefold() != case.form.casefold() and not self._is_used(case, value)

    def _is_used(self, case: Case, value: str) -> bool:
        return value in self._exact

    def _would_be_known(self, value: str) -> bool:
        """If it were a label."""
        return self._topic().corpus.words >= _ENOUGH_WORDS or self._tagset_rules_out(value)

    def _unknown(self, value: str) -> str:
        return f"No word of the corpus has the {layer_name(self.layer)} {excerpt(value)}."

    @cached_property
    def _exact(self) -> set[str]:
        return set(self.labels)

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {label.casefold(): label for label in self.labels}

    @cached_property
    def _scheme(self) -> Scheme:
        return self._topic().corpus.scheme

    @cached_property
    def _inventory(self) -> Scheme:
        return up_to_date(self._scheme)


class FurtherVocabulary(LabelVocabulary):
    """Of a column that corpusqa knows nothing about."""

    _MOST_CLOSED = 100  # With more values, as glosses have, it is as open-ended as lemmas are.

    def _would_be_known(self, value: str) -> bool:
        return len(self.labels) <= self._MOST_CLOSED and super()._would_be_known(value)


class LemmaVocabulary(LabelVocabulary):
    @cached_property
    def labels(self) -> list[str]:
        return []

    def _is_used(self, case: Case, value: str) -> bool:
        if _NO_VALUE.fullmatch(value) and any(map(str.isalpha, case.form)):
            return False  # Most corpora have the lemma "?", but not for a word.
        return value in self._topic().corpus.lexicon.columns["lemma"].values


class PosVocabulary(LabelVocabulary):
    @cached_property
    def allowed(self) -> list[str]:
        """With the tagset's other parts of speech, where the corpus writes them as the scheme does."""
        names = self._scheme.names
        return list(dict.fromkeys([*self.labels, *names])) if names.keys() & self.labels else self.labels

    @property
    def glosses(self) -> dict[str, str]:
        return self._scheme.names

    def _tagset_has(self, value: str) -> bool:
        return self._scheme.knows(value)

    def _tagset_rules_out(self, value: str) -> bool:
        return bool(self._scheme.tags)

    def _unknown(self, value: str) -> str:
        if self._scheme.tags:
            return f"{excerpt(value)} is a tag neither of the corpus nor of {self._scheme.title}."
        return super()._unknown(value)


class FunctionVocabulary(LabelVocabulary):
    @cached_property
    def _listed(self) -> RelationScheme:
        """A user's own list comes before that of the scheme that the corpus's functions fit."""
        own = self._inventory
        if own.functions and own is not shipped().get(own.name):
            return RelationScheme(own.name, own.title, own.functions)
        return self._topic().corpus.relation_scheme or UNKNOWN

    def _tagset_has(self, value: str) -> bool:
        return value in self._listed.functions

    def _tagset_rules_out(self, value: str) -> bool:
        return all(map(self._listed.knows, self.labels)) and not self._listed.knows(value)
