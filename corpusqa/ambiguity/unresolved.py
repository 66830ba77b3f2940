"""Choices that the annotation left open."""

from collections import Counter
from typing import Any

import numpy as np

from corpusqa.model import CHOICE, Ints, Mask, choices
from corpusqa.store.corpus_file import CorpusFile


def unresolved(corpus: CorpusFile, counts: Ints, words: Mask | None) -> dict[str, Any]:
    """Words with several readings, with a portmanteau such as PS/MQP, and with several functions."""
    lexicon, scheme = corpus.lexicon, corpus.scheme
    several = np.bincount(lexicon.readings.analysis, minlength=len(lexicon)) > 1
    tags, morph = lexicon.columns["tag"], lexicon.columns["morph"]
    in_tag = tags.map(lambda tag: tag if CHOICE not in tag and len(scheme.options("tag", tag)) > 1 else "")
    in_morph = morph.map(lambda value: frozenset(item for each in choices(value) for item in scheme.portmanteaus(each)))
    portmanteaus = Counter(in_tag.totals(counts))
    for items, count in in_morph.totals(counts).items():
        portmanteaus.update(dict.fromkeys(sorted(items), count))
    del portmanteaus[""]
    joined = in_tag.where(bool) | in_morph.where(bool)
    functions = 0
    for chunk in corpus.chunks() if "function" in corpus.word_columns else ():
        open = chunk.layer("function").where(lambda value: CHOICE in value)
        functions += int(open[slice(None) if words is None else words[chunk.first_word :][: len(open)]].sum())
    return {
        "words": int(counts[several | joined].sum()),
        "several_readings": int(counts[several].sum()),
        "portmanteau": int(counts[joined].sum()),
        "several_functions": functions,
        "portmanteaus": dict(portmanteaus.most_common()),
    }
