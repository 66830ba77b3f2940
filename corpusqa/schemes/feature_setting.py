"""Changes one feature of a word's morphology, and leaves the others as they are."""

import re

from corpusqa.core.model import CHOICE, NO_FEATURES, choices
from corpusqa.schemes.scheme import Scheme

_BETWEEN_BARE_FEATURES = r"([ |._,])"


def with_feature(scheme: Scheme, morph: str, name: str, value: str, *, named: bool) -> str | None:
    """NO_FEATURES takes the feature away. None if the tagset does not say how the result is written.

    `named` says whether the corpus writes Number=Plur, and not a bare P, which a word without features cannot show.
    """
    readings = choices(morph) or (NO_FEATURES,)
    if "=" in morph or name not in scheme.features or (named and readings == (NO_FEATURES,)):
        changed = CHOICE.join(_with_named(reading, name, value) for reading in readings)
    else:
        changed = CHOICE.join(_with_bare(reading, scheme.features[name], value) for reading in readings)
    wanted = scheme.all_features(morph) | {name: tuple(value.split(","))}
    if value == NO_FEATURES:
        del wanted[name]
    return changed if scheme.all_features(changed) == wanted else None


def _with_named(reading: str, name: str, value: str) -> str:
    items = [item for item in re.split("[| ]", reading) if item != NO_FEATURES and not item.startswith(f"{name}=")]
    if value != NO_FEATURES:
        items.append(f"{name}={value}")
    return "|".join(items) or NO_FEATURES


def _with_bare(reading: str, pattern: str, value: str) -> str:
    """In 3S, the number is only the part that the pattern puts in brackets."""
    pieces = re.split(_BETWEEN_BARE_FEATURES, reading)
    for at in range(0, len(pieces), 2):
        if not (found := re.fullmatch(pattern, pieces[at])):
            continue
        start, end = found.span(found.lastindex or 0)
        pieces[at] = pieces[at][:start] + ("" if value == NO_FEATURES else value) + pieces[at][end:]
        if not pieces[at]:  # One of its separators goes with it.
            del pieces[max(at - 1, 0) : max(at + 1, 2)]
        break
    return "".join(pieces) or NO_FEATURES
