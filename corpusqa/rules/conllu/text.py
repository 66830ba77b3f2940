"""Whether the tokens and their SpaceAfter=No spell the sentence's `# text`."""

import numpy as np
import pyarrow as pa

from corpusqa.core.model import Ints, Mask, ranges, starts_of
from corpusqa.formats.arrow import compute, from_buffers
from corpusqa.formats.values import excerpt
from corpusqa.rules.conllu.block import FORM, ConlluBlock
from corpusqa.rules.conllu.comments import SentenceComments
from corpusqa.rules.conllu.kinds import PARAGRAPH_END, STRAY_SPACE
from corpusqa.rules.conllu.lines import Multiwords

_KIND = "wrong text"


def check_text(block: ConlluBlock, comments: SentenceComments, multiwords: Multiwords) -> None:
    is_joined = np.zeros(len(block), np.bool_)
    is_joined[block.tokens] = block.misc.where(_says_no_space)
    parts = block.words[ranges(multiwords.firsts, multiwords.lengths)]
    for rows, what in ((parts, "a word of a multiword token"), (block.nodes, "an empty node")):
        block.report_all("misplaced SpaceAfter", rows[is_joined[rows]], f"SpaceAfter=No cannot stand on {what}")

    is_written = np.zeros(len(block), np.bool_)
    is_written[block.words] = is_written[multiwords.rows] = True
    is_written[parts] = False
    kept = block.is_sound[block.sentence_of[comments.text_rows]]
    text_rows, text_starts = comments.text_rows[kept], comments.text_starts[kept]
    if not len(text_rows):
        return
    sentences = block.sentence_of[text_rows]
    has_text = np.zeros(len(block.lengths), np.bool_)
    has_text[sentences] = True
    tokens = np.flatnonzero(is_written & has_text[block.sentence_of])
    firsts = np.append(tokens.searchsorted(text_rows), len(tokens))
    _check_paragraph_ends(block, comments.paragraphs, tokens[firsts[1:] - 1], is_joined)

    texts = block.stretches(text_starts, block.ends[text_rows])
    differs = compute("not_equal", texts, _spelt(block, tokens, firsts, is_joined[tokens]))
    bits = np.unpackbits(np.frombuffer(differs.buffers()[1], np.uint8), count=len(texts), bitorder="little")
    for at in np.flatnonzero(bits).tolist():
        own = tokens[firsts[at] : firsts[at + 1]]
        _explain(block, int(text_rows[at]), texts[at].as_py().decode(), tokens=own, is_joined=is_joined[own])


def _says_no_space(misc: str) -> bool:
    return "SpaceAfter=No" in misc and "SpaceAfter=No" in misc.strip().split("|")


def _check_paragraph_ends(block: ConlluBlock, paragraphs: Ints, last_tokens: Ints, is_joined: Mask) -> None:
    rows = last_tokens[is_joined[last_tokens]]
    rows = rows[np.isin(block.sentence_of[rows] + 1, paragraphs)]
    following = block.first_rows[block.sentence_of[rows] + 1]
    in_one_file = block.files_of(rows).codes == block.files_of(following).codes
    message = "SpaceAfter=No cannot stand at the end of a paragraph or a document"
    block.report_all(PARAGRAPH_END, rows[in_one_file], message)


def _spelt(block: ConlluBlock, tokens: Ints, firsts: Ints, is_joined: Mask) -> pa.Array:
    """Each sentence, with single spaces. The tab after a form becomes its space."""
    starts, ends = block.bounds(tokens, FORM)
    has_space = ~is_joined
    has_space[firsts[1:] - 1] = False
    ends = ends + has_space
    data = block.stretches(starts, ends).buffers()[2].to_pybytes().replace(b"\t", b" ")
    return from_buffers(pa.binary(), len(firsts) - 1, [starts_of(ends - starts)[firsts].astype(np.int32), data])


def _explain(block: ConlluBlock, text_row: int, text: str, *, tokens: Ints, is_joined: Mask) -> None:
    """Reports the first difference. Other spaces than single ones are none."""
    if text != text.rstrip():
        block.report(STRAY_SPACE, text_row, "the text ends with a space")
    rest, before = text.strip(), text_row
    for row, joined in zip(tokens.tolist(), is_joined.tolist(), strict=True):
        form = block.cell(row, FORM).strip()
        if rest[:1].isspace():
            block.report(_KIND, before, "this token has SpaceAfter=No, but in # text a space follows it")
            return
        if not rest.startswith(form):
            found = f"goes on with {excerpt(rest[: len(form) + 15])}" if rest else "has ended"
            block.report(_KIND, row, f"this token is {excerpt(form)}, but # text {found}")
            return
        rest, before = rest[len(form) :], row
        if not joined and rest and not rest[0].isspace():
            message = (
                f"in # text, {excerpt(rest.split()[0])} follows {excerpt(form)} directly. Is SpaceAfter=No missing?"
            )
            block.report(_KIND, row, message)
            return
        if not joined:
            rest = rest.lstrip()
    if rest:
        block.report(_KIND, text_row, f"# text goes on after the last token, with {excerpt(rest.strip())}")
