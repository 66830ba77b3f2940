"""Single features, such as Tense, in a word's morphology."""

import re
from collections.abc import Mapping

from corpusqa.core.model import NO_FEATURES

Features = dict[str, tuple[str, ...]]  # For each name, its value, or several where the choice is open.


def features_of(reading: str, patterns: Mapping[str, str]) -> Features:
    """Those of one reading. `Name=Value` names itself; a bare tag gets the name of each pattern that matches it."""
    if "=" in reading:
        named = (item.partition("=") for item in re.split(r"[| ]", reading))
        # In UD, Case=Acc,Dat means that the annotation could not decide.
        return {name: tuple(value.split(",")) for name, _, value in named if name and value}
    found: Features = {}
    if reading != NO_FEATURES:
        for item in re.split(r"[ |._,]", reading):
            for name, pattern in patterns.items():
                if name not in found and (match := re.fullmatch(pattern, item)):
                    found[name] = (next(filter(None, match.groups()), item),)
    return found
