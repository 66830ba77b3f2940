"""Whether two annotations use the same terms, so that their values can be set against each other."""

import re
from collections import Counter

import numpy as np

from corpusqa.core.model import Column, Ints, choices
from corpusqa.schemes.scheme import Scheme

FITTING = 0.9  # The share of one side's tags that the other must know, for the two to share a tagset.


def codes_in(column: Column[str], values: list[str]) -> Ints:
    """Each row's place in `values`, or -1."""
    places = {value: at for at, value in enumerate(values)}
    return column.numbers(lambda value: places.get(value, -1))


def feature_items(morph: str) -> list[str]:
    return [item for item in re.split(r"[|;\s_]+" if "=" not in morph else r"[|\s]+", morph) if item.strip("_‖")]


def shares_tags(tags: Column[str], theirs: Column[str], scheme: Scheme) -> bool:
    """Whether nearly all of `tags` are among `theirs`, or in their scheme."""
    known = {tag for value in theirs.values for tag in choices(value)}
    fitting = tags.where(lambda tag: tag and (tag in known or scheme.knows(tag)))
    return bool(fitting.any() and fitting.sum() >= FITTING * tags.where(bool).sum())


def shares_features(morph: Column[str], theirs: Column[str]) -> bool:
    """Whether most of the features in `morph` are written as some of `theirs` are."""
    known = {item for value in theirs.values for item in feature_items(value)}
    uses = Counter[bool]()
    for value, rows in morph.totals(np.ones(len(morph), np.int32)).items():
        for item in feature_items(value):
            uses[item in known] += rows
    return uses[True] > uses[False]
