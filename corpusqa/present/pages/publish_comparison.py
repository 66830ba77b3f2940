"""Names a comparison or an experiment, writes its page, and keeps it for `side-by-side`."""

from __future__ import annotations

import hashlib
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from corpusqa.compare import saved
from corpusqa.compare.comparison import Comparison
from corpusqa.compare.corpora import CorpusFigures
from corpusqa.compare.runs import ComparisonRun, corpus_names
from corpusqa.compare.scores import Scores
from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.outputs import PAGE, TREES, File, Output
from corpusqa.store.workspace import LoadedCorpus, Workspace

if TYPE_CHECKING:
    from corpusqa.judging.scoring.score import Score
    from corpusqa.parsing.experiment.result import Experiment


class Page(NamedTuple):
    """What the user has said about a report."""

    path: File | None = None
    title: str | None = None
    force: bool = False


def publish_run(audit: Workspace, run: ComparisonRun, name: str | None, page: Page) -> Comparison:
    result = run.result
    if not (run.kept_unasked or name or page.path or page.title):
        return result
    parts = [result.systems[0].gold, "vs", *(system.name for system in result.systems)]
    result.name = _slug(name or "-".join([_slug("-".join(parts))[:80], *run.variant]))
    result.choices = _choices_among(audit, _versions_in(result.systems))
    _write_report(audit, result, page, name=result.name, inputs=run.inputs)
    saved.save(_folder(audit) / f"{result.name}{saved.SUFFIX}", result.systems)
    return result


def publish_experiment(
    audit: Workspace, result: Experiment, *, name: str | None, output: Output | None, title: str | None, force: bool
) -> Experiment:
    """The trees are written too, so that anyone can score them again."""
    from corpusqa.parsing.parse_run import write_trees
    from corpusqa.present.pages.experiment import write_experiment

    # Experiments under other settings keep their own files.
    name = name or f"{result.corpus[:40]}-experiment-{hashlib.sha256(result.signature.encode()).hexdigest()[:6]}"
    publish_run(audit, ComparisonRun(result.comparison), name, Page(force=force))
    result.folder = audit.folder / "experiments" / str(result.comparison.name)
    output = output or audit.outputs.claim(result.folder / "report.html", PAGE, force=force)
    result.report = output.path
    with audit.outputs.claim(result.folder, TREES, force=force).writing_folder() as draft:
        for file_name, parses in result.trees.items():
            write_trees(parses, draft / file_name)
    write_experiment(output, result, title or result.corpus)
    return result


def publish_side_by_side(
    audit: Workspace, items: Sequence[Comparison | Scores | LoadedCorpus | File], page: Page
) -> Comparison:
    """Show earlier comparisons, or corpora, on one page."""
    kept = {path.name.removesuffix(saved.SUFFIX): path for path in sorted(_folder(audit).glob(f"*{saved.SUFFIX}"))}
    loaded = dict.fromkeys(entry.name for entry in audit.catalog.entries())
    if not items:
        hint = f"The comparisons kept here: {', '.join(kept)}." if kept else "`corpusqa compare` makes a comparison."
        raise CorpusqaError("Name the comparisons or corpora to show.", hint)
    systems: list[tuple[Scores, str | None]] = []  # Each with the name of its comparison.
    corpora: list[LoadedCorpus] = []
    for item in items:
        if isinstance(item, Scores):
            systems.append((item, None))
        elif isinstance(item, Comparison):
            systems += [(scores, item.name) for scores in item.systems]
        elif isinstance(item, str) and item in kept:
            systems += [(scores, item) for scores in saved.restore(kept[item])]
        elif isinstance(item, LoadedCorpus) or item in loaded or os.path.exists(item):
            corpora.append(audit.loaded(item))
        else:
            raise unknown("comparison, corpus or file", os.fspath(item), [*kept, *loaded])
    size = min((corpus.words for corpus in corpora), default=0)
    named = zip(corpora, corpus_names(audit, corpora), strict=True)
    result = Comparison(_told_apart(systems), [_corpus_figures(corpus, name, size) for corpus, name in named])
    result.choices = _choices_among(audit, _versions_in(result.systems) | {corpus.version for corpus in corpora})
    _write_report(audit, result, page, name="side-by-side")
    return result


def _versions_in(systems: Sequence[Scores]) -> set[str]:
    return {version for scores in systems for version in scores.facts.get("versions", ())}


def _choices_among(audit: Workspace, versions: set[str]) -> list[Score]:
    """What has been judged of the differences between any two of these versions."""
    if not audit.judgements_file.exists():  # Spares importing what samples need.
        return []
    from corpusqa.judging.scoring.scorer import Scorer
    from corpusqa.judging.stored import StoredSample

    choices = [sample for sample in StoredSample.all_in(audit) if sample.kind.is_choice]
    return Scorer().reported([sample for sample in choices if sample.corpora.keys() <= versions])


def _told_apart(systems: list[tuple[Scores, str | None]]) -> list[Scores]:
    """Systems of one name say which comparison they come from."""
    uses = Counter(scores.name for scores, _ in systems)
    return [
        replace(scores, name=f"{scores.name} ({origin})") if origin and uses[scores.name] > 1 else scores
        for scores, origin in systems
    ]


def _write_report(audit: Workspace, result: Comparison, page: Page, *, name: str, inputs: Sequence[File] = ()) -> None:
    from corpusqa.present.pages.comparison import write_comparison

    output = audit.outputs.claim(page.path or _folder(audit) / f"{name}.html", PAGE, force=page.force, inputs=inputs)
    write_comparison(output, result, page.title)
    result.report = output.path


def _folder(audit: Workspace) -> Path:
    return audit.folder / "comparisons"


def _slug(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name).strip(".-").encode()[:200].decode(errors="ignore") or "comparison"


def _corpus_figures(corpus: LoadedCorpus, name: str, size: int) -> CorpusFigures:
    from corpusqa.ambiguity.profile import Profile
    from corpusqa.judging.scoring.scorer import Scorer
    from corpusqa.judging.stored import StoredSample
    from corpusqa.present.findings import headline_scores

    samples = StoredSample.all_in(corpus.audit, version=corpus.version)
    scores = Scorer().reported(samples)
    best = headline_scores(scores, Profile(corpus.name, corpus.file, {})) if scores else {}
    accuracy = {layer: score.accuracy for layer, score in best.items() if score.accuracy}
    return CorpusFigures.of(name, corpus.file, size, accuracy)
