"""Scores constituency trees by their brackets: [start, end, category].

    gold = Forest.of(trees, words)          # trees.Node objects, and each one's (form, tag) pairs
    gold = Forest.read(corpus.file).take(test_sentences)            # or from a loaded corpus
    parsed = Forest.of(parses, tagged)      # in the same order; None is a failed parse
    scores = score_brackets(gold, parsed, "pcfg", "my treebank")
    scores.f1, scores.metrics["labelled"].f1.low, scores.counts["labelled"]   # the last has a row for each sentence

`compare.comparison.Comparison([scores, ...])` adds the paired tests, and `report.comparison` shows it.
Labels are compared as they are: the readers have already taken the function tags off.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corpusqa.compare.differences import Cases, Text, commonest, constant
from corpusqa.compare.forest import Forest
from corpusqa.compare.scores import Figure, Items, Mark, Scores, Side, Sketch, commonest_first, tally
from corpusqa.compare.spans import crossing, pair_equal
from corpusqa.errors import CorpusqaError, unknown
from corpusqa.figures import plural
from corpusqa.model import Column, Ints, Mask, starts_of

PUNCTUATION_RULES = ("standard", "all", "none")
# Published Penn figures follow Collins, who leaves out five tags and counts brackets and hyphens as words.
_COLLINS = frozenset({",", ":", "``", "''", "."})
_PENN_WORDS = frozenset({"-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-", "(", ")", "HYPH", "NFP", "SYM", "#"})
_PENN_WORDS |= {"POS", "CC", "NN", "$"}
_LENGTHS = {"1–10": 10, "11–20": 20, "21–30": 30, "31–40": 40, "41–60": 60, "over 60": np.inf}
_UNSCORED, _SAME, _LABEL, _OTHER = range(4)
_STATES = ("unscored", "same", "label", "other")


@dataclass(frozen=True)
class BracketSettings:
    punctuation: str = "standard"  # Which of it is left out.
    equal: tuple[tuple[str, ...], ...] = (("ADVP", "PRT"),)  # Categories that count as the first of their group.
    max_length: int | None = None  # In gold words, punctuation included.

    def __post_init__(self) -> None:
        if self.punctuation not in PUNCTUATION_RULES:
            raise unknown("rule for punctuation", self.punctuation, PUNCTUATION_RULES)

    def ignored(self, forest: Forest) -> Mask:
        if self.punctuation == "none":
            return np.zeros(len(forest.forms), np.bool_)
        kept = _PENN_WORDS if self.punctuation == "standard" else frozenset()
        return (forest.punctuation & ~forest.tags.where(kept.__contains__)) | forest.tags.where(_COLLINS.__contains__)

    def category(self, label: str) -> str:
        return next((group[0] for group in self.equal if label in group), label)

    def described(self) -> dict[str, str]:
        return {
            "task": "brackets",
            "punctuation": {"none": "counted"}.get(self.punctuation, f"{self.punctuation}-left-out"),
            "root": "left-out",
            "failed": "missed",
            "equal": ",".join(map("/".join, self.equal)) or "none",
            "max_length": str(self.max_length or "none"),
        }


def score_brackets(
    gold: Forest, system: Forest, name: str = "system", gold_name: str = "gold", settings: BracketSettings | None = None
) -> Scores:
    """Score trees that pair up one to one. A parse that failed, or has other words, misses all its brackets."""
    settings = settings or BracketSettings()
    if len(gold) != len(system):
        cause = f"{gold_name} has {plural(len(gold), 'tree')}, but {name} has {len(system):,}."
        raise CorpusqaError(cause, "Give one tree for each gold tree, in the same order.")
    if settings.max_length is not None:
        short = np.flatnonzero(gold.lengths <= settings.max_length)
        gold, system = gold.take(short), system.take(short)
    if not len(gold):
        raise CorpusqaError(f"No sentence of {gold_name} is left to score.", "Raise --max-length.")
    match = _Match(gold, system, settings)
    counts, crossings = match.counts(), match.per_sentence(match.system.sentences[match.crosses])
    failed = int(np.count_nonzero(~match.words.paired))
    notes = [f"{plural(failed, 'sentence')} had no usable parse: all their brackets count as missed."] * bool(failed)
    if crossed := int(np.count_nonzero(gold.crossed | system.crossed)):
        notes.append(
            f"In {plural(crossed, 'sentence')}, crossing branches were undone before scoring: a constituent with a "
            "gap keeps its longest part, and its other children move up."
        )
    return Scores(
        name,
        gold_name,
        settings.described() | {"gold": gold.version},
        counts,
        labels={"category": match.by_category(), "tag": match.by_tag()},
        parts={"labelled": by_length(gold.lengths, counts["labelled"])},
        differences=commonest(Text(gold.forms, gold.starts, gold.id_of, match.sketch), *match.cases()),
        facts={"failed": failed, "crossing": int(crossings.sum()), "average_crossing": float(crossings.mean())},
        notes=notes,
    )


def by_length(lengths: Ints, counts: Ints) -> dict[str, Figure]:
    sentences, bands = np.arange(len(lengths)), np.searchsorted(list(_LENGTHS.values()), lengths)
    return tally(list(_LENGTHS), len(lengths), *(Items(sentences, bands, column) for column in counts.T))


class WordPairs:
    """The words that count, numbered alike on both sides. The gold tags say which are punctuation."""

    def __init__(self, gold: Forest, system: Forest, settings: BracketSettings) -> None:
        self.gold_kept = ~settings.ignored(gold)
        # A parser may leave punctuation out. Then its own tags must say which of the rest there is.
        kept, alike = ~settings.ignored(system), gold.lengths == system.lengths
        kept[alike[system.sentence_of_word]] = self.gold_kept[alike[gold.sentence_of_word]]
        ours, theirs = gold.sentence_of_word, system.sentence_of_word
        same = np.bincount(ours[self.gold_kept], minlength=len(gold)) == np.bincount(theirs[kept], minlength=len(gold))
        left, right = np.flatnonzero(self.gold_kept & same[ours]), np.flatnonzero(kept & same[theirs])
        forms = Column.concat([gold.forms.take(left), system.forms.take(right)]).codes
        same[ours[left[forms[: len(left)] != forms[len(left) :]]]] = False
        parsed = np.diff(system.node_starts) > 0
        self.paired, self.other_words = same & parsed, ~same & parsed
        self.system_kept = kept & self.paired[theirs]
        self.gold, self.system = np.flatnonzero(self.gold_kept & self.paired[ours]), np.flatnonzero(self.system_kept)


class _Brackets:
    """The constituents of one side that count, over the words that count."""

    def __init__(self, forest: Forest, kept: Mask, offsets: Ints, roots: Mask, categories: Column[str]) -> None:
        ranks = starts_of(kept.astype(np.int64))
        self.forest = forest
        self.nodes = np.flatnonzero((ranks[forest.end] > ranks[forest.first]) & ~roots)
        self.sentences = forest.sentence_of_node[self.nodes]
        shift = (offsets - ranks[forest.starts])[self.sentences]
        self.first, self.end = ranks[forest.first[self.nodes]] + shift, ranks[forest.end[self.nodes]] + shift
        self.categories = categories.take(self.nodes)
        self.states = np.full(len(self.nodes), _OTHER)

    def items(self, rows: Mask | slice = slice(None)) -> Items:
        return Items(self.sentences[rows], self.categories.codes[rows])

    def marks(self, sentence: int, columns: Sequence[int]) -> list[Mark]:
        forest, start = self.forest, self.forest.starts[sentence]
        rows = range(*np.searchsorted(self.sentences, [sentence, sentence + 1]).tolist())
        states = {int(self.nodes[row]): self.states[row] for row in rows}
        return [
            Mark(
                columns[forest.first[node] - start],
                columns[forest.end[node] - 1 - start],
                forest.labels[node],
                _STATES[states.get(node, _UNSCORED)],
            )
            for node in range(*forest.node_starts[sentence : sentence + 2].tolist())
        ]


def _roots(gold: Forest, system: Forest, labels: Ints) -> tuple[Mask, Mask]:
    """The nodes that do not count. `(TOP (S …))` and a bare `(S …)` are the same tree, and the gold's habit decides."""
    forests, codes = (gold, system), np.split(labels, [len(gold.first)])
    roots = [np.diff(forest.sentence_of_node, prepend=-1) > 0 for forest in forests]
    inside = np.zeros(labels.max(initial=0) + 1, np.bool_)
    inside[labels[~np.concatenate(roots)]] = True
    wrapped, bare = np.zeros((2, len(gold)), np.bool_), np.zeros((2, len(gold)), np.bool_)
    for side, forest in enumerate(forests):
        ordinary = inside[codes[side]]
        above_all = np.append((np.diff(forest.first) == 0) & (np.diff(forest.end) == 0), False)[: len(ordinary)]
        wrapped[side, forest.sentence_of_node[roots[side] & above_all & ~ordinary]] = True
        bare[side, forest.sentence_of_node[roots[side] & ordinary]] = True
    roots[1][system.node_starts[:-1][wrapped[0] & bare[1]]] = False
    roots[1][system.node_starts[:-1][bare[0] & wrapped[1]] + 1] = True
    return roots[0], roots[1]


