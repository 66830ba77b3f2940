"""A tagset scheme: what is a main class, a proper noun, punctuation and an open choice."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import Any

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.model import CHOICE, NO_FEATURES, choices
from corpusqa.schemes.features import Features, features_of

_PATTERNS = ("tags", "subclass", "proper", "proper_morph", "punctuation", "tag_choice")
RECOGNISED = 0.9  # The share of tagged words that a scheme must know.
_MOST_CHOICES = 64


@dataclass(frozen=True)
class Scheme:
    """docs/tagsets.md explains each field."""

    name: str
    title: str = ""
    tags: str = ""
    subclass: str = ""
    morph_in_tag: bool = False
    proper: str = ""
    proper_morph: str = ""
    punctuation: str = ""
    tag_choice: str = ""
    morph_choice: str = ""
    names: dict[str, str] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)
    functions: list[str] = field(default_factory=list)
    feature_values: dict[str, str] = field(default_factory=dict)
    syntax: dict[str, Any] = field(default_factory=dict)  # Read and checked by query/rules.py.
    classes: dict[str, str] = field(default_factory=dict)
    is_users: bool = False  # Even if it has the name and title of a shipped one.

    def knows(self, tag: str) -> bool:
        return _matches(self.tags, tag) or _matches(self.punctuation, tag)

    def is_proper(self, tag: str) -> bool:
        return _matches(self.proper, tag)

    def is_punctuation(self, tag: str) -> bool:
        return _matches(self.punctuation, tag)

    def main_class(self, tag: str) -> str:
        return (re.sub(self.subclass, "", tag) if self.subclass else "") or tag

    def features_in(self, tag: str) -> str:
        rest = tag.removeprefix(self.main_class(tag)).strip("|.()^")
        if indexed := re.fullmatch(r"((?:-[A-Z+]+)*)-\d+", rest):  # An index only ties the word to another.
            rest = indexed[1]
        # The hyphen before a case, as in NS-D, is dropped. In a positional tag it holds a place, and stays.
        return rest[1:] if re.match(r"-[A-Z][A-Z+]*(-|$)", rest) else rest

    def options(self, layer: str, value: str) -> tuple[str, ...]:
        """The values that a word is offered: one, or several where a choice was left open."""
        found = choices(value)
        if layer in ("pos", "tag") and self.tag_choice:
            found = tuple(part for tag in found for part in re.split(self.tag_choice, tag) if part) or found
        elif layer == "morph" and self.morph_choice:
            found = tuple(part for morph in found for part in self._spell_out(morph))
        return tuple(dict.fromkeys(found))

    def all_features(self, morph: str) -> Features:
        """Every feature of any reading. NO_FEATURES is among a feature's values where some reading lacks it."""
        readings = [features_of(reading, self.features) for reading in self.options("morph", morph)]
        return {
            name: tuple(dict.fromkeys(value for reading in readings for value in reading.get(name, (NO_FEATURES,))))
            for name in dict.fromkeys(name for reading in readings for name in reading)
        }

    def feature(self, name: str, morph: str) -> str:
        """One feature as a layer's value: NO_FEATURES if the word lacks it, and "" if it has no morphology."""
        return CHOICE.join(self.all_features(morph).get(name, (NO_FEATURES,))) if morph else ""

    def feature_names(self, morphs: Iterable[str]) -> list[str]:
        return sorted({name for morph in morphs for name in self.all_features(morph)})

    def portmanteaus(self, morph: str) -> list[str]:
        """The features of one reading that join undecided values, such as PS/MQP."""
        return [item for item in _items(morph) if len(self._alternatives(item)) > 1]

    def _spell_out(self, morph: str) -> list[str]:
        if not any(mark in morph for mark in self.morph_choice):
            return [morph]
        return list(map("".join, islice(product(*map(self._alternatives, _items(morph))), _MOST_CHOICES)))

    def _alternatives(self, item: str) -> list[str]:
        if "=" in item or not self.morph_choice:
            return [item]
        parts = re.split(f"[{re.escape(self.morph_choice)}]", item)
        if not all(parts):
            return [item]
        # PALAVRAS writes person and number once: 1/3S is 1S or 3S, and 3S/P is 3S or 3P.
        if short := re.fullmatch(r"(\d(?:/\d)*)([SP](?:/[SP])?)", item):
            return list(map("".join, product(short[1].split("/"), short[2].split("/"))))
        return parts


def _items(morph: str) -> list[str]:
    return re.split(r"([ |._])", morph)


def _matches(pattern: str, tag: str) -> bool:
    return bool(pattern and re.fullmatch(pattern, tag))


@cache
def shipped() -> dict[str, Scheme]:
    """In order of preference, where two fit a corpus equally well."""
    first = ["ud", "penn", "palavras", "stts"]
    paths = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml")) if "." not in path.stem}
    return {name: _parse(paths[name]) for name in dict.fromkeys([*first, *paths])}


def find_scheme(name: str) -> Scheme:
    """A shipped scheme, or the user's own file."""
    if name.lower() in shipped():
        return shipped()[name.lower()]
    if not Path(name).is_file():
        raise unknown("tagset scheme or file", name, shipped())
    scheme = _parse(Path(name))
    for key, pattern in ({key: getattr(scheme, key) for key in _PATTERNS} | scheme.features).items():
        try:
            re.compile(str(pattern))
        except re.error as error:
            cause = f"{name}: {key} is not a regular expression ({error})."
            raise CorpusqaError(cause, "Put a backslash before ( [ + * and ? to mean the sign itself.") from error
    return replace(scheme, is_users=True)


def up_to_date(scheme: Scheme) -> Scheme:
    """A corpus file keeps its scheme as it was when loaded, and a shipped one's labels and rules may have grown."""
    current = shipped().get(scheme.name, scheme)
    return current if current.title == scheme.title and not scheme.is_users else scheme


def _parse(path: Path) -> Scheme:
    hint = "A scheme has lines such as: proper = 'NP|NPS'. See docs/tagsets.md."
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise CorpusqaError(f"{path}: {error}.", hint) from error
    model = Scheme(path.stem)
    known = [key for key in vars(model) if key != "is_users"]
    for key, value in settings.items():
        if key not in known:
            raise unknown(f"setting, in {path},", key, known)
        if type(value) is not type(getattr(model, key)):
            raise CorpusqaError(f"{path}: {key} has the wrong kind of value.", hint)
    return Scheme(**{"name": path.stem, "title": path.stem, **settings})


def recognise(tags: Mapping[str, int]) -> Scheme | None:
    """The scheme that knows most of these tags, given with their counts, if it knows nearly all."""
    common = sorted(((count, choices(tag)[0]) for tag, count in tags.items() if choices(tag)), reverse=True)[:2000]
    total = sum(count for count, _ in common)
    best, best_share = None, RECOGNISED - 1e-9
    if total:
        for scheme in shipped().values():
            share = sum(count for count, tag in common if scheme.knows(tag)) / total
            if share > best_share:
                best, best_share = scheme, share
            if share == 1:
                break
    return best
