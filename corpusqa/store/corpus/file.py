"""Reads one corpus file. Everything shown to users comes from here."""

import json
import sqlite3
import threading
import weakref
import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from itertools import count, repeat
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
import zstandard

from corpusqa.core.errors import CorpusqaError, DamagedError, unknown
from corpusqa.core.model import (
    ANALYSIS_FIELDS,
    NO_HEAD,
    Column,
    Document,
    Fault,
    Ints,
    Sentence,
    Token,
    distinct_numbers,
    is_layer,
    run_of,
    starts_of,
)
from corpusqa.formats.columns import blank, join
from corpusqa.parallel.workers import Workers
from corpusqa.schemes.relations import FunctionCounts, RelationScheme
from corpusqa.schemes.scheme import Scheme, up_to_date
from corpusqa.store.corpus import chunks
from corpusqa.store.corpus.constant_columns import is_metadata
from corpusqa.store.corpus.lexicon import Lexicon
from corpusqa.store.database import check_whole, format_of, is_damage, read_only

T = TypeVar("T")
FORMAT = 1
DAMAGE_MARK = ".damaged"  # The ending of an empty file that asks for a corpus file to be made again.
USUAL_PACE = 0.02  # The seconds for a million words, of work that reads a few columns and counts.
_CHUNKS_KEPT = 4
_CHUNKS_LOOKED_AT = 8  # Spread over the corpus, they are enough to tell its scheme of relations.
_sent = threading.local()  # The corpora that another process has sent. Threads do not share connections.
_token = partial(tuple.__new__, Token)  # Three times as fast as calling Token.
_RESTORE = "To restore it, load the files that it was made from, or copy it from a backup."
_LAYER_NAMES = {"upos": "pos", "xpos": "tag", "feats": "morph", "features": "morph", "deprel": "function"}


class SourceFile(NamedTuple):
    id: int
    name: str
    relative: str
    format: str
    layout: str
    sha256: str


class Chunk:
    """A run of sentences. Its columns are unpacked when first used."""

    def __init__(self, corpus: "CorpusFile", id: int) -> None:
        self.corpus, self.id = corpus, id
        self.first_word, self.first_sentence, _ = corpus.chunk_starts[id].tolist()
        self.sizes = dict(zip(chunks.LEVELS, corpus.chunk_sizes[id].tolist(), strict=True))
        self.numbers: Ints = np.arange(self.first_sentence, self.first_sentence + self.sizes["sentences"])
        self._columns: dict[tuple[str, str], Any] = {}

    def column(self, level: str, name: str) -> Any:
        if (level, name) not in self._columns:
            self._columns[level, name] = self.corpus.read(self.id, level, name)
        return self._columns[level, name]

    def layer(self, name: str) -> Column[str]:
        if name in ANALYSIS_FIELDS:
            return self.corpus.lexicon.columns[name].take(self.column("words", "analysis"))
        return _as_layer(self.column("words", name))

    def spelt(self, name: str) -> Column[str]:
        """Like `layer`, with only the values that these words have, and codes of its own. It needs little memory."""
        if name in ANALYSIS_FIELDS:
            return self.corpus.spelling(name).take(self.column("words", "analysis"))
        return self.layer(name).compact()

    @cached_property
    def contractions(self) -> tuple[Ints, Ints]:
        """The first word of each, and its number of words. Of two that overlap, the first counts."""
        spans = self.column("words", "token_length")
        firsts = np.flatnonzero(spans)
        if (firsts[1:] < (firsts + spans[firsts])[:-1]).any():
            kept, reached = [], 0
            for first in firsts.tolist():
                if first >= reached:
                    kept.append(first)
                    reached = first + spans[first]
            firsts = np.array(kept)
        return firsts, spans[firsts]

    @cached_property
    def documents(self) -> Column[Any]:
        """Each sentence's `Document`."""
        ids, codes = np.unique(self.column("sentences", "document"), return_inverse=True)
        query = "SELECT file, name, metadata FROM document WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
        return Column(list(map(_document, self.corpus.query(query, json.dumps(ids.tolist())))), codes)

    @cached_property
    def starts(self) -> list[int]:
        return list(starts_of(self.column("sentences", "length")).tolist())

    def sentence_id(self, at: int) -> str:
        """The file's own id, or the sentence's number in the corpus."""
        return str(self.column("sentences", "id")[at] or self.numbers[at] + 1)

    def sentence(self, at: int) -> Sentence:
        words = slice(self.starts[at], self.starts[at + 1])
        forms = self.corpus.spelling("form").take(self.column("words", "analysis")[words]).tolist()
        joined, spans = (self.column("words", name)[words].tolist() for name in ("joined", "token_length"))
        tokens = list(map(_token, zip(forms, count(), repeat(1), map(bool, joined))))
        if any(spans):
            tokens = list(self._contracted(tokens, spans, words.start))
        document = self.corpus.document(int(self.column("sentences", "document")[at]))
        return Sentence(self.sentence_id(at), file=document.file, document=document.name, forms=forms, tokens=tokens)

    def _contracted(self, words: list[Token], spans: list[int], start: int) -> Iterator[Token]:
        at = 0
        while at < len(words):
            if length := spans[at]:
                last = words[min(at + length, len(words)) - 1]
                form = self.column("words", "token_form")[start + at]
                yield Token(form, first=at, length=length, joined=last.joined)
            else:
                yield words[at]
            at += length or 1


