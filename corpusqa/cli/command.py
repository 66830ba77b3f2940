"""What all commands share: the audit, the options for reading files, and JSON output."""

from __future__ import annotations

import inspect
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from shlex import join, quote
from typing import TYPE_CHECKING, Annotated, Any, Protocol

import typer
from typer import Option

import corpusqa
from corpusqa.cli.help import CommandsByTask, OptionsByTask
from corpusqa.cli.output import note, progress_display, say
from corpusqa.cli.shared_options import COMMON, READING, WRITING, Group
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Content
from corpusqa.present.renderers.terminal import as_lines
from corpusqa.present.results.catalogue import contents_of
from corpusqa.suspects.encoder.source import DOWNLOAD

if TYPE_CHECKING:
    from corpusqa.api.audit import Audit
    from corpusqa.api.corpus import Corpus
    from corpusqa.api.sample import Sample

app = typer.Typer(
    help="Measure how far the annotation of a parsed corpus can be trusted.",
    cls=CommandsByTask,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

Corpora = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CORPUS]...",
        help="Files, folders, - for standard input, or a loaded corpus's name. By default, the one last used.",
    ),
]
SampleName = Annotated[str | None, typer.Argument(metavar="[SAMPLE]", help="By default, the one last drawn.")]
Only = Annotated[
    list[str] | None, Option(metavar="KEY=VALUE", help="Keep to sentences with this metadata. May be repeated.")
]
Encoder = Annotated[
    bool, Option("--encoder", help=f"Add the opinion of a pretrained language model. It is a download of {DOWNLOAD}.")
]
EncoderModel = Annotated[
    str | None, Option(metavar="NAME|FOLDER", help="As --encoder, with this model from Hugging Face or a folder.")
]
Split = Annotated[str | None, Option(metavar="KEY", help="Give figures for each value of this metadata key.")]

Marked = Annotated[
    str,
    Option(
        metavar="apart|judged",
        help="How to count cases put down to an error in the source text, or encoded at another level.",
    ),
]


class Result(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Run:
    audit: Audit
    as_json: bool
    reading: dict[str, Any]
    audit_option: str
    force: bool = False

    @contextmanager
    def working(self, task: str) -> Iterator[None]:
        """Shows the progress of long work. The display ends with it, so that nothing later can draw on it."""
        before = self.audit.progress
        try:
            with progress_display(task) as display:
                self.audit.progress = display
                yield
        finally:
            self.audit.progress = before

    def corpus(self, paths: list[str] | None, name: str | None = None) -> Corpus:
        with self.working("Loading"):
            corpus = self.audit.load(paths, name=name, **self.reading) if paths else self.audit.corpus(**self.reading)
        if not paths:
            note(f"Using the corpus {corpus.name}.")
        if not any(self.reading.values()) and (flags := corpus.entry.options.as_flags()):
            note(f"Read as before, with {flags}. To read it afresh, give --format auto.")
        return corpus

    def sample(self, name: str | None) -> Sample:
        sample = self.audit.sample(name)
        if not name:
            note(f"Using the sample {sample.name}, from {sample.corpus_name}.")
        return sample

    def sample_named(self, names: list[str] | None) -> Sample | None:
        """Where a sample's name may stand in place of a corpus."""
        return next(iter(self.audit.samples(name=names[0])), None) if names and len(names) == 1 else None

    def _note_gone_files(self) -> None:
        for corpus in {corpus.name: corpus for corpus in self.audit.open_corpora}.values():
            if gone := corpus.gone:
                more = f" and {len(gone) - 1:,} more of its files are" if len(gone) > 1 else " is"
                note(
                    f"Note: {gone[0]}{more} gone. This is {corpus.name} as the audit has kept it since "
                    f"{corpus.entry.loaded[:10]}. If it is somewhere else now, name it there."
                )

    def show(self, result: Result, next_step: str) -> None:
        """Print the result, then name the next step."""
        self.finish(result, lambda: contents_of(result), next_step)

    def finish(self, result: Result, contents: Callable[[], Sequence[Content]], next_step: str) -> None:
        """The same, for a command that shows more or less than the result's own contents."""
        self._note_gone_files()
        if self.as_json:
            print(json.dumps(result.to_dict(), allow_nan=False))
        else:
            say("\n".join(as_lines(contents())))
        sys.stdout.flush()
        (note if self.as_json else say)(f"\nNext: {next_step}")

    def typed(self, arguments: str) -> str:
        """A command as this user must type it."""
        return f"corpusqa {arguments}{self.audit_option}"

    def step(self, *words: str) -> str:
        """The same, quoted for the shell and set off in a sentence."""
        return f"`{self.typed(join(words))}`"

    def after_judging(self, sample: Sample) -> str:
        """The next step for a sample or a queue that has judgements."""
        if any(sibling.disagreements() for sibling in sample.siblings):
            return f"settle the disagreements with {self.step('review', sample.name, '--adjudicate', '--by', 'NAME')}"
        if sample.of_suspects:
            listing = self.step("export", sample.name, "--to", "corrections", "-o", "FILE.csv")
            return f"list the corrections with {listing}"
        return f"see the figures with {self.step('score', sample.name)}"


def output_option(help_text: str, metavar: str = "FILE") -> Any:
    return Option("--output", "-o", metavar=metavar, help=help_text)


def command(
    name: str | None = None, reads: bool = False, writes: bool = False, options: Group | None = None
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Register a function of a `Run` and its own options, adding the shared options to its signature.

    The function takes the group `options` as further keyword arguments.
    """

    def register(function: Callable[..., None]) -> Callable[..., None]:
        shared = (options or {}) | (WRITING if writes else {}) | (READING if reads else {}) | COMMON

        def run(audit: str | None, scheduler: str | None, as_json: bool, force: bool = False, **own: Any) -> None:
            reading = {key: own.pop(key) for key in shared if key in READING}
            common = {"audit": audit, "scheduler": scheduler}
            typed = "".join(f" --{key} {quote(value)}" for key, value in common.items() if value)
            try:
                opened = corpusqa.open(audit, scheduler)
                function(Run(opened, as_json=as_json, reading=reading, audit_option=typed, force=force), **own)
            except KeyboardInterrupt:
                note("\nStopped. All that was saved before is safe. A load in parts will go on where it stopped.")
                raise

        _, *parameters = inspect.signature(function).parameters.values()
        parameters = [parameter for parameter in parameters if parameter.kind != parameter.VAR_KEYWORD]
        parameters += [
            inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=kind)
            for key, (kind, option) in shared.items()
        ]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        app.command(name or function.__name__, cls=OptionsByTask, help=function.__doc__)(run)
        return function

    return register


def conditions(pairs: list[str] | None) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for pair in pairs or []:
        key, equals, value = pair.partition("=")
        if not equals:
            raise CorpusqaError(f"--only {pair} gives no value.", "Write it as --only genre=news.")
        found.setdefault(key.strip(), []).append(value.strip())
    return found
