"""Chooses the shipped packs that fit a corpus."""

from collections.abc import Callable, Mapping

import numpy as np

from corpusqa.core.model import starts_of
from corpusqa.schemes.relations import UNKNOWN, relation_schemes
from corpusqa.schemes.scheme import shipped
from corpusqa.store.corpus.file import CorpusFile

# Output with many invented labels, or a file of a few words, is not recognised as UD, and needs the check most.
_MOSTLY = 0.75
_FEW_MISFITS = 3
_NEARLY_ALL = 0.95
_OF_PARSERS = ("conllu", "json", "jsonl")  # In these formats, a sentence is meant to be one tree.


def packs_for(corpus: CorpusFile) -> set[str]:
    has_relations = _has_ud_relations(corpus)
    has_tags = _has_ud_tags(corpus, with_relations=has_relations)
    has_heads = "head" in corpus.layers
    fitting = {
        "dependencies": has_heads,
        "one-tree": has_heads and (has_relations or _has_whole_trees(corpus)),
        "constituents": corpus.nodes > 0,
        "ud-tags": has_tags,
        "ud-relations": has_relations,
        "ud-tags-and-relations": has_tags and has_relations,
    }
    return {pack for pack, fits in fitting.items() if fits}


def _mostly(counts: Mapping[str, int], fits: Callable[[str], bool]) -> bool:
    total = sum(words for label, words in counts.items() if label)
    fitting = sum(words for label, words in counts.items() if fits(label))
    return fitting > 0 and fitting >= min(_MOSTLY * total, max(total - _FEW_MISFITS, total / 2))


def _has_ud_relations(corpus: CorpusFile) -> bool:
    ud = relation_schemes()["ud"]
    if "head" not in corpus.layers or corpus.relation_scheme is not UNKNOWN:
        return "head" in corpus.layers and corpus.relation_scheme is ud
    return _mostly(corpus.function_counts.as_written, ud.knows)


def _has_ud_tags(corpus: CorpusFile, with_relations: bool) -> bool:
    ud, counts = shipped()["ud"], corpus.lexicon.columns["pos"].totals(corpus.lexicon.counts)
    if corpus.scheme.name != "ud" and (corpus.scheme.is_users or corpus.scheme.name in shipped()):
        return False
    # UD 1 has CONJ, and ELTeC has ADP+DET. Neither is a slip.
    is_other_dialect = any(ud.knows(tag) and tag not in ud.names for tag in counts)
    return _mostly(counts, ud.names.__contains__) and (with_relations or not is_other_dialect)


def _has_whole_trees(corpus: CorpusFile) -> bool:
    """Prague's scheme hangs several words on the root, and in PROIEL's a head may be an empty node."""
    if corpus.relation_scheme in relation_schemes().values():
        return True
    if not corpus.scheme.syntax and all(file.format in _OF_PARSERS for file in corpus.files):
        return True
    chunk = corpus.chunk(corpus.chunks_with("head")[0])
    starts = starts_of(chunk.column("sentences", "length"))[:-1]
    tops = np.add.reduceat((chunk.column("words", "head") <= 0).astype(np.int32), starts)
    return bool(np.mean(tops == 1) >= _NEARLY_ALL)