def _document(row: tuple[str, str, str]) -> Document:
    file, name, metadata = row
    return Document(file, name, json.loads(metadata) if metadata != "{}" else {})


def _as_layer(column: Ints | Column[str]) -> Column[str]:
    if isinstance(column, Column):
        return column
    numbers = distinct_numbers(column)
    values = ["" if number == NO_HEAD else str(number) for number in numbers.tolist()]
    return Column(values, numbers.searchsorted(column))


class CorpusFile:
    def __init__(self, path: Path, lexicon: Lexicon | None = None, workers: Workers | None = None) -> None:
        if not path.is_file():
            raise DamagedError(f"{path} is missing from the audit.", _RESTORE)
        self.path = path.resolve()
        self._db = read_only(path)
        weakref.finalize(self, self._db.close)
        with self._reading():
            format_of(self._db, path, FORMAT)
            self._take_outline()
        self._recent: dict[int, Chunk] = {}
        self._just_loaded = lexicon
        self._is_metadata: dict[str, bool] = {}
        self._spellings: dict[str, chunks.Spelling] = {}
        self.workers = (workers or Workers(cores=1)).for_corpus(self.words)

    def _take_outline(self) -> None:
        info = {key: json.loads(value) for key, value in self.query("SELECT * FROM info")}
        self.version: str = info["version"]
        self.scheme = Scheme(**info["scheme"])
        self.given: list[str] = info["given"]  # The layers that the files have. A scheme derives others.
        self._lexicon_layers: list[str] = info["layers"]
        self.notes: list[str] = info["notes"]
        self.fault_counts: dict[str, int] = info["fault_counts"]
        self.chunk_sizes = np.array(self.query("SELECT words, sentences, nodes FROM chunk ORDER BY id"))
        self.chunk_starts = np.cumsum(self.chunk_sizes, axis=0) - self.chunk_sizes
        self.words, self.sentences, self.nodes = map(int, self.chunk_sizes.sum(axis=0))
        self.loaded_as: list[str] | None = info.get("loaded_as")  # For making a lost catalog again.

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, zstandard.ZstdError, json.JSONDecodeError, KeyError) as error:
            if isinstance(error, sqlite3.DatabaseError) and not is_damage(error):
                raise
            with suppress(OSError):
                self.path.with_suffix(DAMAGE_MARK).touch()
            hint = "Run the command again: it is then made anew, if the corpus's files are as they were. " + _RESTORE
            raise DamagedError(f"{self.path} is damaged ({error}).", hint) from error

    def query(self, statement: str, *parameters: object) -> list[Any]:
        with self._reading():
            return self._db.execute(statement, parameters).fetchall()

    def check_whole(self) -> None:
        with self._reading():
            check_whole(self._db)

    def close(self) -> None:
        self._db.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process opens the file for itself, and keeps it open while its work needs it."""
        return _opened, (self.path, self._division, self._is_metadata)

    @cached_property
    def _division(self) -> int:
        """A checksum of the chunks' sizes, which may change when the same version is loaded again."""
        return zlib.crc32(self.chunk_sizes.astype("<i8").tobytes())

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.own_lexicon()

    def own_lexicon(self) -> Lexicon:
        """One that is not shared, so that its memory is freed when the caller is done."""
        return Lexicon(self._lexicon_column)

    def for_first_chunks(self, count: int) -> "CorpusFile":
        """A copy in which only those may be read. Analyses are numbered as they come, so its lexicon is small."""
        last = max(int(self.read(id, "words", "analysis").max()) for id in range(count))
        return CorpusFile(self.path, self.lexicon.part(np.arange(last + 1)))

    def spelling(self, name: str) -> chunks.Spelling:
        if name not in self._spellings:
            self._spellings[name] = chunks.Spelling(*self._packed(name), decompress=self._decompress)
        return self._spellings[name]

    def _decompress(self, data: bytes) -> bytes:
        with self._reading():
            return zstandard.decompress(data)

    def _packed(self, name: str) -> chunks.Packed:
        packed: chunks.Packed = self.query("SELECT dtype, numbers, strings FROM lexicon_column WHERE name = ?", name)[0]
        return packed

    def _lexicon_column(self, name: str) -> Any:
        if self._just_loaded is not None:
            return self._just_loaded.stored(name)
        with self._reading():
            if name in ("folded", "turkish") and not self.query("SELECT 1 FROM lexicon_column WHERE name = 'turkish'"):
                return self._folded_if_alike() if name == "folded" else None
            packed = self._packed(name)
            return self.spelling(name).column if chunks.is_large(packed[2]) else chunks.unpack(name, *packed)

    def _folded_if_alike(self) -> Any:
        """A file that does not say whether it is Turkish was folded without regard to İ and ı."""
        folded = cast(Column[str], chunks.unpack("folded", *self._packed("folded")))
        text = "".join(folded.values)
        return None if "ı" in text or "\u0307" in text else folded

    @cached_property
    def files(self) -> list[SourceFile]:
        return [SourceFile(*row) for row in self.query("SELECT * FROM file ORDER BY id")]

    @cached_property
    def short_names(self) -> dict[str, str]:
        """Each file's name without the folders of the machine, which a published page must not show."""
        uses = Counter(file.relative for file in self.files)
        return {
            file.name: file.relative if uses[file.relative] == 1 else f"{file.id + 1}/{file.relative}"
            for file in self.files
        }

    @cached_property
    def documents(self) -> list[Document]:
        return list(map(_document, self.query("SELECT file, name, metadata FROM document ORDER BY id")))

    def document_names(self, ids: Ints) -> Column[tuple[str, str]]:
        """The file and name of some documents, whose ids ascend. It is quicker than reading their metadata too."""
        query = "SELECT file, name FROM document WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
        return Column.of(self.query(query, json.dumps(ids.tolist())))

    def has_documents(self, fewest: int) -> bool:
        """Whether it names so many. A change of speaker or other metadata begins no new one."""
        return len(self.query("SELECT DISTINCT file, name FROM document LIMIT ?", fewest)) == fewest

    def document(self, id: int) -> Document:
        return _document(self.query("SELECT file, name, metadata FROM document WHERE id = ?", id)[0])

    @cached_property
    def faults(self) -> list[Fault]:
        return [Fault(*row) for row in self.query("SELECT * FROM fault ORDER BY file, line")]

    def source_bytes(self, file: SourceFile) -> Iterator[bytes]:
        with self._reading():
            for (data,) in self._db.execute("SELECT data FROM source_block WHERE file = ? ORDER BY number", (file.id,)):
                yield chunks.decompress(data)

    @cached_property
    def word_columns(self) -> list[str]:
        return [name for (name,) in self.query("SELECT DISTINCT name FROM chunk_column WHERE level = 'words'")]

    @cached_property
    def layers(self) -> list[str]:
        """What the corpus annotates, and so what can be judged."""
        others = [name for name in self.word_columns if is_layer(name) and not self.is_sentence_column(name)]
        return self._lexicon_layers + sorted(others, key=lambda name: (name != "function", name != "head", name))

    @cached_property
    def sentence_columns(self) -> list[str]:
        """The word columns that are metadata, and so no layers."""
        return list(filter(self.is_sentence_column, self.word_columns))

    def is_sentence_column(self, name: str) -> bool:
        if name not in self._is_metadata:
            ids = self.chunks_with(name) if is_layer(name) else []
            parts = ((_as_layer(self.read(id, "words", name)), self.read(id, "sentences", "length")) for id in ids)
            self._is_metadata[name] = bool(ids) and is_metadata(name, parts, int(self.chunk_sizes[ids, 0].sum()))
        return self._is_metadata[name]

    def chunks_with(self, column: str) -> list[int]:
        """Those in which a word column is not blank."""
        query = "SELECT chunk FROM chunk_column WHERE level = 'words' AND name = ? ORDER BY chunk"
        return [id for (id,) in self.query(query, column)]

    @cached_property
    def function_counts(self) -> FunctionCounts:
        """From chunks spread over the corpus."""
        ids, counts = self.chunks_with("function"), Counter[str]()
        for id in ids[:: len(ids) // _CHUNKS_LOOKED_AT + 1]:
            column = self.read(id, "words", "function")
            counts.update(column.totals(np.ones(len(column), np.int8)))
        return FunctionCounts(counts)

    @cached_property
    def relation_scheme(self) -> RelationScheme | None:
        """What the functions follow, whatever the tags do. None without functions; its name may be "unknown"."""
        return self.function_counts.scheme(up_to_date(self.scheme))

    @property
    def relations_title(self) -> str:
        """For a message."""
        scheme = self.relation_scheme
        return scheme.title if scheme and scheme.name != "unknown" else "one that corpusqa does not know"

    def relations_clash(self, other: "CorpusFile") -> bool:
        """Whether the two follow different schemes of relations, so that neither can score the other's syntax."""
        return self.function_counts.clash_with(other.function_counts)

    def layer_named(self, name: str) -> str:
        """A column of metadata can be asked for by name too, as samples of one may be stored."""
        wanted = _LAYER_NAMES.get(name.lower(), name.lower())
        is_present = wanted in self._lexicon_layers or (wanted in self.word_columns and is_layer(wanted))
        if not is_present and not (wanted == "tag" and "pos" in self._lexicon_layers):
            raise unknown("annotation in this corpus for the layer", name, self.layers)
        return wanted

    def read(self, chunk: int, level: str, name: str) -> Any:
        """One column of one chunk, which is not kept."""
        with self._reading():
            found = chunks.read(self._db, level, name, chunk=chunk)
        if found is None:
            return blank(name, self.chunk_sizes[chunk, chunks.LEVELS.index(level)])
        return found

    def chunk(self, id: int) -> Chunk:
        if id not in self._recent:
            if len(self._recent) >= _CHUNKS_KEPT:
                del self._recent[next(iter(self._recent))]
            self._recent[id] = Chunk(self, id)
        return self._recent[id]

    def chunks(self) -> Iterator[Chunk]:
        return map(self.chunk, range(len(self.chunk_sizes)))

    def each_chunk(self, work: Callable[[Chunk], T], pace: float = USUAL_PACE) -> Iterator[T]:
        """The results of `work` on every chunk, in order. It may run elsewhere, so both must be picklable.

        `pace` is about the seconds that a million words take. It decides whether processes are started, and how many
        chunks go into one task.
        """
        seconds = pace * self.words / 1e6
        return self.workers.map(partial(_on_chunk, self, work), range(len(self.chunk_sizes)), seconds)

    def column(self, level: str, name: str) -> Any:
        """A column of the whole corpus."""
        return join([self.read(id, level, name) for id in range(len(self.chunk_sizes))])

    @cached_property
    def analyses(self) -> Ints:
        """Each word's row in the lexicon."""
        return np.asarray(self.column("words", "analysis"))

    @cached_property
    def starts(self) -> Ints:
        """Each sentence's first word, then the number of words."""
        return starts_of(self.column("sentences", "length"))

    def sentence_around(self, position: int) -> range:
        """The positions of the words in this word's sentence."""
        sentence = run_of(self.starts, position)
        return range(self.starts.item(sentence), self.starts.item(sentence + 1))

    def files_of_sentences(self) -> Column[str]:
        of_documents = Column.of(file for (file,) in self.query("SELECT file FROM document ORDER BY id"))
        return of_documents.take(self.column("sentences", "document"))

    def layer(self, name: str) -> Column[str]:
        if name in ANALYSIS_FIELDS:
            return self.lexicon.columns[name].take(self.analyses)
        return _as_layer(self.column("words", name))

    def in_chunks(self, positions: Iterable[int]) -> Iterator[tuple[Chunk, Ints]]:
        """Each chunk that has any of these words, with their places in it, in order."""
        ordered = distinct_numbers(np.fromiter(positions, np.int64))
        ids, firsts = np.unique(self.chunk_starts[:, 0].searchsorted(ordered, "right") - 1, return_index=True)
        for id, some in zip(ids.tolist(), np.split(ordered, firsts[1:]), strict=False):
            chunk = self.chunk(id)
            yield chunk, some - chunk.first_word

    def locate(self, word: int) -> tuple[Chunk, int, int]:
        """A word's chunk, its sentence in that chunk, and its place in that sentence."""
        chunk = self.chunk(run_of(self.chunk_starts[:, 0], word))
        at = bisect_right(chunk.starts, word - chunk.first_word) - 1
        return chunk, at, int(word) - chunk.first_word - chunk.starts[at]


def _on_chunk(corpus: CorpusFile, work: Callable[[Chunk], T], id: int) -> T:
    return work(corpus.chunk(id))


def _opened(path: Path, division: int, is_metadata: dict[str, bool]) -> CorpusFile:
    known = vars(_sent).setdefault("corpora", weakref.WeakValueDictionary())
    if (corpus := known.get((path, division))) is None:
        path.stat()  # A worker without the shared storage says so.
        corpus = CorpusFile(path)
        if corpus._division != division:
            raise CorpusqaError(f"{path} was loaded again while it was in use.", "Run the command again.")
        known[path, division] = corpus
    corpus._is_metadata.update(is_metadata)  # Else every worker would read whole columns to find out.
    return cast(CorpusFile, corpus)
