"""Loads a corrected corpus again, and holds it against its source, word by word and layer by layer."""

import io
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

import numpy as np

from corpusqa.core.errors import CorpusqaError, FormatError
from corpusqa.core.model import (
    ANALYSIS_FIELDS,
    CHOICE,
    NO_FEATURES,
    Column,
    Fault,
    Ints,
    choices,
    is_layer,
    ranges,
    run_of,
)
from corpusqa.exchange.edits.places import word_places
from corpusqa.exchange.export.change import BRACKETS, Change, home_of
from corpusqa.exchange.export.correct_cells import PLAIN_COLUMNS, column_roles
from corpusqa.exchange.export.file_changes import sentences_of
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.options import ReadOptions
from corpusqa.judging.kinds.brackets import BracketTopic
from corpusqa.parallel.threads import unwatched
from corpusqa.store.corpus.file import CorpusFile, SourceFile
from corpusqa.store.loading.loader import load

INSTEAD = "List the corrections with their file and line instead: --to corrections -o corrections.csv"
_LARGE = 300_000  # Words. Fewer are loaded in a moment.
_NEEDED = ("pos", "head", "function")  # In other layers, _ takes the value away.
_WITH_READINGS = ("cg3", "palavras", "apertium")


def read_back(
    corpus: CorpusFile, options: ReadOptions, files: dict[SourceFile, Path], changes: list[Change]
) -> tuple[dict[Change, str], list[Fault]]:
    """The changes that do not read back as intended, and the new faults. Any other difference is an error."""
    inputs = [
        InputFile(file.name, file.relative, size=path.stat().st_size, stamp="", open=partial(_open, path))
        for file, path in files.items()
    ]
    with _loaded(corpus, options, inputs) as result:
        if not np.array_equal(corpus.starts, result.starts):
            return _dividing(corpus, result, changes), []
        return _ReadBack(corpus, result, changes).misread(), _new_faults(corpus, result)


def excerpt_will_do(corpus: CorpusFile, changes: Sequence[Change]) -> bool:
    """In CoNLL-U no sentence bears on how another is read, so a large corpus need not be loaded whole again."""
    if corpus.words < _LARGE or any(file.format != "conllu" for file in corpus.files):
        return False
    return bool(np.diff(corpus.starts)[sentences_of(corpus, changes)].sum() < corpus.words * 0.8)


def reads_as_intended(corpus: CorpusFile, options: ReadOptions, excerpt: bytes, changes: list[Change]) -> bool:
    """`excerpt` has the changed sentences. If anything is amiss in it, only `read_back` can say what and where."""
    sentences = sentences_of(corpus, changes)
    lengths = np.diff(corpus.starts)[sentences]
    words = ranges(corpus.starts[sentences], lengths)
    file = InputFile("excerpt", "excerpt", size=len(excerpt), stamp="", open=partial(io.BytesIO, excerpt))
    try:
        with _loaded(corpus, options, [file]) as result:
            if result.faults or not np.array_equal(np.diff(result.starts), lengths):
                return False
            return not _ReadBack(corpus, result, changes, words).misread()
    except CorpusqaError:
        return False


@contextmanager
def _loaded(corpus: CorpusFile, options: ReadOptions, inputs: list[InputFile]) -> Iterator[CorpusFile]:
    with tempfile.TemporaryDirectory(prefix="corpusqa-") as folder:
        try:
            version, lexicon = load(inputs, _as_first_read(corpus, options), Path(folder), progress=unwatched)
        except FormatError as error:
            raise _unsafe(f"it could not be read again ({error.cause.rstrip('.')})") from error
        with closing(CorpusFile(Path(folder) / f"{version}.sqlite", lexicon)) as result:
            yield result


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _as_first_read(corpus: CorpusFile, options: ReadOptions) -> ReadOptions:
    """What was guessed from the values must not be guessed anew from the corrected ones."""
    if len({(file.format, file.layout) for file in corpus.files}) == 1:
        options = replace(options, format=corpus.files[0].format)
        if options.format in PLAIN_COLUMNS:
            roles = {at: role for role, at in column_roles(corpus.files[0].layout).items()}
            options = replace(options, columns=",".join(roles.get(at, "_") for at in range(max(roles) + 1)))
    if corpus.scheme.name != "unknown" and not options.scheme:
        options = replace(options, scheme=corpus.scheme.name)
    return options


def _dividing(corpus: CorpusFile, result: CorpusFile, changes: list[Change]) -> dict[Change, str]:
    """The changes to blame for the first sentence that ends elsewhere. In some formats, a tag ends a sentence."""
    both = min(len(corpus.starts), len(result.starts))
    sentence = int(np.append(corpus.starts[:both] != result.starts[:both], True).argmax()) - 1
    words = range(corpus.starts[sentence], corpus.starts[min(sentence + 1, corpus.sentences)])
    end = min(words.stop, result.starts[min(sentence + 1, result.sentences)])
    near = [change for change in changes if change.position in words]
    blamed = [change for change in near if change.position == end - 1] or near
    if not blamed:
        raise _unsafe("its words or sentences would not be the same")
    return dict.fromkeys(blamed, "it would change how the file is divided into words or sentences")


