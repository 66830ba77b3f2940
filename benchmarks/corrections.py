"""Finds what a later release of a UD treebank corrected, as known answers for the ranking of suspects.

Usage: python benchmarks/corrections.py CLONE OLD_TAG NEW_TAG OUTPUT_STEM
Writes OUTPUT_STEM.conllu, the old sentences whose words are unchanged, and OUTPUT_STEM.corrections.tsv.
A change is systematic, and not scored, if it follows from a new guideline: docs/suspects.md gives the rules.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

FORM, LEMMA, UPOS, FEATS, HEAD, DEPREL = 1, 2, 3, 5, 6, 7
COLUMNS = {"upos": UPOS, "lemma": LEMMA, "feats": FEATS, "deprel": DEPREL, "head": HEAD}


def release(clone: str, tag: str) -> list[str]:
    """A tag may name a folder, as r2.16:sources does. Files that a partial clone lacks are left out."""

    def git(*arguments: str, check: bool = True) -> str:
        return subprocess.run(["git", "-C", clone, *arguments], check=check, capture_output=True).stdout.decode()

    texts = [git("show", id, check=False) for id in re.findall(r"(?m)blob (\w+)\t.*\.conllu$", git("ls-tree", tag))]
    return [block for text in texts for block in text.split("\n\n") if block.strip()]


def words_of(block: str) -> list[list[str]]:
    return [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]


def systematic(keys: list[tuple[str, str]], old: list[str], new: list[str], lemmas: bool = False) -> list[bool]:
    """`keys` are each word's form and the class within which values are counted."""
    rows = list(zip(keys, old, new, strict=True))
    changed = [row for row in rows if row[1] != row[2]]
    form_all, form_changed = (Counter((key, a) for key, a, _ in each) for each in (rows, changed))
    value_all, value_changed = (Counter((key[1], a) for key, a, _ in each) for each in (rows, changed))
    pairs, known = Counter((a, b) for _, a, b in changed), set(old)

    def test(key: tuple[str, str], a: str, b: str) -> bool:
        if form_changed[key, a] >= 5 and form_changed[key, a] * 2 > form_all[key, a]:
            return True
        if pairs[a, b] >= max(50, len(old) / 1000):
            return True
        if lemmas:
            return a.lower() == b.lower() or "_" in (a, b)
        return b not in known or (
            value_changed[key[1], a] >= 20 and value_changed[key[1], a] * 2 > value_all[key[1], a]
        )

    return [a != b and test(key, a, b) for key, a, b in rows]


def classify(old: list[list[str]], new: list[list[str]]) -> dict[str, list[bool]]:
    """For each layer and word, whether a change is systematic."""
    forms = [(word[FORM].lower(), "") for word in old]
    found = {
        layer: systematic(forms, *([word[at] for word in side] for side in (old, new)), lemmas=at == LEMMA)
        for layer, at in COLUMNS.items()
        if at not in (FEATS, HEAD)
    }
    features = [[dict(re.findall(r"([^|=]+)=([^|]+)", word[FEATS])) for word in side] for side in (old, new)]
    classed, found["feats"] = [(word[FORM].lower(), word[UPOS]) for word in old], [True] * len(old)
    for name in {name for side in features for each in side for name in each}:
        before, after = ([each.get(name, "") for each in side] for side in features)
        rows = zip(found["feats"], before, after, systematic(classed, before, after), strict=True)
        found["feats"] = [so_far and (a == b or now) for so_far, a, b, now in rows]
    moved = Counter(a[DEPREL] for a, b in zip(old, new, strict=True) if a[HEAD] != b[HEAD])
    sizes = Counter(word[DEPREL] for word in old)
    mostly = {"punct"} | {name for name, count in moved.items() if count >= 20 and count * 2 > sizes[name]}
    found["head"] = [relation or word[DEPREL] in mostly for word, relation in zip(old, found["deprel"], strict=True)]
    return found


def main() -> None:
    clone, old_tag, new_tag, stem = sys.argv[1:]
    later = {tuple(word[FORM] for word in words): words for words in map(words_of, release(clone, new_tag))}
    blocks, ids, old, new = [], [], [], []
    for block in release(clone, old_tag):
        words = words_of(block)
        if partner := later.get(tuple(word[FORM] for word in words)):
            blocks.append(f"# sent_id = {len(blocks) + 1}\n" + re.sub(r"(?m)^# sent_id.*\n", "", block.strip("\n")))
            ids += [len(blocks)] * len(words)
            old += words
            new += partner
    kinds, rows = classify(old, new), [("sent_id", "word_id", "layer", "old", "new", "kind")]
    for at, (id, a, b) in enumerate(zip(ids, old, new, strict=True)):
        for layer, column in COLUMNS.items():
            if a[column] != b[column]:
                kind = "systematic" if kinds[layer][at] else "sporadic"
                rows.append((str(id), a[0], layer, a[column], b[column], kind))
    Path(f"{stem}.conllu").write_text("\n\n".join(blocks) + "\n\n", encoding="utf-8")
    Path(f"{stem}.corrections.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    sporadic = Counter(row[2] for row in rows if row[5] == "sporadic")
    print(f"{stem}: {len(old):,} words; sporadic:", {layer: sporadic[layer] for layer in COLUMNS})


if __name__ == "__main__":
    main()
