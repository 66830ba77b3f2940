"""What like suspects have in common, whatever their words: the same change in the same layer."""

from os.path import commonprefix
from typing import NamedTuple

from corpusqa.core.model import NO_FEATURES

_STEM = 2  # Letters that two lemmas must share for the rest to be endings.


class Pattern(NamedTuple):
    layer: str
    change: str  # As users read it.
    form: str = ""  # Where the change means nothing without the word.


def change_of(layer: str, given: str, suggested: str) -> str:
    """The part of two values that differs."""
    if layer == "morph":
        return _of_features(given, suggested)
    if layer == "lemma":
        return _of_lemmas(given, suggested)
    return f"{given} → {suggested}"


def _of_features(given: str, suggested: str) -> str:
    old, new = ([item for item in value.split("|") if item != NO_FEATURES] for value in (given, suggested))
    removed = "|".join(item for item in old if item not in new)
    added = "|".join(item for item in new if item not in old)
    if removed and added:
        return f"{removed} → {added}"
    if removed or added:
        return f"remove {removed}" if removed else f"add {added}"
    return f"{given} → {suggested}"


def _of_lemmas(given: str, suggested: str) -> str:
    if given.lower() == suggested.lower():
        return "fewer capitals" if given < suggested else "more capitals"
    for longer, shorter, verb in ((given, suggested, "remove"), (suggested, given, "add")):
        opening = longer.removesuffix(shorter)
        if opening != longer and not opening[-1].isalnum():
            return f"{verb} the part that ends in “{opening[-1]}”"
    stem = len(commonprefix([given, suggested]))
    if stem < _STEM:
        return f"{given} → {suggested}"
    old, new = given[stem:], suggested[stem:]
    if old and new:
        return f"-{old} → -{new}"
    return f"remove the ending -{old}" if old else f"add the ending -{new}"
