"""A query in CQL, and its hits. docs/queries.md describes the language."""

from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, Mask
from corpusqa.query.compiler import Compiler
from corpusqa.query.conditions import Anything
from corpusqa.query.matcher import PatternMatcher
from corpusqa.query.pattern_reader import PatternReader
from corpusqa.query.patterns import LONGEST_MATCH, Step, extent
from corpusqa.query.regions import SentenceRegions
from corpusqa.query.syntax import QueryText, parts_of, spelt_out
from corpusqa.query.ways import Ways, passing
from corpusqa.query.window import Window, chosen_words
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk, CorpusFile

_USUAL_LIMIT = 500  # CQP's HardBoundary.
_STRATEGIES = ("standard", "shortest", "longest", "traditional")


class MatchPositions(NamedTuple):
    """In the order of their starts."""

    starts: Ints
    ends: Ints  # Exclusive.
    targets: Ints

    def take(self, rows: Ints | Mask | slice) -> "MatchPositions":
        return MatchPositions(self.starts[rows], self.ends[rows], self.targets[rows])


class NamedWords(NamedTuple):
    """A row for each way in which a hit's names can be given to words, in the order of the hits."""

    hits: Ints  # Which hit each row is of.
    words: dict[str, Ints]  # Positions in the window. -1 where the name is in an alternative that did not match.


class Query:
    def __init__(
        self, text: str, corpus: CorpusFile, only: metadata.Only | None = None, *, compiler: Compiler | None = None
    ) -> None:
        """With `only`, a hit must start in a sentence that has this metadata. Queries may share a `compiler`."""
        self.text = text
        source, compiler = QueryText(spelt_out(text)), compiler or Compiler(corpus)
        strategy, body, constraint, *limits = parts_of(source.parse("query"))
        self.strategy = strategy[2:-1] if strategy else "standard"
        if self.strategy not in _STRATEGIES:
            raise source.error(strategy, "there is no such strategy.", f"Choose from: {', '.join(_STRATEGIES)}.")
        reader = PatternReader(compiler, source)
        self.pattern = reader.whole(body)
        fewest, most = extent(self.pattern)
        if not fewest:
            raise source.error(0, "it would match no words at all.", "Make one word needed: write + in place of *.")
        if fewest > LONGEST_MATCH:
            raise source.error(0, f"no match can be {fewest:,} words long.", f"The most is {LONGEST_MATCH:,}.")
        self.has_target, self.has_documents = reader.has_target, reader.has_documents
        self.at_start = reader.condition(constraint, 0)
        self._naming = reader.with_names(Anything(), 0)
        self._places = {name: at for name, at in reader.places.items() if at is not None and name != "target"}
        self._of_target = ["target", *filter(None, [reader.target_label])]
        inner = [name for name, given in reader.names.items() if given.level == "words"]
        self.names = list(dict.fromkeys([*self._places, *self._of_target, *inner]))  # Those that `named_words` gives.
        self.within, self.allowed, limit = reader.limits(limits)
        self.in_sentence = any(type(structure) is SentenceRegions for structure in self.within)
        if limit and self.strategy == "longest":
            raise source.error(strategy, "this does not go with a number of words.", "Write `within s`.")
        if not limit:
            limit = LONGEST_MATCH if self.in_sentence else max(_USUAL_LIMIT, fewest, reader.longest_region)
        self.limit = min(limit, most, LONGEST_MATCH)
        self.notes, self.only = compiler.notes, metadata.checked(corpus, only or {})
        self.reads_syntax, self.layers_read = compiler.reads_syntax, compiler.layers_read

    @property
    def reach(self) -> int:
        """How many words beyond a chunk can bear on its hits."""
        reach = 0 if self.in_sentence or self.limit == 1 else self.limit
        return reach + 1 if self.has_documents else reach  # One more word shows whether a document ends at the edge.

    def window(self, chunk: Chunk) -> Window:
        return Window(chunk, self.reach)

    def hits(self, chunk: Chunk) -> MatchPositions:
        """The matches that start in this chunk, as positions in the whole corpus."""
        window = self.window(chunk)
        return MatchPositions(*(positions + window.first_word for positions in self.hits_in(window)))

    def hits_in(self, window: Window) -> MatchPositions:
        """The same, as positions in the window."""
        longest = self.strategy == "longest"
        if isinstance(self.pattern, Step):
            starts = np.flatnonzero(self.pattern.condition(window) & self.allowed(window))
            found = MatchPositions(starts, starts + 1, starts)
        else:
            matcher = PatternMatcher(
                window, self.within, self.allowed(window), limit=self.limit, longest=longest, targets=self.has_target
            )
            found = MatchPositions(*matcher.matches(self.pattern))
        if not len(found.starts):
            return found
        kept, short = self.at_start(window)[found.starts], found.ends - found.starts <= self.limit
        if longest and (kept & ~short).any():
            raise CorpusqaError(f"A longest match runs past {self.limit:,} words.", "Add `within s`.")
        kept &= short
        kept[kept] = _survivors(found.ends[kept], self.strategy)
        is_own = np.zeros(window.size, np.bool_)
        is_own[window.own] = chosen_words(window.chunk, self.only)
        kept &= is_own[found.starts]
        return found if kept.all() else found.take(np.flatnonzero(kept))

    def named_words(self, window: Window, hits: MatchPositions) -> NamedWords:
        """The words of each of `names`. A verb has two rows if two of its children fit o:child[...]."""
        ways = passing(self._naming, window, Ways.starting_at(hits.starts))
        inner = [name for name in self.names if name in ways.named]
        rows, *columns = np.unique(np.stack([ways.origins, *(ways.named[name] for name in inner)]), axis=1)
        words = {name: hits.starts[rows] + at for name, at in self._places.items()}
        words |= dict.fromkeys(self._of_target, hits.targets[rows])
        return NamedWords(rows, words | dict(zip(inner, columns, strict=True)))


def _survivors(ends: Ints, strategy: str) -> Mask:
    """Of one match from each start, those that CQP's strategy keeps."""
    kept = np.ones(len(ends), np.bool_)
    if (ends[1:] > ends[:-1]).all():  # As when all have one length.
        return kept
    if strategy == "longest":  # None lies inside another.
        kept[1:] = ends[1:] > np.maximum.accumulate(ends)[:-1]
    elif strategy == "shortest":  # None holds another.
        kept[:-1] = ends[:-1] < np.minimum.accumulate(ends[::-1])[::-1][1:]
    elif strategy == "standard":  # Of those with one end, the first.
        order = np.argsort(ends, kind="stable")
        kept[order[1:]] = np.diff(ends[order]) != 0
    return kept
