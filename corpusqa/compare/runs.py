"""Comparing annotations: `compare` and `brackets`."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from corpusqa.align.words import Named
from corpusqa.compare.brackets.settings import BracketSettings
from corpusqa.compare.brackets.tree_files import score_files
from corpusqa.compare.comparison import Comparison
from corpusqa.compare.dependencies.annotation import GoldStandard
from corpusqa.compare.evalb.lines import TreeLines
from corpusqa.compare.evalb.parameters import read_parameters
from corpusqa.compare.evalb.run import EvalbRun
from corpusqa.compare.naming import is_named_as_gold, is_numbered, name_among
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.outputs import File
from corpusqa.store.workspace import LoadedCorpus, Workspace

# A corpus, its file or its name; or a pair of what to call it and one of those.
Given = LoadedCorpus | File | tuple[str, LoadedCorpus | File]


class ComparisonRun(NamedTuple):
    """A comparison that has not yet been named, shown or kept."""

    result: Comparison
    variant: Sequence[str] = ()  # Words for its name, so that a run under other settings keeps its own files.
    inputs: Sequence[File] = ()  # The files that were read without being loaded.
    kept_unasked: bool = True


def compare(
    audit: Workspace,
    gold: Given,
    *systems: Given,
    releases: bool = False,
    lexicon: Given | None = None,
    first_is_gold: bool | None = None,
    **reading: Any,
) -> ComparisonRun:
    """Score the tags, lemmas and dependencies of each system, or show what changed in each later release.

    `first_is_gold` changes no figure, only whether they are called accuracy or agreement.
    """
    first, *others = _load(audit, _all_of(gold, systems), reading)
    standard = GoldStandard(first, _load(audit, [lexicon], reading)[0] if lexicon else None, releases)
    variant = ["releases"] if releases else []
    if standard.lexicon:
        variant.append(standard.lexicon.name)
    if first_is_gold is None:
        first_is_gold = bool(lexicon or others[1:]) or is_named_as_gold(first.name)
    scored = [standard.score(system) for system in others]
    if not releases:
        for scores in scored:
            scores.facts["has_gold"] = first_is_gold
    return ComparisonRun(Comparison(scored), variant)


def brackets(
    audit: Workspace,
    gold: Given,
    *systems: Given,
    evalb: File | None = None,
    punctuation: str = "standard",
    equal: str | Sequence[str] | None = None,
    max_length: int | None = None,
    **reading: Any,
) -> ComparisonRun:
    """Score constituency trees."""
    settings = BracketSettings(punctuation.lower(), _equal_categories(equal), max_length)
    if evalb is not None:
        if settings != BracketSettings():
            cause = "With --evalb, the parameter file holds all the settings."
            raise CorpusqaError(cause, "Leave out --punctuation, --equal and --max-length.")
        return _as_evalb(audit, _all_of(gold, systems), file=os.fspath(evalb), encoding=reading.get("encoding"))
    first, *others = _load(audit, _all_of(gold, systems), reading)
    scores = [score_files(first, system, settings) for system in others]
    usual = BracketSettings().described()
    variant = ["brackets", *(f"{key}-{value}" for key, value in settings.described().items() if value != usual[key])]
    return ComparisonRun(Comparison(scores), variant)


def _load(audit: Workspace, sides: list[Given], reading: dict[str, Any]) -> list[Named]:
    corpora = [audit.loaded(_source(given), **reading) for given in sides]
    names = corpus_names(audit, corpora)
    return [
        Named(given[0] if isinstance(given, tuple) else name, corpus.file, corpus.entry.options.encoding)
        for given, name, corpus in zip(sides, names, corpora, strict=True)
    ]


def corpus_names(audit: Workspace, corpora: Sequence[LoadedCorpus]) -> list[str]:
    """Files of one name are told apart by their folders, also where the namesake was loaded earlier."""
    here = [(corpus.name, next(iter(corpus.entry.paths), "")) for corpus in corpora]
    earlier = [(entry.name, entry.paths[0]) for entry in audit.catalog.entries() if entry.paths]
    return [name_among(name, path, earlier if is_numbered(name, path) else here) for name, path in here]


def _source(given: Given) -> LoadedCorpus | File:
    return given[1] if isinstance(given, tuple) else given


def _all_of(gold: Given, systems: Sequence[Given]) -> list[Given]:
    if not systems:
        raise CorpusqaError("There is nothing to compare with the gold standard.", "Name at least one system after it.")
    return [gold, *systems]


def _equal_categories(equal: str | Sequence[str] | None) -> tuple[tuple[str, ...], ...]:
    if not equal:
        return BracketSettings().equal
    typed = [group for group in ([equal] if isinstance(equal, str) else equal) if group.lower() != "none"]
    groups = tuple(tuple(filter(None, re.split(r"[=,\s]+", group))) for group in typed)
    if any(len(group) < 2 for group in groups):
        raise CorpusqaError("--equal needs two or more categories.", "Write it as --equal ADVP=PRT, or --equal none.")
    return groups


def _path(given: Given) -> str:
    source = _source(given)
    return source.entry.paths[0] if isinstance(source, LoadedCorpus) else os.fspath(source)


def _as_evalb(audit: Workspace, sides: list[Given], *, file: str, encoding: str | None) -> ComparisonRun:
    """The first of the `sides` is the gold standard."""
    parameters, paths = read_parameters(file), list(map(_path, sides))
    files = [(Path(path).stem, os.path.abspath(path)) for path in paths]
    gold_name, *names = (
        given[0] if isinstance(given, tuple) else name_among(*named, files)
        for given, named in zip(sides, files, strict=True)
    )
    with ExitStack() as cleanup:
        gold, *systems = (TreeLines(path, encoding=encoding, audit=audit.folder, cleanup=cleanup) for path in paths)
        runs = [EvalbRun.of(gold, system, parameters) for system in systems]
    result = Comparison(run.scores(name, gold_name) for run, name in zip(runs, names, strict=True))
    result.evalb = runs
    return ComparisonRun(result, variant=["evalb"], inputs=[file, *paths], kept_unasked=False)
