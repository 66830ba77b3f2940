"""Training a grammar, and parsing with it."""

from __future__ import annotations

import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.api.corpus import Corpus
from corpusqa.api.outputs import EditableOutput, File
from corpusqa.errors import CorpusqaError, FormatError
from corpusqa.formats.inputs import STDIN, find_inputs
from corpusqa.formats.options import ReadOptions
from corpusqa.frames import frame
from corpusqa.parsing import plain_text
from corpusqa.parsing.chart import Chart
from corpusqa.parsing.grammar import BEST_MODEL, Grammar, Settings
from corpusqa.parsing.grammar_file import is_archive, is_text, read_grammar, write_grammar
from corpusqa.parsing.training import grammar_size, train_grammar
from corpusqa.parsing.treebank import CROSSING, Example, Words, examples_of, sentences_of
from corpusqa.store.corpus_file import CorpusFile

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.api.audit import Audit, Paths
    from corpusqa.parsing.parser import Parse


@dataclass
class Training:
    """A grammar, and what it was read from."""

    grammar: Grammar
    corpus: str
    path: Path | None
    counts: Counter[str] = field(repr=False)

    def rules(self) -> DataFrame:
        """The rules before binarization, commonest first."""
        rows = [
            {"parent": "^".join(parent), "children": " ".join(map("^".join, children)), "count": count}
            | {"probability": count / self.grammar.totals[parent]}
            for (parent, children), count in sorted(self.grammar.rules.items(), key=lambda rule: -rule[1])
        ]
        return frame(rows)

    def to_dict(self) -> dict[str, Any]:
        return {
            "grammar": self.path and str(self.path),
            "corpus": self.corpus,
            **grammar_size(self.grammar),
            **{key: self.counts[key] for key in ("sentences", "words", "without_tree", "traces", "crossing")},
            "crossing_resolution": CROSSING,
            "settings": self.grammar.settings.to_dict(),
            "signature": self.grammar.settings.signature,
        }


def train(
    corpus: Corpus, output: File | None = None, text: bool = False, threads: int | None = None, **settings: Any
) -> Training:
    """Read a grammar off a treebank. `Settings` lists the settings."""
    path = corpus.audit.writable(output) if output else None
    text = is_text(path, text)
    target = EditableOutput(corpus.audit, path, "trained", spare=is_archive) if path else None
    if target and target.is_foreign and not text:
        raise target.refusal
    chosen = Settings.of("pcfg" if text else BEST_MODEL, **settings)
    if text and chosen.model != "pcfg":
        hint = "Leave out --text and choose a name that does not end in .txt or .cfg, or give --model pcfg."
        raise CorpusqaError(f"A {chosen.model} grammar cannot be written as text.", hint)
    counts: Counter[str] = Counter()

    def counted(examples: Iterable[Example]) -> Iterator[Example]:
        for example in examples:
            counts["sentences"] += 1
            counts["words"] += len(example.forms)
            counts["crossing"] += example.crossed
            corpus.audit.progress(counts["words"], corpus.words)
            yield example

    examples = counted(examples_of(corpus.file, corpus.name, chosen.tags))
    grammar = train_grammar(examples, chosen, threads, corpus.audit.progress)
    counts["without_tree"] = corpus.sentences - counts["sentences"]
    counts["traces"] = sum(int(chunk.column("nodes", "trace").where(bool).sum()) for chunk in corpus.file.chunks())
    if target:
        with target.writing() as draft:
            write_grammar(grammar, draft, text)
    return Training(grammar, corpus.name, path, counts)


@dataclass(repr=False)
class Parsing:
    """A tree for every sentence, in the input's order."""

    parses: list[Parse]
    signature: str
    max_length: int
    notes: list[str]
    path: Path | None = None
    chart: Chart | None = None
    probability_of: str = "the best tree"  # What the `logprobs` are of.

    def __repr__(self) -> str:
        return f"<Parsing of {len(self.parses):,} sentences, {self.failed:,} failed>"

    @property
    def logprobs(self) -> list[float | None]:
        """Natural logarithms. None where there is no parse."""
        return [each.logprob for each in self.parses]

    @property
    def failed(self) -> int:
        """The sentences that got a flat tree, those past the length limit included."""
        return sum(each.logprob is None for each in self.parses)

    def table(self) -> DataFrame:
        return frame(
            [
                {"sentence": each.id, "words": len(each.forms), "logprob": each.logprob}
                | {"failure": each.failure or None, "tree": str(each)}
                for each in self.parses
            ]
        )

    def to_dict(self) -> dict[str, Any]:
        failures = [each for each in self.parses if each.failure]
        return {
            "output": self.path and str(self.path),
            "sentences": len(self.parses),
            "words": sum(len(each.forms) for each in self.parses),
            "failed": self.failed,
            "too_long": sum(each.failure == "too long" for each in failures),
            "max_length": self.max_length,
            "failures": [{"sentence": e.id, "cause": e.failure, "unknown": e.unknown or None} for e in failures],
            "logprobs": self.logprobs,
            "probability_of": self.probability_of,
            "trees": None if self.path else list(map(str, self.parses)),
            "chart": self.chart and self.chart.to_dict(),
            "signature": self.signature,
            "notes": self.notes,
        }


