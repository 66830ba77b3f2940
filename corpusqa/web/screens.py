"""All that the page is told about a word. Blind mode is enforced here, by leaving things out."""

from functools import lru_cache
from typing import Any

from corpusqa.api.sample import Sample
from corpusqa.core.model import NO_HEAD
from corpusqa.judging.concepts import Case
from corpusqa.judging.stopwatch import PAUSE, PAUSE_PER_WORD
from corpusqa.web import editor_table
from corpusqa.web.like_cases import LikeCases
from corpusqa.web.surroundings import Surroundings, reading

_SCREENS_KEPT = 2_000


class Screens:
    """Shared by all annotators, so it holds nothing that any of them has said."""

    def __init__(self, sample: Sample) -> None:
        self.samples = {sibling.layer: sibling for sibling in sample.siblings}
        self.corpus = sample.corpus.file
        with reading(self.corpus):
            self.layers = list(map(_layer, self.samples.values()))
        self._kinds = [sibling.kind for sibling in self.samples.values()]
        self._like = LikeCases(self.samples.values())
        self.screen = lru_cache(_SCREENS_KEPT)(self._screen)

    def _screen(self, number: int, blind: bool) -> dict[str, Any]:
        cases = {layer: sample.case(number) for layer, sample in self.samples.items()}
        case = next(iter(cases.values()))
        # In a choice, the rest of one annotation's analysis would tell which value is its own.
        is_bare = blind or self._kinds[0].is_choice
        with reading(self.corpus):
            around = Surroundings(self.corpus, case)
            passage = around.passage() | {"number": number, "tree": None if is_bare else around.tree(self._kinds)}
            passage["pause"] = max(PAUSE, PAUSE_PER_WORD * len(case.words))
            if self._kinds[0].by_word:
                return passage | {
                    "word": 0,
                    "facts": [],
                    "arcs": [] if blind else around.heads,
                    "rows": editor_table.blind_rows(case) if blind else editor_table.rows(self.corpus, case),
                    "questions": {layer: {} for layer in cases},
                }
        # Blind, not even the head is shown: one layer betrays another, as `det` does DET, and no head does `root`.
        head = NO_HEAD if is_bare else around.heads[case.word - 1]
        whole = self._kinds[0].unit == "sentences"
        shows_head = head != NO_HEAD and not whole
        facts = [] if is_bare else [[name, value] for name, value in case.analysis.items() if name not in cases]
        if shows_head and "head" not in cases:
            facts.append(["head", dict(enumerate(["none", *case.context.forms])).get(head, "no word")])
        return passage | {
            "word": 0 if whole else case.word,
            "heads": [head] if shows_head else [],
            "arcs": around.heads if shows_head else [],
            "facts": [fact for fact in facts if fact != ["morph", "_"]],
            "questions": {layer: _question(own, self._like, blind) for layer, own in cases.items()},
        }


def _layer(sample: Sample) -> dict[str, Any]:
    kind, case = sample.kind, sample.case(1)
    layer = editor_table.layer_for_script(kind, sample.vocabulary, case) | {"choice": kind.is_choice}
    if kind.by_word:
        layer |= editor_table.columns(sample.corpus.file, kind, sample.vocabulary, case)
    return layer


def _question(case: Case, like: LikeCases, blind: bool) -> dict[str, Any]:
    """Blind, even the form's other values would tell: the one that is missing is the corpus's."""
    if blind:
        return {"rivals": []}
    doubt = case.doubt and {name: case.doubt[name] for name in ("reasons", "examples", "suggested", "correction")}
    return {"offered": case.offered, "rivals": case.rivals, "doubt": doubt, "like": like.of(case)}
