"""Runs rules over a corpus, all of them in one pass."""

from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints
from corpusqa.query.compiler import Compiler
from corpusqa.query.window import Window, spans_of
from corpusqa.rules.assignments import CompiledFix
from corpusqa.rules.compiled import CompiledRule
from corpusqa.rules.labels import CONSTITUENT, Inventory, is_feature, layer_for
from corpusqa.rules.rule import Breach, Rule
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus.file import Chunk, CorpusFile

CONTEXT_WORDS = 3
_PACE_OF_A_RULE = 0.005


class RuleRun:
    """Making one checks each rule against the corpus. `notes` has what may be a slip in a rule."""

    def __init__(self, corpus: CorpusFile, rules: Sequence[Rule], features: Collection[str] = ()) -> None:
        """`features` are those of the whole treebank, of which this corpus may be one file."""
        self._corpus, self.notes = corpus, list[str]()
        # A shipped rule may name a layer that this corpus lacks. In a treebank's own, that is a slip.
        shipped, own = Compiler(corpus, lenient=True), Compiler(corpus, features=features)
        self._queries = []
        for rule in rules:
            if not rule.allowed:
                known = len(own.notes)
                self._queries.append(CompiledRule(rule, corpus, shipped if rule.pack else own))
                if rule.fix:  # A faulty fix is told now, and not on the day when it is needed.
                    CompiledFix(rule, corpus, own)
                # That no word has a value is what a rule hopes for.
                notes = [note for note in own.notes[known:] if not note.startswith("No ")]
                self.notes += [f"{rule.file}:{rule.line}: in the rule {rule.name}: {note}" for note in notes]
        self._inventories = [(rule, _inventory(rule, corpus, features)) for rule in rules if rule.allowed]

    def breaches(self) -> list[Breach]:
        pace = _PACE_OF_A_RULE * len(self._queries)
        return list(chain.from_iterable(self._corpus.each_chunk(self.in_chunk, pace)))

    def in_chunk(self, chunk: Chunk) -> list[Breach]:
        plain, found = Window(chunk), []
        for compiled in self._queries:
            window = compiled.query.window(chunk) if compiled.query.reach else plain
            if len((hits := compiled.hits_in(window)).targets):
                found += breaches_at(window, compiled.rule.name, hits.targets, compiled.messages(window, hits))
        for rule, inventory in self._inventories:
            uses = list(inventory.uses_outside(plain))
            words = np.array([use.word for use in uses], np.int64)
            advice = rule.message or "That is not among the allowed labels."
            messages = [f"{described(use.layer, use.label)}. {advice}" for use in uses]
            breaches = breaches_at(plain, rule.name, words, messages)
            found += [
                breach._replace(message=f"“{breach.form}” has {breach.message}")
                for breach in breaches
                if not rule.excepts(breach.sentence, breach.word)
            ]
        return sorted(found, key=lambda breach: breach.position)


def _inventory(rule: Rule, corpus: CorpusFile, features: Collection[str]) -> Inventory:
    try:
        allowed = {
            name if rule.pack or name in features else layer_for(corpus, name): set(labels)
            for name, labels in rule.allowed.items()
        }
    except CorpusqaError as error:
        raise rule.error("allowed", error) from error
    return Inventory(corpus, allowed)


def described(layer: str, label: str) -> str:
    """To follow "has"."""
    if layer == CONSTITUENT:
        return f"above it the constituent {label}"
    return f"{layer}={label}" if is_feature(layer) else f"the {layer_name(layer)} {label}"


def breaches_at(window: Window, rule: str, words: Ints, messages: Sequence[str]) -> list[Breach]:
    if not len(words):
        return []
    forms = window.corpus.lexicon.columns["form"].take(window.column("words", "analysis"))
    sentences = window.sentence_of[words]
    firsts = np.maximum(words - CONTEXT_WORDS, window.starts[sentences])
    ends = np.minimum(words + 1 + CONTEXT_WORDS, window.starts[sentences + 1])
    cells = zip(
        [rule] * len(words),
        window.files(words),
        window.column("words", "line")[words].tolist(),
        (words + window.first_word).tolist(),
        *window.places(words),
        spans_of(forms, firsts, words),
        forms.take(words).tolist(),
        spans_of(forms, words + 1, ends),
        messages,
        strict=True,
    )
    return list(map(Breach._make, cells))
