"""What differs between two annotations of the same words."""

from collections.abc import Iterator, Sequence

import numpy as np

from corpusqa.align.words import ROOT, ChunkWords
from corpusqa.compare.columns import code_pairs
from corpusqa.compare.dependencies.metrics import Pairing
from corpusqa.compare.differences import Cases
from corpusqa.core.model import Column, Ints, ranges, starts_of

_WORDS_SHOWN = 8


def features_of(morph: str) -> list[str]:
    """Features by position mean nothing apart, so they stay whole."""
    return morph.split("|") if "=" in morph else [morph] if morph else []


def expanded(lists: Sequence[Sequence[int]], codes: Ints) -> tuple[Ints, Ints]:
    """One row for each item in each code's list: the row of the code, and the item."""
    sizes = np.array([len(listed) for listed in lists], np.int64)
    items = np.array([item for listed in lists for item in listed], np.int64)
    return np.repeat(np.arange(len(codes)), sizes[codes]), items[ranges(starts_of(sizes)[codes], sizes[codes])]


def morph_pairs(pairing: Pairing, words: Ints, layer: str = "morph") -> tuple[list[tuple[list[str], list[str]]], Ints]:
    """The distinct pairs of gold and system features among some aligned words, and each word's pair."""
    ours, theirs = pairing.layer(layer)
    pairs = code_pairs(ours.codes[words], theirs.codes[pairing.partners[words]])
    features = list(map(features_of, ours.values))
    return [(features[a], features[b]) for a, b in pairs.values], pairs.codes


def disagreements(pairing: Pairing, layers: Sequence[str], between_releases: bool) -> list[Cases]:
    """A value where the gold standard has none is no error, but between releases it is a change."""
    return [_division(pairing), *(_cases(pairing, layer, between_releases) for layer in layers)]


def _cases(pairing: Pairing, layer: str, between_releases: bool) -> Cases:
    if layer == "head":
        words = np.flatnonzero(pairing.aligned & pairing.attached[0] & ~pairing.right["UAS"])
        return _wrong_heads(pairing, words)
    right = pairing.right["Lemmas"] if layer == "lemma" and not between_releases else pairing.same(layer)
    if layer == "function" and pairing.has("head") and not between_releases:
        right = right | ~pairing.attached[0]
    words = np.flatnonzero(pairing.aligned & ~right)
    if layer in ("morph", "misc"):
        return _wrong_features(pairing, words, layer)
    ours, theirs = pairing.layer(layer)
    return Cases.of_words(layer, (ours.take(words), theirs.take(pairing.partners[words])), words)


def _wrong_heads(pairing: Pairing, words: Ints) -> Cases:
    """Grouped as linguists speak of them: "obl of VERB" for "nmod of NOUN"."""

    def attachments(side: int, of: ChunkWords, rows: Ints) -> Column[str]:
        relations, tags, heads = pairing.layer("relation")[side], pairing.tags[side], of.heads[rows]
        names = ["nothing", "", *(tag or "a word" for tag in tags.values)]
        codes = np.where(heads >= 0, tags.codes[np.maximum(heads, 0)] + 2, heads == ROOT)
        pairs = code_pairs(relations.codes[rows], codes).map(lambda pair: (relations.values[pair[0]], names[pair[1]]))
        return pairs.map(lambda pair: f"{pair[0] or 'dependent'} of {pair[1]}" if pair[1] else pair[0] or "root")

    ours, theirs = attachments(0, pairing.gold, words), attachments(1, pairing.system, pairing.partners[words])
    names = Column.concat([ours, theirs])
    alike = np.equal(*names.codes.reshape(2, -1))
    others = [name.replace(" of ", " of another ").replace("another a ", "another ") for name in theirs.values]
    theirs = Column(theirs.values + others, theirs.codes + alike * len(others))
    return Cases.of_words("head", (ours, theirs), words)


def _wrong_features(pairing: Pairing, words: Ints, layer: str) -> Cases:
    pairs, codes = morph_pairs(pairing, words, layer)
    changes: dict[tuple[str, str], int] = {}
    lists = [[changes.setdefault(change, len(changes)) for change in feature_changes(*pair)] for pair in pairs]
    rows, items = expanded(lists, codes)
    ours, theirs = (Column.of(change[side] for change in changes).take(items) for side in (0, 1))
    return Cases.of_words(layer, (ours, theirs), words[rows])


def feature_changes(ours: list[str], theirs: list[str]) -> Iterator[tuple[str, str]]:
    old, new = ({item.rpartition("=")[0]: item for item in side} for side in (ours, theirs))
    return ((old.get(name, ""), new.get(name, "")) for name in old | new if old.get(name) != new.get(name))


def _division(pairing: Pairing) -> Cases:
    """The stretches between aligned words, where the two sides have different words."""
    gold, system = pairing.gold, pairing.system
    ours = np.concatenate([[-1], np.flatnonzero(pairing.aligned), [len(gold)]])
    theirs = np.concatenate([[-1], pairing.partners[pairing.aligned], [len(system)]])
    gaps = np.flatnonzero((np.diff(ours) > 1) | (np.diff(theirs) > 1))
    # Text that the system lacks is no difference in how it is divided.
    gaps = gaps[~np.append(pairing.missing[gold.sentence_of_word], False)[ours[gaps] + 1]]

    def spelled(words: ChunkWords, bounds: Ints) -> Column[str]:
        spans = zip((bounds[gaps] + 1).tolist(), bounds[gaps + 1].tolist(), strict=True)
        return Column.of(_shortened(words.forms.take(slice(start, end))) for start, end in spans)

    # Words that only the system has are shown at the nearest gold word of their sentence.
    homes = pairing.homes[np.minimum(theirs[gaps] + 1, len(system) - 1)]
    starts = np.where(np.diff(ours)[gaps] > 1, ours[gaps] + 1, np.minimum(ours[gaps] + 1, gold.starts[homes + 1] - 1))
    values = spelled(gold, ours), spelled(system, theirs)
    return Cases("words", values, starts=starts, ends=np.maximum(ours[gaps + 1], starts + 1))


def _shortened(forms: Column[str]) -> str:
    text = " ".join(forms.take(slice(_WORDS_SHOWN)).tolist())
    return f"{text} …" if len(forms) > _WORDS_SHOWN else text
