"""Scores the tags, lemmas and dependencies of one corpus against another's."""

from hashlib import blake2b

import numpy as np

from corpusqa.ambiguity.tables import LayerAmbiguity
from corpusqa.compare.alignment import align
from corpusqa.compare.changes import differences, expanded, features_of, morph_pairs
from corpusqa.compare.metrics import Pairing
from corpusqa.compare.releases import Releases
from corpusqa.compare.scores import Figure, Items, Scores, commonest_first, tally
from corpusqa.compare.words import UNATTACHED, Named, Words, place_of
from corpusqa.errors import CorpusqaError
from corpusqa.figures import layer_name, plural
from corpusqa.formats.values import excerpt
from corpusqa.model import Column, Ints, Kind, Mask
from corpusqa.store.lexicon import Lexicon

_LAYERS = ("pos", "tag", "lemma", "morph", "head", "function")
# The metrics that are split by ambiguity, and the layer in which a form must be ambiguous.
_SPLIT = {"UPOS": "pos", "XPOS": "tag", "Lemmas": "lemma", "AllFeats": "morph", "UAS": "pos", "LAS": "pos"}
_GROUPS = ("ambiguous", "unambiguous", "unseen", "proper_noun", "punctuation")


class GoldStandard:
    """`lexicon` is the corpus in which a form must be ambiguous, such as a tagger's training data."""

    def __init__(self, gold: Named, lexicon: Named | None = None, releases: bool = False) -> None:
        self.gold, self.lexicon, self.releases = gold, lexicon, releases
        self._words = {as_written: Words.of(gold.file, as_written) for as_written in (False, True)}
        self._groups: dict[str, Ints] = {}

    def score(self, system: Named) -> Scores:
        as_written = all(file.format.startswith("conll") for side in (self.gold, system) for file in side.file.files)
        ours, theirs = self._words[as_written], Words.of(system.file, as_written)
        settings = {"task": "conll-2018", "columns": "as-written" if as_written else "by-scheme"}
        settings |= {"gold": self.gold.file.version[:12], "sentences": "all"}
        settings |= {"lexicon": self.lexicon.file.version[:12]} if self.lexicon else {}
        if self.releases or ours.tokens.text != theirs.tokens.text:
            return self._between_releases(ours, theirs, system, settings)
        firsts = theirs.tokens.offsets[theirs.token_of_word]
        pairing = Pairing(
            ours, theirs, align(ours, theirs), np.searchsorted(ours.sentence_offsets, firsts, "right") - 1
        )
        return self._scores(pairing, system, settings, pairing.division_counts(), [])

    def _between_releases(self, old: Words, new: Words, system: Named, settings: dict[str, str]) -> Scores:
        names, releases = (self.gold.name, system.name), Releases(old, new)
        if not self.releases:
            _check_related(old, new, releases, names)
        releases.find_edited()
        if not releases.partners:
            raise CorpusqaError(f"{names[0]} and {names[1]} have no sentence in common.", "Check the files' names.")
        ours, theirs, partners = releases.aligned()
        settings["sentences"] = "shared-" + blake2b(ours.sentences.astype("<i8").tobytes(), digest_size=4).hexdigest()
        pairing = Pairing(ours, theirs, partners, theirs.sentence_of_word)
        others = [name for name in self.gold.file.layers if name not in _LAYERS and name in system.file.layers]
        scores = self._scores(pairing, system, settings, {}, ["form", *others])
        scores.facts["releases"] = {"revised": _revised(pairing, ["form", *_LAYERS, *others])} | releases.to_dict()
        if not self.releases:
            scores.notes.append(
                f"The texts differ, so {names[0]} and {names[1]} were compared as two releases: the figures cover the "
                f"{plural(len(ours.sentences), 'sentence')} that they share, of {len(old.sentences):,} in {names[0]}."
            )
        return scores

    def _scores(
        self, pairing: Pairing, system: Named, settings: dict[str, str], counts: dict[str, Ints], more: list[str]
    ) -> Scores:
        unannotated = pairing.unannotated()
        layers = [name for name in _LAYERS if pairing.has(name) and not (name == "tag" and "XPOS" in unannotated)]
        lacking = [name for name in layers if not pairing.has(name, side=1)]
        notes = [f"{system.name} has no {layer_name(name)}, which counts against it." for name in lacking]
        for name in _LAYERS:
            if pairing.has(name, side=1) and not pairing.has(name):
                counted = " It still counts in AllTags." * (name in ("pos", "tag", "morph"))
                notes.append(
                    f"{self.gold.name} has no {layer_name(name)} to compare that of {system.name} with.{counted}"
                )
        if "head" in layers and (loose := int(np.count_nonzero(~pairing.attached[0]))):
            notes.append(f"{plural(loose, 'word')} of {self.gold.name} have no head: attachment scores leave them out.")
        if self.gold.file.nodes and system.file.nodes:
            notes.append("Constituents are not compared here. `corpusqa brackets` scores them.")
        compared = [name for name in layers if name not in lacking]
        return Scores(
            system.name,
            self.gold.name,
            settings,
            counts | pairing.word_counts(),
            labels={name: table for name in compared if (table := _by_label(pairing, name))},
            parts={name: self._by_ambiguity(pairing, name) for name in _SPLIT if name not in unannotated},
            differences=differences(pairing, compared + more, between_releases=bool(more)),
            unannotated=unannotated,
            notes=notes,
        )

    def _by_ambiguity(self, pairing: Pairing, metric: str) -> dict[str, Figure]:
        """The share of the gold words of each kind that the system got right."""
        layer, file = _SPLIT[metric], self.gold.file
        if layer not in self._groups:
            self._groups[layer] = _groups(file.lexicon, self.lexicon.file.lexicon if self.lexicon else None, layer)
        groups = self._groups[layer][file.analyses[pairing.gold.rows]]
        scored = pairing.attached[0] if metric in ("UAS", "LAS") else None
        sentences, right = pairing.gold.sentence_of_word, pairing.right[metric]
        found: dict[str, Figure] = {}
        for names, codes in ((("without_punctuation", "punctuation"), groups == len(_GROUPS) - 1), (_GROUPS, groups)):
            every = Items(sentences, codes, scored)
            found |= tally(names, pairing.size, Items(sentences, codes, right), every, every)
        return {name: found[name] for name in ("without_punctuation", *_GROUPS) if name in found}


