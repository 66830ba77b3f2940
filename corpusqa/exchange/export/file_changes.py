"""The changes that go into one file of a corpus, and what each does to the text that holds its value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

import numpy as np

from corpusqa.core.model import NO_FEATURES, Ints, run_of
from corpusqa.exchange.export.change import Change, Respelling, home_of
from corpusqa.exchange.export.word_texts import FileLines
from corpusqa.formats.values import NOT_A_FEATURE
from corpusqa.schemes.scheme import Scheme
from corpusqa.store.corpus.file import Chunk, CorpusFile, SourceFile


@dataclass
class FileChanges:
    corpus: CorpusFile
    file: SourceFile
    words: range  # The positions of the file's words in the corpus.
    changes: list[Change]  # In the corpus's order.
    left_out: dict[Change, str] = field(default_factory=dict)  # With the reason.

    @cached_property
    def heads(self) -> dict[Change, int | None]:
        """Each new head among the file's words, or None for the root."""
        moved = [change for change in self.changes if change.layer == "head"]
        starts = self._sentence_starts(np.array([change.position for change in moved], np.int64)) - self.words.start
        return {
            change: start + int(change.value) - 1 if int(change.value) else None
            for change, start in zip(moved, starts.tolist(), strict=True)
        }

    @property
    def involved(self) -> set[int]:
        """The changed words and their new heads, among the file's words."""
        heads = {head for head in self.heads.values() if head is not None}
        return heads | {change.position - self.words.start for change in self.changes}

    @cached_property
    def lines(self) -> Ints:
        return np.concatenate([chunk.column("words", "line")[words] for chunk, words in self._in_chunks()])

    @property
    def numbers(self) -> Ints:
        """Of each word in its sentence, from 0."""
        positions = np.arange(self.words.start, self.words.stop)
        return np.asarray(positions - self._sentence_starts(positions))

    def changed_sentences(self, data: bytes) -> bytes:
        """Their words' rows, out of a file with a row for each word."""
        starts = self.corpus.starts - self.words.start
        sentences = sentences_of(self.corpus, self.changes)
        runs = FileLines(data).between(self.lines[starts[sentences]], self.lines[starts[sentences + 1] - 1])
        return b"\n\n".join([*runs, b""])

    def _in_chunks(self) -> Iterator[tuple[Chunk, slice]]:
        firsts = self.corpus.chunk_starts[:, 0]
        for id in range(run_of(firsts, self.words.start), run_of(firsts, self.words.stop - 1) + 1):
            chunk = self.corpus.chunk(id)
            yield chunk, slice(max(self.words.start - chunk.first_word, 0), self.words.stop - chunk.first_word)

    def _sentence_starts(self, positions: Ints) -> Ints:
        return np.asarray(self.corpus.starts[self.corpus.starts.searchsorted(positions, "right") - 1])


def sentences_of(corpus: CorpusFile, changes: Sequence[Change]) -> Ints:
    """The numbers of those that have a change."""
    positions = np.fromiter((change.position for change in changes), np.int64, len(changes))
    return np.flatnonzero(np.bincount(corpus.starts.searchsorted(positions, "right") - 1))


def by_file(corpus: CorpusFile, changes: Sequence[Change]) -> Iterator[FileChanges]:
    """Every file, with or without changes."""
    sizes = corpus.files_of_sentences().totals(np.diff(corpus.starts))
    ordered, start = sorted(changes), 0
    positions = np.array([change.position for change in ordered], np.int64)
    for file in corpus.files:
        words = range(start, start + sizes.get(file.name, 0))
        first, end = positions.searchsorted([words.start, words.stop])
        yield FileChanges(corpus, file, words, ordered[first:end])
        start = words.stop


def respelling(corpus: CorpusFile, layer: str, value: str) -> Respelling:
    """Where one tag holds both the PoS and the features, only the corrected part of it changes."""
    scheme = corpus.scheme
    if home_of(corpus, layer) == "morph":
        features = [] if value == NO_FEATURES else [value]
        return cache(lambda old: "|".join(features + NOT_A_FEATURE.findall(old)) or value)
    if not (scheme.morph_in_tag and "morph" not in corpus.given):
        return lambda _: value
    if layer == "morph":
        return partial(_with_features, scheme, "" if value == NO_FEATURES else value)
    if layer == "pos" and not {"pos", "tag"} <= set(corpus.given):
        return lambda tag: value + tag.removeprefix(scheme.main_class(tag))
    return lambda _: value


def _with_features(scheme: Scheme, new: str, tag: str) -> str:
    """Features follow the PoS at once, as in ncms, or after a mark, as in N-D, NN.UTR and N(soort)."""
    main, old = scheme.main_class(tag), scheme.features_in(tag)
    before, _, after = tag.rpartition(old) if old else (main, "", tag.removeprefix(main))
    if new:
        spellings = [before + new + after, *(before + mark + new + after for mark in "-."), f"{main}({new})"]
    else:
        spellings = [before.rstrip("-.") + after, main]
    fitting = (text for text in spellings if (scheme.main_class(text), scheme.features_in(text)) == (main, new))
    return next(fitting, spellings[0])
