"""How people write a sentence's corrections, and which of them look like slips."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, cast
from unicodedata import normalize

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.model import NO_FEATURES
from corpusqa.formats.values import excerpt, features
from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import MARKS, Grid
from corpusqa.judging.kinds.label_vocabulary import IF_MEANT
from corpusqa.judging.kinds.sentence_parts import parts_of, word_cases
from corpusqa.judging.kinds.sentence_topic import WholeSentenceTopic
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.kinds.vocabulary import Correct, DoubtfulValueError, Vocabulary, cell_text

EXAMPLE = "3 pos=NOUN; 5 head=2 function=obj"
_BETWEEN_WORDS = re.compile(r"\s*(?:[;,]\s*(?=\d+\s+\S)|\n)\s*")
_BETWEEN_CELLS = re.compile(rf"(?i),?\s+(?=[^\s=|]+(?:=|\?(?:\s|$))|(?:{'|'.join(MARKS)})(?:\s|$))")
_NUMBERED = re.compile(r"(\d{1,9})\s+(\S.*)", re.DOTALL)


class SentenceVocabulary(Vocabulary):
    @cached_property
    def parts(self) -> dict[str, Vocabulary]:
        kinds = parts_of(self.layer)
        return {name: kind.vocabulary_type(name, partial(self._part_topic, name)) for name, kind in kinds.items()}

    def _part_topic(self, layer: str) -> Topic:
        return cast(WholeSentenceTopic, self._topic()).parts[layer]

    def typed(self, case: Case, correct: Correct) -> tuple[str, ...]:
        """A line as people type it, a list of single cells, or a mapping such as {3: {"pos": "NOUN"}}."""
        cases, cells = word_cases(case), list[str]()
        for word, said in _items(correct):
            name, equals, value = (part.strip() for part in normalize("NFC", said).partition("="))
            layer, doubt = self._layer_named(name.removesuffix("?")), "?" if name.endswith("?") else ""
            at = word - case.word
            if not equals or not 0 <= at < len(case.words):  # The kind refuses what makes no sense.
                cells.append(f"{word} {layer}{doubt}{equals}{value}")
            elif layer in self.parts:
                cells += self._cells(cases[layer][at], layer, value)
            elif "morph" in self.parts and layer not in self._topic().corpus.layers:
                cells = self._with_feature(cells, cases["morph"][at], feature=name, value=value)
            else:
                raise unknown("judged layer", name, self.parts)
        return tuple(cells)

    def _layer_named(self, typed: str) -> str:
        if typed.lower() in MARKS:
            return typed.lower()
        if typed not in self.parts:
            with suppress(CorpusqaError):  # It may be a feature.
                return self._topic().corpus.layer_named(typed)
        return typed

    def _cells(self, case: Case, layer: str, typed: str) -> list[str]:
        if typed == "?" and typed not in (case.form, *case.offered):
            return [f"{case.word} {layer}?"]
        values = [typed] if typed in case.offered else self.parts[layer].typed(case, typed)
        return [f"{case.word} {layer}={value}" for value in values or [""]]

    def _with_feature(self, cells: list[str], case: Case, *, feature: str, value: str) -> list[str]:
        """A change of one feature keeps the word's other features, and any that were changed before it."""
        morph, *others = Grid.of(cells).values.get((case.word, "morph")) or case.offered or [NO_FEATURES]
        if others or not (morph == NO_FEATURES or "=" in morph):
            hint = f"Give its whole morphology, as in {case.word} morph={morph}."
            raise CorpusqaError(f"One feature of '{case.form}' cannot be changed alone.", hint)
        kept = [
            item for item in morph.split("|") if item.partition("=")[0].lower() not in (feature.lower(), NO_FEATURES)
        ]
        added = [] if value in ("", NO_FEATURES) else [f"{feature}={value}"]
        changed = features("|".join(kept + added)) or NO_FEATURES
        earlier = [cell for cell in cells if not cell.startswith(f"{case.word} morph=")]
        return [*earlier, f"{case.word} morph={self.parts['morph'].spelt(changed) or changed}"]

    def check(self, case: Case, values: Sequence[str], blind: bool) -> None:
        offered, said, cases = Grid.of(case.offered), Grid.of(values), word_cases(case)
        for (word, layer), given in said.values.items():
            own = cases[layer][word - case.word]
            if blind or given != own.offered:
                try:
                    self.parts[layer].check(own, given, blind or not own.offered)
                except DoubtfulValueError as slip:
                    slip.place = word, layer
                    raise
        before, after = (set(_tree_faults(grid)) for grid in (offered, offered.updated(said)))
        for fault in sorted(_tree_faults(said) if blind else after - before):
            raise DoubtfulValueError(fault, f"Change another head too. {IF_MEANT}")


def _items(correct: Any) -> Iterator[tuple[int, str]]:
    """Each word's number, with one thing that is said of it."""
    if isinstance(correct, Mapping):
        correct = [cell for word, said in correct.items() for cell in _from_mapping(word, said)]
    is_line = isinstance(correct, str) or not hasattr(correct, "__iter__")
    texts = _BETWEEN_WORDS.split(cell_text(correct).strip()) if is_line else map(cell_text, correct)
    for text in filter(None, map(str.strip, texts)):
        if not (found := _NUMBERED.fullmatch(text)):
            raise CorpusqaError(f"{excerpt(text)} does not begin with a word's number.", f"Write it as: {EXAMPLE}")
        for said in _BETWEEN_CELLS.split(_without_last_semicolon(found[2])) if is_line else [found[2]]:
            yield int(found[1]), said


def _without_last_semicolon(said: str) -> str:
    return said if said.endswith("=;") else said.removesuffix(";")


def _from_mapping(word: object, said: Any) -> Iterator[str]:
    if not isinstance(said, Mapping):
        hint = 'Write it as {3: {"pos": "NOUN"}}.'
        raise CorpusqaError(f"The correction of word {word} does not say which layer it is in.", hint)
    for name, given in said.items():
        if name in MARKS:
            yield from [f"{cell_text(word)} {name}"] if given else []
        else:
            values = given if isinstance(given, list | tuple) else [given]
            yield from (f"{cell_text(word)} {name}={cell_text(value)}" for value in values)


def _tree_faults(grid: Grid) -> Iterator[str]:
    """Among the heads that it decides."""
    heads = {word: int(own[0]) for (word, layer), own in grid.values.items() if layer == "head" and len(own) == 1}
    roots = [str(word) for word, head in heads.items() if head == 0]
    if len(roots) > 1:
        yield f"The sentence would have several roots: words {', '.join(roots)}."
    seen: set[int] = set()
    for word in heads:
        path = []
        while word in heads and word not in seen:
            seen.add(word)
            path.append(word)
            word = heads[word]
        if word in path:
            yield f"The heads would form a cycle: words {', '.join(map(str, sorted(path[path.index(word) :])))}."