class _Match:
    def __init__(self, gold: Forest, system: Forest, settings: BracketSettings) -> None:
        self.words = words = WordPairs(gold, system, settings)
        self.size, self.counted = len(gold), np.flatnonzero(words.gold_kept)
        offsets = np.searchsorted(self.counted, gold.starts)
        categories = Column.concat([gold.labels, system.labels]).map(settings.category)
        gold_roots, system_roots = _roots(gold, system, categories.codes)
        split = len(gold.first)
        self.gold = _Brackets(gold, words.gold_kept, offsets, gold_roots, categories.take(slice(split)))
        self.system = _Brackets(system, words.system_kept, offsets, system_roots, categories.take(slice(split, None)))
        sides = (self.gold, self.system)
        spans = [side.first * (int(gold.lengths.max()) + 1) + side.end - side.first for side in sides]
        keys = [span * len(categories.values) + side.categories.codes for span, side in zip(spans, sides, strict=True)]
        for side, rows in zip(sides, pair_equal(*keys), strict=True):
            side.states[rows] = _SAME
        left, right = (np.flatnonzero(side.states == _OTHER) for side in sides)
        ours, theirs = pair_equal(spans[0][left], spans[1][right])
        self.relabelled = left[ours], right[theirs]
        self.gold.states[left[ours]] = self.system.states[right[theirs]] = _LABEL
        self.crosses = crossing(self.system.first, self.system.end, self.gold.first, self.gold.end, len(self.counted))

    @cached_property
    def tags(self) -> tuple[Column[str], Column[str]]:
        """Of the paired words."""
        gold, system = self.gold.forest.tags.take(self.words.gold), self.system.forest.tags.take(self.words.system)
        both = Column.concat([gold, system]).map(str)
        return both.take(slice(len(gold))), both.take(slice(len(gold), None))

    def per_sentence(self, sentences: Ints) -> Ints:
        return np.bincount(sentences, minlength=self.size)

    def counts(self) -> dict[str, Ints]:
        count, paired, sentence_of = self.per_sentence, self.words.paired, self.gold.forest.sentence_of_word
        gold, system, ones = count(self.gold.sentences), count(self.system.sentences), np.ones(self.size, np.int64)
        matched = count(self.gold.sentences[self.gold.states == _SAME])
        words = count(sentence_of[self.counted])
        rows = {
            "labelled": (matched, gold, system),
            "unlabelled": (count(self.gold.sentences[self.gold.states != _OTHER]), gold, system),
            "exact_match": (paired & (matched == gold) & (matched == system), ones, ones),
            "no_crossing": (paired & (count(self.system.sentences[self.crosses]) == 0), ones, ones),
            "tagging": (count(sentence_of[self.words.gold[self.tags[0].codes == self.tags[1].codes]]), words, words),
        }
        return {name: np.column_stack(columns) for name, columns in rows.items()}

    def by_category(self) -> dict[str, Figure]:
        items = self.gold.items(self.gold.states == _SAME), self.gold.items(), self.system.items()
        return commonest_first(tally(self.gold.categories.values, self.size, *items))

    def by_tag(self) -> dict[str, Figure]:
        forest, (gold, system) = self.gold.forest, self.tags
        every = Column.concat([gold, forest.tags.take(self.counted)])  # With the words of failed parses.
        sentences, right = forest.sentence_of_word[self.words.gold], gold.codes == system.codes
        in_gold = Items(forest.sentence_of_word[self.counted], every.codes[len(gold) :])
        items = Items(sentences[right], gold.codes[right]), in_gold, Items(sentences, system.codes)
        return commonest_first(tally(every.values, self.size, *items))

    def cases(self) -> list[Cases]:
        gold, system = self.gold, self.system

        def of(kind: str, side: _Brackets, rows: Ints, ours: Column[str] | None, theirs: Column[str] | None) -> Cases:
            ours, theirs = (constant("", len(rows)) if each is None else each for each in (ours, theirs))
            return Cases(kind, ours, theirs, self.counted[side.first[rows]], self.counted[side.end[rows] - 1] + 1)

        missing = np.flatnonzero((gold.states == _OTHER) & self.words.paired[gold.sentences])
        extra, crossed = (np.flatnonzero((system.states == _OTHER) & each) for each in (~self.crosses, self.crosses))
        ours, theirs = self.relabelled
        wrong = self.tags[0].codes != self.tags[1].codes
        words = self.words.gold[wrong]
        return [
            of("missing bracket", gold, missing, gold.categories.take(missing), None),
            of("extra bracket", system, extra, None, system.categories.take(extra)),
            of("crossing bracket", system, crossed, None, system.categories.take(crossed)),
            of("category", gold, ours, gold.categories.take(ours), system.categories.take(theirs)),
            Cases("tag", self.tags[0].take(wrong), self.tags[1].take(wrong), words, words + 1),
        ]

    def sketch(self, sentence: int, kind: str) -> tuple[Sketch, Sequence[int]]:
        gold, system = self.gold.forest, self.system.forest
        ours, theirs = (slice(*forest.starts[sentence : sentence + 2].tolist()) for forest in (gold, system))
        forms, columns = gold.forms.take(ours).tolist(), list(range(ours.stop - ours.start))
        places, tags = columns, system.tags.take(theirs).tolist()
        if len(tags) != len(forms):  # Punctuation was left out. What there is of it stands with the word before.
            counted, kept = np.flatnonzero(self.words.gold_kept[ours]), self.words.system_kept[theirs]
            places = counted[np.maximum(np.cumsum(kept) - 1, 0)].tolist()
            tag_at = dict(zip(counted.tolist(), system.tags.take(theirs).take(kept).tolist(), strict=True))
            tags = [tag_at.get(column, "") for column in columns]
        above = Side(forms, gold.tags.take(ours).tolist(), self.gold.marks(sentence, columns))
        return Sketch("brackets", above, Side(forms, tags, self.system.marks(sentence, places))), columns
