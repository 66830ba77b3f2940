"""Writes an audit's judgements to a file that colleagues can import."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from shlex import join
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.outputs import JUDGEMENTS, File
from corpusqa.exchange.handout import Handout
from corpusqa.exchange.importer import Importer
from corpusqa.exchange.judgement_file import is_judgement_file, judgement_text
from corpusqa.judging.concepts import Judgement
from corpusqa.judging.recording import save_all
from corpusqa.judging.sampling.drawing import MOST_QUEUED
from corpusqa.judging.sampling.sampler import planned_sizes
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.strata import graded
from corpusqa.judging.team.roster import Team
from corpusqa.stats.figures import plural
from corpusqa.store.workspace import Workspace
from corpusqa.suspects.encoder.source import short_name


def export_judgements(
    audit: Workspace, output: File, samples: Sequence[StoredSample] | None, *, force: bool
) -> Handout:
    """By default, those of every sample. An earlier file is replaced only if nothing in it would be lost."""
    path, samples = Path(output), samples or StoredSample.all_in(audit)
    found = [(sample.case(judgement.case), judgement) for sample in samples for judgement in _as_first_named(sample)]
    if not found:
        raise CorpusqaError("Nothing has been judged yet.", "Judge a sample with `corpusqa review`.")
    names = list(dict.fromkeys(case.sample for case, _ in found))
    updating = path.is_file() and is_judgement_file(path.read_bytes()[:10_000].decode("utf-8-sig", "ignore"))
    if updating:
        _check_nothing_lost(audit, path, {sample.name for sample in samples})
    target = audit.outputs.claim(path, JUDGEMENTS, force=force, updating=updating)
    described: list[dict[str, Any]] = [
        {"sample": sample.name, "version": sample.version, "draw": _drawing_command(sample)}
        for sample in sorted(samples, key=lambda sample: sample.name)
        if sample.name in names
    ]
    team = Team(audit)
    programs = {name for name in {judgement.by for _, judgement in found} if team.name(name) in team.programs}
    with target.writing() as draft:
        draft.write_text(judgement_text(described, found, programs), encoding="utf-8", newline="\n")
    return Handout(path, to="judgements", samples=names, rows=len(found))


def _as_first_named(sample: StoredSample) -> list[Judgement]:
    """Under a new name, a colleague's audit would count the same judgements twice."""
    rows = [row for final in (False, True) for row in sample.audit.judgements.judgements(sample.id, final=final)]
    names = {(row["number"], row["judge"], row["final"]): row["stored_as"] for row in rows}
    current = sample.current(programs_too=True)
    return [replace(said, by=names.get((said.case, said.by, said.final), said.by)) for said in current]


def _check_nothing_lost(audit: Workspace, path: Path, samples: set[str]) -> None:
    importer = Importer(audit)
    importer.read(path)
    merged = save_all([(row.sample, row.judgement) for row in importer.checked], dry_run=True, new_labels=True)
    if news := merged.added + merged.changed + len(importer.problems):
        cause = f"{path} has {plural(news, 'judgement')} that this audit lacks, so it is kept."
        raise CorpusqaError(cause, f"Merge them first: {join(['corpusqa', 'import', str(path)])}")
    if others := {row.sample.name for row in importer.checked} - samples:
        cause = f"{path} also has judgements of {', '.join(sorted(others))}, so it is kept."
        raise CorpusqaError(cause, "Name no sample, to write them all, or choose another file.")


def _drawing_command(sample: StoredSample) -> str:
    """Lets a colleague draw the same cases."""
    question, layers = sample.question, ",".join(sample.question.all_layers)
    limits = [f"--only={key}={value}" for key, values in question.only.items() for value in values]
    if sample.origin:
        return join(["corpusqa", "carry-over", sample.origin.sample, "--to", sample.corpus_name])
    if sample.of_suspects and question.where:
        return join(["corpusqa", "find", question.where, sample.corpus_name, *limits, "--layer", layers, "--queue"])
    if sample.of_suspects:
        return join(
            ["corpusqa", "suspects", sample.corpus_name, "--layer", layers, "--top", str(MOST_QUEUED), "--queue"]
        )
    n = sample.size
    at_first, by_model, sizes = n, graded(sample.strata), planned_sizes(question)
    if 0 < by_model < len(sizes):  # The model's strata tell how many were drawn before any top-up.
        at_first = min(n, sizes[by_model] - 1)
    words = ["corpusqa", "sample", sample.corpus_name, "--n", str(at_first), "--seed", str(sample.seed)]
    words += ["--layer", ",".join(sample.kind.parts) if question.by_sentence else layers]
    if question.by_sentence:
        words += ["--unit", "sentence"]
    elif not by_model:
        words += ["--design", "counts" if question.design == "risk" else question.design]
    words += [f"--label={label}" for label in question.labels] + [f"--second={name}" for name in question.second[:1]]
    if question.has_encoder:
        words.append(f"--encoder-model={short_name(question.encoder[0])}")
    words += [f"--against={name}" for name in question.against[:1]]
    if question.ambiguous:
        words.append("--ambiguous")
    words += [f"--form={form}" for form in question.forms]
    for name in ("where", "net", "sought", "distinction"):
        if text := getattr(question, name):
            words.append(f"--{name}={text}")
    words += limits
    return f"{join(words)} && corpusqa sample --top-up {n - at_first}" if n > at_first else join(words)
