"""Pairs the trees of two loaded corpora. The reader drops failed parses, so their places are found again here."""

import io
import re
from collections.abc import Iterator

import numpy as np

from corpusqa.compare.brackets import BracketSettings, WordPairs
from corpusqa.compare.forest import Forest
from corpusqa.compare.words import Named, place_of
from corpusqa.errors import CorpusqaError
from corpusqa.figures import plural
from corpusqa.formats.inputs import InputFile
from corpusqa.formats.options import ReadOptions
from corpusqa.formats.source import SKIPPED, Findings, Source
from corpusqa.formats.values import excerpt
from corpusqa.model import Ints
from corpusqa.store.corpus_file import CorpusFile, SourceFile

_MOST_OTHER_WORDS = 0.1  # Of the trees. Past this, the files are taken not to belong together.
_WORDLESS = re.compile(rb"\s*\([^\s()]*+\s*+(?:\([^\s()]*+\s*+\)\s*+)*+\)\s*")
_FAILED, _BLANK = -1, -2


def read_trees(corpus: Named) -> Forest:
    if not corpus.file.nodes:
        raise CorpusqaError(
            f"{corpus.name} has no constituency trees.",
            "Brackets are scored on Penn brackets, TIGER-XML, NEGRA or the like. "
            "For tags and dependencies, use `corpusqa compare`.",
        )
    return Forest.read(corpus.file)


def paired_trees(gold: Named, forest: Forest, system: Named, settings: BracketSettings) -> tuple[Forest, list[str]]:
    """The system's trees in the places of the gold's, and what users should know about the pairing."""
    parsed = read_trees(system)
    order: Ints = np.arange(len(forest))
    if len(parsed) != len(forest):
        order = _order(gold, system, forest, parsed)
        parsed = parsed.take(order)
    others = np.flatnonzero(WordPairs(forest, parsed, settings).other_words)
    if not len(others):
        return parsed, []
    first = int(others[0])
    cause = f"{plural(len(others), 'tree')} of {len(forest):,} with other words than in {gold.name}"
    if len(others) > _MOST_OTHER_WORDS * len(forest):
        raise _unpaired(gold, system, f"{system.name} has {cause}. " + _parting(gold, first, system, int(order[first])))
    lines = [str(place_of(system.file, int(system.file.starts[order[at]]))[1]) for at in others[:10]]
    where = f"line{'s' * (len(others) > 1)} {', '.join(lines)}" + " and more" * (len(others) > 10)
    return parsed, [f"{system.name} has {cause} ({where}). Such a tree counts as a failed parse."]


def _order(gold: Named, system: Named, ours: Forest, theirs: Forest) -> Ints:
    """For each gold tree, the system's, or -1."""
    wanted, found = _slots(gold.file, gold.encoding), _slots(system.file, system.encoding)
    # A blank line is a failed parse only in a file of one tree a line, and only if the trees then pair up.
    places, blanks = wanted[wanted != _BLANK], found == _BLANK
    if np.count_nonzero(~blanks) == len(places):
        return np.compress(places >= 0, found[~blanks])
    if len(found) >= len(places) and blanks[len(places) :].all():
        return np.compress(places >= 0, np.maximum(found[: len(places)], _FAILED))
    cause = f"{gold.name} has {plural(len(places), 'tree')}, but {system.name} has {np.count_nonzero(~blanks):,}."
    for at, other in zip(places.tolist(), found[~blanks].tolist(), strict=False):
        if min(at, other) >= 0 and _forms(ours, at) != _forms(theirs, other):
            raise _unpaired(gold, system, f"{cause} {_parting(gold, at, system, other)}")
    raise _unpaired(gold, system, f"{cause} They agree until the shorter one ends.")


def _forms(forest: Forest, sentence: int) -> list[str]:
    return forest.forms.take(slice(*forest.starts[sentence : sentence + 2].tolist())).tolist()


def _slots(corpus: CorpusFile, encoding: str | None) -> Ints:
    """In the order of the files: each tree's number, and a mark for each failed parse and blank line."""
    lines = corpus.column("words", "line")[corpus.starts[:-1]]
    names = np.array([document.file for document in corpus.documents])[corpus.column("sentences", "document")]
    slots = []
    for file in corpus.files:
        trees = np.flatnonzero(names == file.name)
        found = list(zip(lines[trees].tolist(), trees.tolist(), strict=True))
        found += [(fault.line, _FAILED) for fault in corpus.faults if (fault.kind, fault.file) == (SKIPPED, file.name)]
        found += _wordless_lines(corpus, file, encoding) if file.format == "penn" else []
        slots += [slot for _, slot in sorted(found)]
    return np.array(slots)


def _wordless_lines(corpus: CorpusFile, file: SourceFile, encoding: str | None) -> Iterator[tuple[int, int]]:
    raw = io.BytesIO(b"".join(corpus.source_bytes(file)))
    source = Source(
        InputFile(file.name, file.relative, 0, "", lambda: raw), raw, ReadOptions(encoding=encoding), Findings()
    )
    for block in source.blocks():
        for number, line in enumerate(block.data.split(b"\n")[:-1], block.line):
            if not line.strip():
                yield number, _BLANK
            elif _WORDLESS.fullmatch(line):
                yield number, _FAILED


def _parting(gold: Named, ours: int, system: Named, theirs: int) -> str:
    sides = []
    for corpus, sentence in ((gold.file, ours), (system.file, theirs)):
        first = int(corpus.starts[sentence])
        chunk, at, _ = corpus.locate(first)
        sides.append((*place_of(corpus, first), chunk.sentence(at).forms))
    same = next((at for at, (a, b) in enumerate(zip(sides[0][2], sides[1][2], strict=False)) if a != b), None)
    start = max((min(len(side[2]) for side in sides) if same is None else same) - 2, 0)
    readings = [f"{file}:{line} has {excerpt(' '.join(forms[start : start + 8]))}" for file, line, forms in sides]
    return f"The first to differ: {readings[0]}, but {readings[1]}."


def _unpaired(gold: Named, system: Named, cause: str) -> CorpusqaError:
    return CorpusqaError(
        f"{gold.name} and {system.name} do not pair up: {cause}",
        "Give one tree for each gold tree, in the same order and with the same words. Write a failed parse as (()).",
    )
