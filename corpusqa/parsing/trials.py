"""Trains and runs every parser of an experiment on one split, and times them."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from corpusqa.collector import no_collection
from corpusqa.parsing.baseline import RightBranching
from corpusqa.parsing.grammar import Settings, estimate
from corpusqa.parsing.parser import Parse, Parser
from corpusqa.parsing.splits import Split
from corpusqa.parsing.treebank import Example

SOURCES = ("tags", "words")  # What a parser is given.
BASELINE, VANILLA, TUNED = MODELS = ("right-branching", "vanilla PCFG", "Markovized PCFG")
CURVE = (1 / 16, 1 / 8, 1 / 4, 1 / 2)  # Of the training sentences. The whole is the tuned model itself.
ORDERS = ((1, 1), (2, 1), (1, 2), (2, 2), (1, 3))  # Horizontal and vertical. The first wins a tie.


class Trial(NamedTuple):
    """One parser on one set of sentences. Times are CPU seconds, summed over threads."""

    parses: list[Parse]
    trained_on: int
    training_seconds: float
    parsing_seconds: float
    settings: Settings | None = None
    rules: int | None = None
    binarized_rules: int | None = None


@dataclass
class Outcome:
    """Of one split, from one source."""

    tuning: dict[Settings, float | None] = field(default_factory=dict)  # F1 on the tuning sentences.
    models: dict[str, Trial] = field(default_factory=dict)
    curve: list[Trial] = field(default_factory=list)


def candidates(settings: Settings, fixed: Sequence[str]) -> list[Settings]:
    """The orders to try. Those named in `fixed` stay as `settings` has them."""
    kept = {name: getattr(settings, name) for name in fixed}
    return list(dict.fromkeys(replace(replace(settings, horizontal=h, vertical=v), **kept) for h, v in ORDERS))


@dataclass
class Runner:
    candidates: list[Settings]
    max_length: int
    threads: int | None
    f1_on_tune: Callable[[list[Example], list[Parse]], float | None]

    def short(self, examples: list[Example]) -> list[Example]:
        return [example for example in examples if len(example.forms) <= self.max_length]

    def run(self, splits: list[Split], progress: Callable[[int, int], None]) -> list[dict[str, Outcome]]:
        """For each split, the outcome from each source."""
        outcomes = [{source: Outcome() for source in SOURCES} for _ in splits]
        tried = self.candidates if len(self.candidates) > 1 else []
        steps = chain.from_iterable(
            self._fill(outcome, split, tried, source == "tags")
            for split, found in zip(splits, outcomes, strict=True)
            for source, outcome in found.items()
        )
        for done, _ in enumerate(steps, start=1):
            progress(done, len(splits) * len(SOURCES) * (len(tried) + len(MODELS) - 1 + len(CURVE)))
        return outcomes

    def _fill(self, outcome: Outcome, split: Split, tried: list[Settings], given_tags: bool) -> Iterator[None]:
        """Pauses after each grammar. The test sentences decide nothing."""
        tune, test = self.short(split.tune), self.short(split.test)
        for settings in tried:
            parses = self._grammar(settings, split.while_tuning, tune, given_tags).parses
            outcome.tuning[settings] = self.f1_on_tune(tune, parses) if tune else None
            yield
        best = max(self.candidates, key=lambda settings: outcome.tuning.get(settings) or 0)
        outcome.models[BASELINE] = self._baseline(split.train, test, given_tags)
        for name, settings in ((VANILLA, replace(best, horizontal=None, vertical=1)), (TUNED, best)):
            outcome.models[name] = self._grammar(settings, split.train, test, given_tags)
            yield
        for share in CURVE:
            part = split.train[: max(round(share * len(split.train)), 1)]
            outcome.curve.append(self._grammar(best, part, test, given_tags))
            yield
        outcome.curve.append(outcome.models[TUNED])

    @no_collection()
    def _baseline(self, train: list[Example], test: list[Example], given_tags: bool) -> Trial:
        start = time.process_time()
        baseline = RightBranching(train)
        trained = time.process_time()
        parses = [baseline.parse(example.words, given_tags) for example in test]
        return Trial(parses, len(train), trained - start, time.process_time() - trained)

    @no_collection()
    def _grammar(self, settings: Settings, train: list[Example], test: list[Example], given_tags: bool) -> Trial:
        start = time.process_time()
        grammar = estimate(train, settings)
        parser = Parser(grammar, given_tags, self.max_length)
        trained = time.process_time()
        parser.warm_up()
        ready = time.process_time()
        parses = parser.parse_all([example.words for example in test], self.threads)
        seconds = trained - start, time.process_time() - ready
        rules = len(parser.tables.rule_left) + len(parser.tables.unary_child)
        return Trial(parses, len(train), *seconds, settings, len(grammar.rules), rules)
