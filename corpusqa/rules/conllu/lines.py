"""Which line stands where: empty lines, comments, the numbering of words, multiword tokens and empty nodes."""

from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Ints
from corpusqa.formats.numbering import positions_in
from corpusqa.formats.values import excerpt
from corpusqa.rules.conllu.block import COLUMNS, ID, ConlluBlock
from corpusqa.rules.conllu.kinds import EMPTY_LINES, SAVING
from corpusqa.stats.figures import plural


class Multiwords(NamedTuple):
    """The multiword tokens that are in their place."""

    rows: Ints
    firsts: Ints  # Among the block's words.
    lengths: Ints


def check_lines(block: ConlluBlock) -> Multiwords:
    extra = block.is_empty_line & np.append(True, block.is_empty_line[:-1])
    block.report_all(EMPTY_LINES, np.flatnonzero(extra), "this empty line is one too many")
    for row in block.unread.tolist():
        block.report(*_unread(block, row))
    block.spoil(block.unread)
    _check_comments(block)
    _check_numbering(block)
    _check_nodes(block)
    return _multiwords(block)


def _unread(block: ConlluBlock, row: int) -> tuple[str, int, str]:
    text, width = block.text(row), int(block.widths[row])
    if text.isspace():
        return EMPTY_LINES, row, "this line looks empty, but has spaces or tabs"
    if text.startswith("<") and width == 1:
        return SAVING, row, f"CoNLL-U has no tags such as {excerpt(text)}. Write a comment"
    if width == len(COLUMNS):
        return "malformed id", row, f"the id {excerpt(block.cell(row, ID))} is not written like 1, 1-2 or 1.1"
    if text[0].isdigit():
        return "malformed row", row, f"this row has {plural(width, 'column')} where 10 are needed"
    return "malformed row", row, f"the line {excerpt(text)} is neither a word nor a comment"


def _check_comments(block: ConlluBlock) -> None:
    earlier = (
        block.tokens.searchsorted(block.comments)
        - block.tokens.searchsorted(block.first_rows)[block.sentence_of[block.comments]]
    )
    inside = block.comments[earlier > 0]
    message = "this comment follows a word. Comments stand before a sentence, and an empty line ends it"
    block.report_all("misplaced comment", inside, message)
    block.spoil(inside)
    has_unread = np.isin(np.arange(len(block.lengths)), block.sentence_of[block.unread])
    block.report_all("empty sentence", block.first_rows[(block.lengths == 0) & ~has_unread], "no word follows here")


def _check_numbering(block: ConlluBlock) -> None:
    positions = positions_in(block.lengths)
    for word in np.flatnonzero(block.ids != positions).tolist():
        if block.is_sound[block.sentence_of_word[word]]:
            message = f"word {positions[word]} has the id {block.ids[word]}"
            block.report("word id out of order", block.words[word], message)
            block.spoil(block.words[word])


def _check_nodes(block: ConlluBlock) -> None:
    """Node 5.1 follows word 5, and 5.2 follows 5.1."""
    sentences = block.sentence_of[block.nodes]
    words_before = block.words.searchsorted(block.nodes) - block.first_words[sentences]
    previous, number = -2, 0
    for row, sentence, word in zip(block.nodes.tolist(), sentences.tolist(), words_before.tolist(), strict=True):
        number = number + 1 if row == previous + 1 else 1
        previous = row
        if block.is_sound[sentence] and (id := block.cell(row, ID)) != f"{word}.{number}":
            block.report("misplaced empty node", row, f"an empty node in this place is {word}.{number}, not {id}")
            block.spoil(row)


def _multiwords(block: ConlluBlock) -> Multiwords:
    rows = block.ranges[block.is_sound[block.sentence_of[block.ranges]]]
    if not len(rows):
        return Multiwords(rows, rows, rows)
    ids, sentences = block.cells(rows, ID), block.sentence_of[rows]
    first, last = np.array([list(map(int, id.split("-"))) for id in ids.values])[ids.codes].T
    following = np.minimum(block.words.searchsorted(rows), len(block.words) - 1)
    is_in_place = (block.words[following] == rows + 1) & (block.ids[following] == first)
    causes = {
        "must run from a lower to a higher id": last < first,
        "must stand directly before its first word": ~is_in_place,
        "runs past the end of the sentence": last > block.lengths[sentences],
        "overlaps the one before": np.append(False, (np.diff(sentences) == 0) & (first[1:] <= last[:-1])),
    }
    for cause, is_faulty in causes.items():
        for at in np.flatnonzero(is_faulty & block.is_sound[sentences]).tolist():
            block.report("misplaced multiword token", rows[at], f"the multiword token {ids[at]} {cause}")
        block.spoil(rows[is_faulty])
    kept = block.is_sound[sentences]
    return Multiwords(rows[kept], firsts=following[kept], lengths=(last - first + 1)[kept])