def parse(
    audit: Audit,
    grammar: Grammar | Training | File,
    input: Corpus | Paths = (),
    output: File | None = None,
    *,
    sentences: str | Sequence[str] = (),
    given_tags: bool = False,
    max_length: int | None = None,
    threads: int | None = None,
    chart: int | str | None = None,
    decode: str | None = None,
    beam: float | None = None,
    **reading: Any,
) -> Parsing:
    """Parse a corpus, files of tokenised text, or `sentences`. Without an `output`, `chart` parses only its own."""
    paths = [] if isinstance(input, Corpus) else [input] if isinstance(input, str | os.PathLike) else list(input)
    if bool(paths or isinstance(input, Corpus)) == bool(sentences):
        raise CorpusqaError("Give one thing to parse.", 'Name a corpus or a text file, or give --sentence "the words".')
    sources = input.entry.paths if isinstance(input, Corpus) else paths
    own = [] if isinstance(grammar, Grammar | Training) else [grammar]
    target = EditableOutput(audit, output, "parsed", [*own, *sources]) if output else None
    path = target.path if target else None
    if not isinstance(grammar, Grammar):
        grammar = (
            grammar.grammar if isinstance(grammar, Training) else read_grammar(Path(grammar), reading.get("encoding"))
        )
    if decode is not None:
        grammar = replace(grammar, settings=Settings.of(**grammar.settings.to_dict() | {"decode": decode}))
    if sentences:
        found = plain_text.sentences_in([sentences] if isinstance(sentences, str) else sentences, given_tags)
    elif isinstance(input, Corpus):
        found = sentences_of(input.file, grammar.settings.tags)
    else:
        found = _read(audit, [os.fspath(each) for each in paths], reading, grammar.settings.tags, given_tags)
    if not found:
        raise CorpusqaError("The input holds no words.", "Write one sentence on each line, with spaces between words.")
    if target and target.is_foreign and _lines_in(target.path) != len(found):  # No need to parse, to see it differ.
        raise target.refusal

    from corpusqa.parsing.parser import DEFAULT_LENGTH, Parser  # numba takes longer to load than bad input to refuse.

    parser = Parser(grammar, given_tags, DEFAULT_LENGTH if max_length is None else max_length, beam)
    charted = [] if chart is None else [_sentence_named(found, str(chart))]
    shown = parser.chart(charted[0]) if charted else None
    parses = parser.parse_all(charted if charted and not path else found, threads, audit.progress, audit.workers).parses
    if target:
        with target.writing() as draft:
            write_trees(parses, draft)
    signature = f"{grammar.settings.signature} from={'tags' if given_tags else 'words'} max_length={parser.max_length}"
    signature += f" beam={beam:g}" if beam is not None else ""
    notes = list(grammar.notes)
    if 2 * sum(bool(re.fullmatch(r"\w{2,}[.!?]", each.forms[-1])) for each in found) > len(found):
        notes.append("Most sentences end in a word with its punctuation attached. Put a space between all tokens.")
    return Parsing(parses, signature, parser.max_length, notes, path, shown, _scored(grammar.settings))


def _scored(settings: Settings) -> str:
    if settings.model == "pcfg":
        return "the best tree"
    return "the best derivation" if settings.decode == "derivation" else "the sentence"


def _sentence_named(sentences: list[Words], name: str) -> Words:
    numbered = (each for number, each in enumerate(sentences, start=1) if str(number) == name)
    found = next((each for each in sentences if each.id == name), None) or next(numbered, None)
    if found is None:
        hint = f"Give its id, or a number from 1 to {len(sentences):,}."
        raise CorpusqaError(f"There is no sentence '{name}' to show a chart for.", hint)
    return found


def _read(audit: Audit, paths: list[str], reading: dict[str, Any], layer: str, given_tags: bool) -> list[Words]:
    if len(paths) == 1 and not os.path.exists(paths[0]) and paths[0] != STDIN:  # The name of a loaded corpus.
        return sentences_of(audit.load(paths, **reading).file, layer)
    options = ReadOptions(**reading)
    with ExitStack() as cleanup:
        files = find_inputs(paths, audit.folder, cleanup)
        loaded = any(entry.paths == list(map(os.path.abspath, paths)) for entry in audit.catalog.entries())
        if options.format is None and loaded and (corpus := _loaded(audit, paths, reading)):
            return sentences_of(corpus.file, layer)
        if all(plain_text.is_plain(file, options) for file in files):
            return plain_text.sentences_in(
                (line for f in files for line in plain_text.lines_of(f, options)), given_tags
            )
        try:
            if all(os.path.isfile(path) or os.path.isdir(path) for path in paths):
                return sentences_of(audit.load(paths, **reading).file, layer)
            from corpusqa.store.loader import load  # A pipe has been read already, and cannot be named again.

            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            version, lexicon = load(files, options, folder, audit.progress)
            return sentences_of(CorpusFile(folder / f"{version}.sqlite", lexicon), layer)
        except FormatError as error:
            raise CorpusqaError(str(error), "If the file is plain text, give --format text.") from error


def _loaded(audit: Audit, paths: list[str], reading: dict[str, Any]) -> Corpus | None:
    """Files that were loaded before may need the options given then, unless they have become plain text."""
    try:
        return audit.load(paths, **reading)
    except FormatError:
        return None


def write_trees(parses: Iterable[Parse], path: Path) -> None:
    """One tree a line."""
    with path.open("w", encoding="utf-8", newline="\n") as out:
        out.writelines(f"{each}\n" for each in parses)


def _lines_in(path: Path) -> int:
    with path.open("rb") as file:
        return sum(1 for _ in file)