class _ReadBack:
    def __init__(
        self, corpus: CorpusFile, result: CorpusFile, changes: list[Change], words: Ints | None = None
    ) -> None:
        """`words` are the positions of those that the result has, if not of all."""
        self.corpus, self.result = corpus, result
        self.words = np.arange(corpus.words) if words is None else words
        self.by_layer: defaultdict[str, list[Change]] = defaultdict(list)
        for change in changes:
            self.by_layer[change.layer].append(change)
        self.formats = {file.format for file in corpus.files}

    def misread(self) -> dict[Change, str]:
        misread = self._in_trees()
        for layer in sorted(filter(is_layer, {*ANALYSIS_FIELDS, *self.corpus.word_columns, *self.result.word_columns})):
            misread |= self._in_layer(layer)
        return misread

    def _in_layer(self, layer: str) -> dict[Change, str]:
        old, new = _layer_at(self.corpus, layer, self.words), self.result.layer(layer)
        if layer == "morph":
            old, new = old.map(_plain_features), new.map(_plain_features)
        own, misread = self.by_layer.get(layer, []), {}
        rows = self.words.searchsorted([change.position for change in own])
        for change, value in zip(own, new.take(rows).tolist(), strict=True):
            if value != change.value and (layer in _NEEDED or value != _plain_features(change.value)):
                misread[change] = f"it would be read back as '{value}'"
        differing = np.setdiff1d(np.flatnonzero(old.differs_from(new)), rows, assume_unique=True).tolist()
        of_word = defaultdict(list)
        if differing:
            for change in (change for changes in self.by_layer.values() for change in changes):
                of_word[change.position].append(change)
        for row, position in zip(differing, self.words[differing].tolist(), strict=True):
            if position not in of_word:
                raise _unsafe(f"the {layer} of another word, '{self.corpus.layer('form')[position]}', would change")
            follows = any(self._follows(layer, change.layer) for change in of_word[position])
            if not follows and not self._is_narrowed(layer, old[row], new[row]):
                misread |= dict.fromkeys(of_word[position], f"it would change the word's {layer} too")
        return misread

    def _follows(self, layer: str, changed: str) -> bool:
        """Whether a change of one layer may show in another: a full tag and its parts are one thing."""
        if "mecab" in self.formats and {layer, changed} == {"pos", "tag"}:
            return True
        return "tag" in (layer, changed) and home_of(self.corpus, layer) == home_of(self.corpus, changed)

    def _is_narrowed(self, layer: str, old: str, new: str) -> bool:
        """Choosing among the readings that were left open also chooses among their other values."""
        if self.formats.isdisjoint(_WITH_READINGS):
            return False
        return layer == "removed" or set(choices(new)) - {NO_FEATURES} <= set(choices(old))

    def _in_trees(self) -> dict[Change, str]:
        own = self.by_layer.get(BRACKETS, [])
        if not own:
            return {}
        sentences = [run_of(self.corpus.starts, change.position) for change in own]
        old, new = (_other_nodes(side, sentences) for side in (self.corpus, self.result))
        if not old.equals(new):
            raise _unsafe("the tree of another sentence would change")
        found = BracketTopic(self.result, BRACKETS).at([change.position for change in own])
        wrong = [change for change in own if CHOICE.join(found[change.position]) != change.value]
        return dict.fromkeys(wrong, "it would be read back with other brackets")


def _layer_at(corpus: CorpusFile, layer: str, words: Ints) -> Column[str]:
    return corpus.layer(layer).take(words).compact()


def _other_nodes(corpus: CorpusFile, sentences: list[int]) -> Column[str]:
    """The labels in all trees but those of these sentences."""
    wanted = np.ones(corpus.sentences, np.bool_)
    wanted[sentences] = False
    labels: Column[str] = corpus.column("nodes", "label")
    return labels.take(np.repeat(wanted, corpus.column("sentences", "nodes")))


def _plain_features(value: str) -> str:
    return "" if value == NO_FEATURES else value


def _new_faults(corpus: CorpusFile, result: CorpusFile) -> list[Fault]:
    """Only the first faults of each kind are kept, so a kind counts only if there are more of it."""
    grown, old = Counter(result.fault_counts) - Counter(corpus.fault_counts), set(corpus.faults)
    return [fault for fault in result.faults if fault not in old and (fault.kind in grown or len(old) < 1000)]


def second_roots(corpus: CorpusFile, changes: list[Change]) -> list[Fault]:
    """Some treebanks allow several roots, so only a sentence that has gained one counts."""
    heads = {change.position: change.value for change in changes if change.layer == "head"}
    sentences = {run_of(corpus.starts, position): position for position, head in heads.items() if head == "0"}
    if not sentences:
        return []
    before = corpus.column("words", "head") == 0
    after = before.copy()
    after[list(heads)] = [head == "0" for head in heads.values()]
    places, faults = word_places(corpus, sentences.values()), []
    for sentence, position in sorted(sentences.items()):
        words, place = slice(*corpus.starts[sentence : sentence + 2]), places[position]
        roots = np.flatnonzero(after[words]) + 1
        if len(roots) > max(before[words].sum(), 1):
            message = f"words {', '.join(map(str, roots))} each have the head 0"
            faults.append(Fault("several roots", place.file, line=place.line, sentence=place.sentence, message=message))
    return faults


def _unsafe(cause: str) -> CorpusqaError:
    return CorpusqaError(f"The corrected corpus was not written, because {cause}.", INSTEAD)
