"""Plants faults in real UD sentences, and asks the official validator and `check` which sentences are broken."""

import random
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)


def _words(rows):
    return [row for row in rows if row[ID].isdigit()]


def _cell(column, value, relation=None):
    """Sets a cell of a word that is not the root. `value` may be a function of that word and all the words."""

    def plant(rows, chance):
        words = _words(rows)
        fitting = [word for word in words if word[HEAD] != "0" and relation in (None, word[DEPREL].split(":")[0])]
        if fitting:
            word = chance.choice(fitting)
            word[column] = value(word, words) if callable(value) else value

    return plant


def _attach(relation, to):
    """Gives a word the relation, and a head that has the relation `to`."""

    def plant(rows, chance):
        words = _words(rows)
        heads = [word for word in words if word[DEPREL] == to]
        leaves = [word for word in words if all(other[HEAD] != word[ID] for other in words) and word not in heads]
        if heads and leaves:
            chance.choice(leaves)[HEAD : DEPREL + 1] = chance.choice(heads)[ID], relation

    return plant


def _twin(relation):
    def plant(rows, chance):
        words = _words(rows)
        for word in (word for word in words if word[DEPREL] == relation):
            for other in words:
                if other is not word and other[HEAD] == word[HEAD] and other[DEPREL] != "punct":
                    other[DEPREL] = relation
                    return

    return plant


def _comment(key, change):
    def plant(rows, chance):
        at = next(at for at, row in enumerate(rows) if row[0].startswith(f"# {key} ="))
        rows[at : at + 1] = [[line] for line in change(rows[at][0])]

    return plant


def _row(cells):
    """Puts a row before the third word."""

    def plant(rows, chance):
        rows.insert(rows.index(_words(rows)[2]), cells.split("\t"))

    return plant


def _second_root(rows, chance):
    chance.choice(_words(rows))[HEAD : DEPREL + 1] = "0", "root"


def _root_cell(column, value):
    def plant(rows, chance):
        root = next(word for word in _words(rows) if word[HEAD] == "0")
        root[column] = value or next(word[ID] for word in _words(rows) if word[HEAD] == root[ID])

    return plant


