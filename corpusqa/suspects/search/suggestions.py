"""The value that a doubted word should probably have: the one with most support from all sources."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache, partial

from corpusqa.core.model import CHOICE
from corpusqa.suspects.model.choices import RIVAL, RIVAL_SHARE
from corpusqa.suspects.model.error_model import HERE, of_layer
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.labels import OTHER, features_in
from corpusqa.suspects.model.outside import Outside
from corpusqa.suspects.model.passage import apply_script
from corpusqa.suspects.search.conventions import Conventions

_SECOND_VOTE, _LEXICON_VOTE = 1.5, 1.0
_ENCODER_VOTE = 1.5  # As a multiple of its share. That of the other classifiers is 1.
_RIVAL_SHARE = 0.25  # Of the other values in a context. Below it, the commonest is only one of many.
_SETTLED = 10  # How many times as common as all others a form's lemma must be, to be beyond guessing.
_UNATTESTED = 0.2  # What is left of a vote for a lemma that the corpus does not have.
_features = lru_cache(10_000)(features_in)


class Suggester:
    def __init__(self, evidence: Evidence, layer: str, outside: Outside, conventions: Conventions) -> None:
        self.conventions = conventions
        self.evidence, self.passage, self.layer = evidence, evidence.passage, layer
        self.second, self.lexicon, encoder = outside
        self.of_encoder = list(of_layer(encoder.on(self.passage), layer).values()) if encoder else []
        labels = evidence.model.labels.get(layer)
        self.outputs = labels.outputs if labels else []
        self.opinions = list(of_layer(evidence.opinions, layer).values())
        self.seen = list(of_layer(evidence.seen, layer).values())
        # Not a method: the cycle would keep each chunk's evidence in memory.
        self._nearest = cache(partial(_nearest_features, evidence.model.feature_sets))

    def given(self, word: int) -> str:
        return str(self.passage.numbered_heads[word]) if self.layer == "head" else self.passage.column(self.layer)[word]

    def suggestion(self, word: int) -> str:
        """Empty, if no source has another value."""
        votes: defaultdict[str, float] = defaultdict(float)
        for value, weight in (*self._from_counts(word), *self._from_outside(word)):
            votes[value] += weight
        for value, weight in list(self._from_classifiers(word, list(votes))):
            votes[value] += weight
        given = self.given(word)
        if self.layer == "lemma" and self._has_stray_lemma(word):
            votes[self.passage.column("written")[word]] += 0
        possible = [value for value in votes if value and value not in (given, OTHER) and CHOICE not in value]
        chosen = max(possible, key=lambda value: (votes[value], value), default="")
        if chosen and self.layer == "morph":
            chosen = self.conventions.keeping_marks(given, chosen)
        return "" if chosen == given else chosen

    def _from_counts(self, word: int) -> Iterator[tuple[str, float]]:
        is_settled = self.layer == "lemma" and self._has_usual_lemma(word)
        for seen in self.seen:
            rivals, same, total = int(seen.rivals[word]), int(seen.same[word]), int(seen.total[word])
            # Without a classifier to judge, a value that is merely possible is no cause for doubt.
            needed = 0 if self.opinions else same
            if is_settled:
                needed = max(same, 1)
            if rivals > needed and rivals > _RIVAL_SHARE * (total - same):
                yield self._decoded(word, int(seen.rival[word])), rivals / (total + 3) / 2

    def _from_outside(self, word: int) -> Iterator[tuple[str, float]]:
        if self.second and (value := self.second.value(int(self.passage.positions[word]), self.layer)):
            yield value, _SECOND_VOTE
        if self.lexicon:
            for allowed in self.lexicon.values(int(self.passage.analyses[word]), self.layer):
                yield allowed, _LEXICON_VOTE

    def _from_classifiers(self, word: int, known: list[str]) -> Iterator[tuple[str, float]]:
        passage = self.passage
        for rival, share in self._rivals(word):
            if self.layer == "head":
                yield "0" if rival == word else self._numbered(word, rival), share
                continue
            feature, value = self.outputs[rival]
            if feature:  # One feature seldom changes alone, so look for a whole set that has it.
                fitting = _having(known, feature, value)
                for morph in fitting or [
                    self._nearest(passage.column("pos")[word], self.given(word), (feature, value))
                ]:
                    yield morph, share
            elif self.layer == "lemma" and value != OTHER:
                if self._has_usual_lemma(word):
                    continue
                form = passage.column("written")[word]
                lemma = apply_script(value, form, passage.corpus.lexicon.fold(form))
                yield lemma, share if lemma in self.evidence.model.lemmas else share * _UNATTESTED
            else:
                yield value, share

    def _rivals(self, word: int) -> Iterator[tuple[int, float]]:
        """What each classifier would rather have, with its vote: an output, or a head. A root is its own head."""
        for opinion in self.opinions:
            rival = int(opinion[word, RIVAL])
            if rival >= 0 and self.layer == "head":
                options = self.evidence.attachments()
                rival = int(options.to[options.rows[word] + rival])
            if rival >= 0:
                yield rival, float(opinion[word, RIVAL_SHARE])
        for opinion in self.of_encoder:
            if share := float(opinion[word, RIVAL_SHARE]):
                rival = int(opinion[word, RIVAL])
                yield word + rival if self.layer == "head" else rival, share * _ENCODER_VOTE

    def _has_usual_lemma(self, word: int) -> bool:
        """Then a guess from its ending is no match for the counts. It is the word's other labels that are odd."""
        seen = self.evidence.seen["lemma.form"]
        return bool(seen.same[word] >= _SETTLED * (seen.total[word] - seen.same[word] + 1))

    def _has_stray_lemma(self, word: int) -> bool:
        """Such as a tagger's stand-in for an unknown word. For want of a better one, the form is then suggested."""
        shares_a_letter = not set(self.given(word).lower()).isdisjoint(self.passage.column("form")[word])
        return bool(self.opinions) and not shares_a_letter and self.evidence.seen["lemma.form"].same[word] < _SETTLED

    def _decoded(self, word: int, code: int) -> str:
        if self.layer == "head":
            return self._numbered(word, word + code - HERE) if code else "0"
        return self.evidence.model.values[self.layer].get(code, "")

    def _numbered(self, word: int, head: int) -> str:
        """Nothing, if that head is in another sentence or would make a cycle."""
        passage, above = self.passage, head
        start, end = passage.starts[passage.sentence[word] :][:2].tolist()
        if not start <= head < end:
            return ""
        for _ in range(end - start):
            if above in (word, passage.size):
                break
            above = int(passage.heads[above])
        return "" if above == word else str(head - start + 1)


def _having(sets: list[str], feature: str, value: str) -> list[str]:
    return [morph for morph in sets if _features(morph).get(feature, "") == value]


def _nearest_features(by_pos: dict[str, list[str]], pos: str, given: str, wanted: tuple[str, str]) -> str:
    """Of the sets of features that have the wanted feature and value, the one that differs least from the given."""
    own = _features(given).items()
    return min(_having(by_pos.get(pos, []), *wanted), key=lambda morph: len(own ^ _features(morph).items()), default="")
