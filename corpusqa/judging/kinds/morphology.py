"""A word's whole morphology, and one feature of it."""

import re
from collections import Counter
from functools import cached_property
from unicodedata import normalize

from corpusqa.core.model import NO_FEATURES, choices
from corpusqa.formats.values import excerpt, features
from corpusqa.judging.concepts import FEATURE, Case
from corpusqa.judging.kinds.label_vocabulary import IF_MEANT, LabelVocabulary
from corpusqa.judging.kinds.labels import ColumnKind
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError
from corpusqa.store.corpus.file import CorpusFile


class MorphVocabulary(LabelVocabulary):
    def _is_one_value(self, text: str) -> bool:
        return "=" in text

    def tidied(self, value: str) -> str:
        return super().tidied(features(normalize("NFC", value.strip())))

    def _check_value(self, case: Case, value: str, blind: bool) -> None:
        if (twice := _named_twice(value)) and not self._is_used(case, value):
            hint = f"Keep one, or give both values as in {twice}=A,B. {IF_MEANT}"
            raise DoubtfulValueError(f"{excerpt(value)} has the feature {excerpt(twice)} twice.", hint)
        super()._check_value(case, value, blind)
        if not blind:  # A blind judge gives the whole value, and the message would show the corpus's.
            self._check_whole(case, value)

    def _check_whole(self, case: Case, value: str) -> None:
        """Typing only the feature that is wrong would delete the others."""
        meant = completed(case.offered[0], value)
        if meant and (case.analysis.get("pos", ""), value) not in self._readings:
            raise DoubtfulValueError(
                f"{excerpt(value)} would take all the other features from '{case.form}'.",
                f"Write them all, as in {meant}. {IF_MEANT}",
                meant=meant,
            )

    def _unknown(self, value: str) -> str:
        strange = next(item for item in _items(value) or [value] if not self._spelt_feature(item))
        return f"No word of the corpus has the feature {excerpt(strange)}."

    def _tagset_rules_out(self, value: str) -> bool:
        is_named = all("=" in label or label == NO_FEATURES for label in self.labels)
        return bool(self._inventory.feature_values) and is_named and not all(map(self._spelt_feature, _items(value)))

    @cached_property
    def _features(self) -> dict[str, str]:
        """The single features of the tagset and the corpus, by their folded spelling."""
        listed = self._inventory.feature_values.items()
        known = [f"{name}={value}" for name, values in listed for value in values.split()]
        known += [item for label in self.labels for item in _items(label)]
        return {item.casefold(): item for item in [*known, NO_FEATURES]}

    def _spelt_feature(self, item: str) -> str | None:
        name, equals, values = item.partition("=")
        if not equals or "," not in values:
            return self._features.get(item.casefold()) or (item if self._is_tagsets(item) else None)
        options = [self._features.get(f"{name}={value}".casefold()) for value in values.split(",")]
        return item if all(options) else self._features.get(item.casefold())

    def _is_tagsets(self, item: str) -> bool:
        """A bare feature, such as IMPF."""
        return any(re.fullmatch(pattern, item) for pattern in self._scheme.features.values())

    def _spelt_by_tagset(self, value: str) -> str | None:
        """A set that no word has is still allowed, if each of its features is known."""
        pieces = re.split(r"([| ]+)", value)
        items = [self._spelt_feature(item) for item in pieces[::2]]
        if not all(items):
            return None
        pieces[::2] = list(filter(None, items))
        return features("".join(pieces))

    @cached_property
    def _readings(self) -> set[tuple[str, str]]:
        columns = self._topic().corpus.lexicon.columns
        pairs = set(zip(columns["pos"].tolist(), columns["morph"].tolist(), strict=True))
        return {(pos, option) for pos, morph in pairs for option in choices(morph)}


class FeatureVocabulary(LabelVocabulary):
    def _tagset_has(self, value: str) -> bool:
        feature = self.layer.removeprefix(FEATURE)
        listed = [NO_FEATURES, *self._inventory.feature_values.get(feature, "").split()]
        return value in listed or self._scheme.all_features(value).get(feature) == (value,)

    def _tagset_rules_out(self, value: str) -> bool:
        return self.layer.removeprefix(FEATURE) in (*self._inventory.feature_values, *self._inventory.features)


class Morphology(ColumnKind):
    name = "morph"
    script = "review_morphology.js"
    vocabulary_type = MorphVocabulary
    label_type = "tags"
    is_fixed_by_form = True


class SingleFeature(ColumnKind):
    name = "feature"
    vocabulary_type = FeatureVocabulary
    label_type = "tags"
    is_fixed_by_form = True

    @classmethod
    def layers_in(cls, corpus: CorpusFile) -> list[str]:
        return list(corpus.scheme.feature_names(corpus.lexicon.columns["morph"].values))

    @classmethod
    def layer_named(cls, corpus: CorpusFile, typed: str) -> str | None:
        wanted = typed.lower().removeprefix(FEATURE).removeprefix("feats.")
        return next((FEATURE + feature for feature in cls.layers_in(corpus) if feature.lower() == wanted), None)

    @property
    def column(self) -> str:
        return "morph"

    @property
    def feature(self) -> str:
        return self.layer.removeprefix(FEATURE)


def completed(old: str, new: str) -> str:
    """If `new` changes some of the named features of `old` and lacks the rest, it with those. Otherwise empty."""
    before, after = (dict(item.partition("=")[::2] for item in text.split("|")) for text in (old, new))
    is_partial = all(after.values()) and after.keys() < before.keys() and not after.items() <= before.items()
    return "|".join(map("=".join, (before | after).items())) if is_partial else ""


def _named_twice(morph: str) -> str:
    names = Counter(item.partition("=")[0] for item in _items(morph) if "=" in item)
    return next((name for name, times in names.items() if times > 1), "")


def _items(morph: str) -> list[str]:
    return list(filter(None, re.split(r"[| ]+", morph)))