FAULTS = {
    "two roots": _second_root,
    "cycle": _root_cell(HEAD, None),
    "root with another relation": _root_cell(DEPREL, "dep"),
    "root relation with a head": _cell(DEPREL, "root"),
    "own head": _cell(HEAD, lambda word, _: word[ID]),
    "head out of range": _cell(HEAD, "999"),
    "head _": _cell(HEAD, "_"),
    "empty head": _cell(HEAD, ""),
    "head in letters": _cell(HEAD, "two"),
    "head with a zero before it": _cell(HEAD, lambda word, _: "0" + word[HEAD]),
    "misspelt relation": _cell(DEPREL, "nsbuj"),
    "relation in capitals": _cell(DEPREL, lambda word, _: word[DEPREL].upper()),
    "misspelt tag": _cell(UPOS, "NUON"),
    "feature without a value": _cell(FEATS, "Number"),
    "feature in small letters": _cell(FEATS, "number=sing"),
    "features out of order": _cell(FEATS, "Number=Sing|Case=Nom"),
    "values out of order": _cell(FEATS, "Case=Nom,Acc"),
    "feature twice": _cell(FEATS, "Case=Acc|Case=Nom"),
    "two subjects": _twin("nsubj"),
    "two objects": _twin("obj"),
    "conjunct before its head": _cell(DEPREL, "conj", "nsubj"),
    "flat before its head": _cell(DEPREL, "flat", "nsubj"),
    "dependent of a case marker": _attach("nmod", to="case"),
    "dependent of an auxiliary": _attach("obj", to="aux"),
    "dependent of a coordinator": _attach("nmod", to="cc"),
    "dependent of punctuation": _attach("nmod", to="punct"),
    "obl under an object": _attach("obl", to="obj"),
    "goeswith astray": _attach("goeswith", to="root"),
    "punctuation across words": _cell(HEAD, lambda _, words: words[0][ID], "punct"),
    "noun as punct": _cell(UPOS, "NOUN", "punct"),
    "PUNCT as subject": _cell(UPOS, "PUNCT", "nsubj"),
    "verb as aux": _cell(UPOS, "VERB", "aux"),
    "noun as advmod": _cell(UPOS, "NOUN", "advmod"),
    "adjective as det": _cell(UPOS, "ADJ", "det"),
    "DEPS to word 999": _cell(DEPS, "999:dep"),
    "DEPS without a relation": _cell(DEPS, "1"),
    "DEPS out of order": _cell(DEPS, "2:dep|1:dep"),
    "DEPS to itself": _cell(DEPS, lambda word, _: f"{word[ID]}:dep"),
    "misspelt relation in DEPS": _cell(DEPS, lambda word, _: f"{word[HEAD]}:nsbuj"),
    "wrong text": _comment("text", lambda line: [line.replace("= ", "= Well, ")]),
    "text too long": _comment("text", lambda line: [line + " More"]),
    "no text": _comment("text", lambda line: []),
    "no sent_id": _comment("sent_id", lambda line: []),
    "two sent_ids": _comment("sent_id", lambda line: [line, line + "b"]),
    "space in sent_id": _comment("sent_id", lambda line: [line + " b"]),
    "wrong SpaceAfter": _cell(MISC, lambda word, _: "_" if "SpaceAfter" in word[MISC] else "SpaceAfter=No"),
    "SpaceAfter=Yes": _cell(MISC, "SpaceAfter=Yes"),
    "changed form": _cell(FORM, lambda word, _: word[FORM] + "x"),
    "decomposed letter": _cell(LEMMA, "cafe\u0301"),
    "space after a lemma": _cell(LEMMA, lambda word, _: word[LEMMA] + " "),
    "space in XPOS": _cell(XPOS, "N N"),
    "empty lemma": _cell(LEMMA, ""),
    "eleven columns": _cell(MISC, "_\t_"),
    "id skipped": _cell(ID, lambda word, _: str(int(word[ID]) + 1)),
    "comment among the words": _row("# note = here"),
    "range past the end": _row("3-999\tab\t_\t_\t_\t_\t_\t_\t_\t_"),
    "annotated range": _row("3-4\tab\tab\tADP\t_\t_\t_\t_\t_\t_"),
    "misplaced empty node": _row("7.2\tab\t_\t_\t_\t_\t_\t_\t1:dep\t_"),
}


def with_faults(treebank, times, seed=1):
    """Sentences of the treebank, each with the name of its fault or "". As many again are left as they are."""
    chance = random.Random(seed)
    sentences = [text for text in treebank.strip("\n").split("\n\n") if 8 < text.count("\n") < 30]
    chance.shuffle(sentences)
    planted = []
    faults = FAULTS.items()
    if "\t0:root" not in treebank:  # After one sentence with DEPS, the validator would blame all that have none.
        faults = [(name, plant) for name, plant in faults if "DEPS" not in name and "node" not in name]
    for name, plant in [*faults] * times:
        for at, text in enumerate(sentences[:200]):
            rows = [line.split("\t") for line in text.split("\n")]
            if len(_words(rows)) > 4:
                plant(rows, chance)
            if (changed := "\n".join(map("\t".join, rows))) != text:
                planted.append((name, changed))
                del sentences[at]
                break
    planted += [("", text) for text in sentences[: len(planted)]]
    # Shuffled, a sentence that ends with SpaceAfter=No might stand before a new paragraph.
    return [(name, "".join(f"{line}\n" for line in text.split("\n") if not line.startswith("# new")) + "\n") for name, text in planted]  # fmt: skip


def broken_sentences(audit, sentences, path):
    """Which of them, by number, the validator at level 3 calls broken, and which `check` does."""
    from udtools import Validator

    Path(path).write_text("".join(sentences), encoding="utf-8", newline="\n")
    ends = list(accumulate(text.count("\n") for text in sentences))
    state = Validator(lang="ud", level=3, output=None, max_store=0).validate_files([str(path)])
    theirs = [incident.lineno for incident in state.error_tracker if incident.is_error()]
    findings = audit.load(path, skip_bad=True).check(suspects=False).findings
    ours = [finding.line for finding in findings if finding.kind == "broken"]
    return tuple({bisect_right(ends, line - 1) for line in lines} for lines in (theirs, ours))
