"""The comments that CoNLL-U defines: sent_id, text, newdoc, newpar and parallel_id."""

import re
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Ints
from corpusqa.formats.values import excerpt
from corpusqa.query.window import marked
from corpusqa.rules.conllu.block import ConlluBlock
from corpusqa.rules.conllu.kinds import NO_ID, NO_TEXT, SHARED_ID, STRAY_SPACE

_USUAL_ID, _USUAL_TEXT = b"# sent_id = ", b"# text = "
_DEFINED = re.compile(r"#\s*(?:(sent_id|text|parallel_id)\s*=\s*|(newdoc|newpar)(?:\s+\S+(?:\s*=.*)?)?\s*$)")
_PARALLEL_ID = re.compile(r"([a-z]+/[-0-9a-z]+)(?:/(?=.)(?:alt([1-9][0-9]{0,8}))?(?:part([1-9][0-9]{0,8}))?)?")


class SentenceComments(NamedTuple):
    text_rows: Ints  # The first `# text` of each sentence that has one,
    text_starts: Ints  # and the offset of its value.
    paragraphs: Ints  # The sentences that begin a paragraph or a document.


class CommentCheck:
    """It remembers the ids of earlier blocks."""

    def __init__(self, is_ud: bool) -> None:
        self._is_ud = is_ud
        self._ids: set[str] = set()
        self._parallel_ids: dict[str, tuple[int, int]] = {}  # The latest alternative and part of each, or 0.

    def check(self, block: ConlluBlock) -> SentenceComments:
        comments = block.comments
        is_id, is_text = block.have_prefix(comments, _USUAL_ID), block.have_prefix(comments, _USUAL_TEXT)
        rows = {"sent_id": comments[is_id].tolist(), "text": comments[is_text].tolist()}
        rows |= {"newdoc": [], "newpar": [], "parallel_id": []}
        ids = block.texts(comments[is_id], len(_USUAL_ID))
        starts = block.starts + len(_USUAL_TEXT)
        others = comments[~is_id & ~is_text]
        for row, line in zip(others.tolist(), block.texts(others), strict=True):
            if found := _DEFINED.match(line):
                rows[found[1] or found[2]].append(row)
                if found[1] == "sent_id":
                    ids.append(line[found.end() :])
                elif found[1] == "text":
                    starts[row] = block.starts[row] + len(found[0].encode())
                elif found[1] and self._is_ud:
                    self._check_parallel_id(block, row, line[found.end() :])
        self._check_ids(block, rows["sent_id"], ids)
        firsts = {key: _first_in_each_sentence(block, key, own) for key, own in rows.items()}
        if self._is_ud:
            for kind, key in ((NO_ID, "sent_id"), (NO_TEXT, "text")):
                lacking = ~marked(block.sentence_of[firsts[key]], len(block.lengths))
                block.report_lack(kind, lacking, f"this sentence has no comment # {key} = ...")
        paragraphs = block.sentence_of[np.union1d(firsts["newdoc"], firsts["newpar"])]
        return SentenceComments(firsts["text"], text_starts=starts[firsts["text"]], paragraphs=paragraphs)

    def _check_ids(self, block: ConlluBlock, rows: list[int], ids: list[str]) -> None:
        for sentence, id in zip(block.sentence_of[rows].tolist(), ids, strict=True):
            block.sentence_ids[sentence] = id.strip()
        together, fresh = "|".join(ids), set(ids)
        are_plain = "/" not in together and together.split() == [together] and "" not in fresh
        if not self._is_ud or (are_plain and len(fresh) == len(ids) and self._ids.isdisjoint(fresh)):
            self._ids |= fresh
            return
        for row, id in sorted(zip(rows, ids, strict=True)):
            if len(id.split()) != 1 or id.count("/") > 1:
                block.report("malformed sent_id", row, f"the id {excerpt(id)} must be one word, with at most one /")
            elif id != id.rstrip():
                block.report(STRAY_SPACE, row, "this id ends with a space")
            elif id in self._ids:
                block.report(SHARED_ID, row, "an earlier sentence has the same id")
            self._ids.add(id)

    def _check_parallel_id(self, block: ConlluBlock, row: int, id: str) -> None:
        if not (found := _PARALLEL_ID.fullmatch(id)):
            block.report("parallel_id", row, f"{excerpt(id)} is not written like pud/n01 or pud/n01/alt1part2")
            return
        own, latest = (int(found[2] or 0), int(found[3] or 0)), self._parallel_ids.get(found[1])
        self._parallel_ids[found[1]] = own
        if latest is None:
            is_in_turn = max(own) <= 1
        else:
            alternative, part = latest
            is_in_turn = bool(part) and own == (alternative, part + 1)
            is_in_turn |= bool(alternative) and own[0] == alternative + 1 and own[1] <= 1
        if not is_in_turn:
            message = f"{id} is used twice, or its alternatives and parts are not numbered 1, 2, 3 in turn"
            block.report("parallel_id", row, message)


def _first_in_each_sentence(block: ConlluBlock, key: str, listed: list[int]) -> Ints:
    rows = np.sort(np.array(listed, np.int64))
    is_first = np.diff(block.sentence_of[rows], prepend=-1) > 0
    repeated = rows[~is_first & block.is_sound[block.sentence_of[rows]]]
    block.report_all("repeated comment", repeated, f"this sentence has # {key} already")
    return rows[is_first]