def _revised(pairing: Pairing, layers: list[str]) -> int:
    """The sentences that differ in their words, or in a layer that both releases have."""
    old, new = pairing.gold, pairing.system
    loose = (old.heads == UNATTACHED) & (new.heads[pairing.partners] == UNATTACHED)
    shared = [name for name in layers if pairing.has(name) and pairing.has(name, side=1)]
    same = [pairing.right["UAS"] | loose if name == "head" else pairing.same(name) for name in shared]
    untouched = np.logical_and.reduceat(np.all(same, axis=0), old.starts[:-1])
    return int(np.count_nonzero(~untouched | (np.diff(old.starts) != np.diff(new.starts))))


def _groups(lexicon: Lexicon, source: Lexicon | None, layer: str) -> Ints:
    """For each analysis, its place in `_GROUPS`."""
    known = source or lexicon
    ambiguous = LayerAmbiguity.of(known, known.counts, layer).analyses
    if layer == "tag":  # The table counts a tag as ambiguous only within one part of speech.
        ambiguous = ambiguous | LayerAmbiguity.of(known, known.counts, "pos").analyses
    seen = np.ones(len(lexicon), np.bool_)
    if source:
        seen = lexicon.folded.where(set(source.folded.values).__contains__)
        ambiguous = lexicon.folded.where(set(source.folded.take(ambiguous).tolist()).__contains__)
    kinds = [lexicon.kinds == Kind.PUNCTUATION, lexicon.kinds == Kind.PROPER, ~seen, ambiguous]
    return np.select(kinds, [4, 3, 2, 0], 1).astype(np.int8)


def _by_label(pairing: Pairing, layer: str) -> dict[str, Figure]:
    """Precision and recall. A relation is right only with the right head, as in LAS."""
    if layer in ("lemma", "head"):
        return {}
    if layer == "morph":
        return _by_feature(pairing)
    parsed = layer == "function" and pairing.has("head")
    ours, theirs = pairing.layer("relation" if parsed else layer)
    right = pairing.right["LAS"] if parsed else pairing.same(layer)
    scored: tuple[Mask | None, Mask | None] = pairing.attached if parsed else (None, None)
    sentences = pairing.gold.sentence_of_word
    gold, system = Items(sentences, ours.codes, scored[0]), Items(pairing.homes, theirs.codes, scored[1])
    return _table(ours.values, pairing.size, Items(sentences, ours.codes, right), gold, system)


def _by_feature(pairing: Pairing) -> dict[str, Figure]:
    ours, theirs = pairing.layer("morph")
    index = {name: at for at, name in enumerate(dict.fromkeys(f for each in ours.values for f in features_of(each)))}
    lists = [[index[feature] for feature in features_of(each)] for each in ours.values]
    words = np.flatnonzero(pairing.aligned)
    pairs, codes = morph_pairs(pairing, words)
    shared = [[index[feature] for feature in gold if feature in system] for gold, system in pairs]
    sentences, items = pairing.gold.sentence_of_word, []
    for homes, (rows, features) in (
        (sentences[words], expanded(shared, codes)),
        (sentences, expanded(lists, ours.codes)),
        (pairing.homes, expanded(lists, theirs.codes)),
    ):
        items.append(Items(homes[rows], features))
    return _table(list(index), pairing.size, *items)


def _table(labels: list[str], sentences: int, *items: Items) -> dict[str, Figure]:
    table = tally(labels, sentences, *items)
    table.pop("", None)
    return commonest_first(table)


def _check_related(old: Words, new: Words, releases: Releases, names: tuple[str, str]) -> None:
    """Refuse what looks more like the wrong file, or one cut short, than like another release."""
    cut_short = old.tokens.text.startswith(new.tokens.text)
    if not cut_short and releases.same * 2 >= min(len(old.sentences), len(new.sentences)):
        return
    pairs = enumerate(zip(old.tokens.text, new.tokens.text, strict=False))
    at = next((at for at, (a, b) in pairs if a != b), min(len(old.tokens.text), len(new.tokens.text)))
    ours, theirs = (_reading_at(side, at) for side in (old, new))
    cause = f"{names[1]} stops early" if cut_short else f"they share {plural(releases.same, 'sentence')}"
    raise CorpusqaError(
        f"{names[0]} and {names[1]} do not pair up: {cause}. Their texts part where {ours}, but {theirs}.",
        "A system's output must have the gold standard's whole text, however it is tokenised. "
        "To compare only the sentences that they share, add --releases.",
    )


def _reading_at(words: Words, character: int) -> str:
    word = int(words.tokens.words[np.searchsorted(words.tokens.offsets, character, side="right") - 1])
    file, line = place_of(words.corpus, min(word, len(words) - 1))
    forms: Column[str] = words.forms.take(slice(word, word + 6))
    return f"{file}:{line} " + (f"has {excerpt(' '.join(forms.tolist()))}" if len(forms) else "is the last word")
