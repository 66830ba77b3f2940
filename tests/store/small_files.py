"""Folders of short CoNLL files, as people save and damage them."""

import gzip
from pathlib import Path
from random import Random

_COMMENTS = ["# newdoc", "# newdoc id = d1", "# newdoc id = d2", "# genre = news", "# meta::year = 1990", "# text = x"]
_WITHOUT_WORDS = ["# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC\n", "", "Notes.\n"]
_SHAPES = {
    "conllu": lambda cells: "\t".join(cells),
    "wide": lambda cells: "\t".join([*cells, "O"]),
    "narrow": lambda cells: "\t".join(cells[:8]),
    "spaced": lambda cells: " ".join(cells),
    "2009": lambda cells: "\t".join(
        [*cells[:2], *(cell for at in (2, 3, 5, 6, 7) for cell in (cells[at], "_")), "_", "_"]
    ),
    "vertical": lambda cells: "\t".join([cells[1], cells[3], cells[2]]),
}


def _sentence(chance: Random, shape: str, oddness: float, first_id: int) -> list[str]:
    def rarely() -> bool:
        return chance.random() < oddness

    length, has_heads, is_described = chance.randint(1, 5), not rarely(), chance.random() < 0.5
    lines = [] if rarely() else [f"# sent_id = s{chance.randrange(9)}"]
    lines += [comment for comment in _COMMENTS if rarely() or (is_described and chance.random() < 0.4)]
    for id in range(first_id, first_id + length):
        form = chance.choice(["owl", "café", "-", "hunts", '""""' if rarely() else "mice", f"w{chance.randrange(99)}"])
        head = chance.choice([id, id + 1, 40, "x"]) if rarely() else id - 1
        cells = [str(id + rarely()), form, form.upper(), chance.choice(["NOUN", "PUNCT", "VERB"])]
        cells += ["-" if rarely() else f"T{chance.randrange(40)}", chance.choice(["_", "Number=Sing"])]
        cells += [str(head), "dep"] if has_heads else ["_", "_"]
        cells += [f"{head}:dep" if rarely() else "_", "SpaceAfter=No" if rarely() else "_"]
        if rarely():
            lines.append(_SHAPES[shape]([f"{id}-{id + 1}", "del", *"________"]))
        lines.append(_SHAPES[shape](cells))
        if rarely() and rarely():
            lines.append(chance.choice([f"{id}.1\tgone" + "\t_" * 8, f"{id + 1}\tbroken", " "]))
    return lines


def _text(chance: Random, oddness: float) -> str:
    if chance.random() < oddness / 2:
        return chance.choice(_WITHOUT_WORDS)
    shape = chance.choice(list(_SHAPES)) if chance.random() < oddness else "conllu"
    lines = [_WITHOUT_WORDS[0].strip()] if chance.random() < oddness and shape == "conllu" else []
    for _ in range(chance.randint(1, 3)):
        first_id = chance.randint(0, 4) if chance.random() < oddness else 1
        lines += [*_sentence(chance, shape, oddness, first_id), ""]
    if chance.random() < oddness:  # What stands after the last word belongs to no word of the next file.
        lines.append(chance.choice(["# newdoc id = last", "# sent_id = last", "1-2\tdel" + "\t_" * 8]))
    return "\n".join(lines).rstrip("\n") + chance.choice(["\n\n", "\n\n", "\n", ""])


def write_folder(folder: Path, seed: int) -> tuple[list[Path], dict]:
    """Returns the paths to load, and the options to load them with."""
    chance = Random(seed)
    oddness = chance.choice([0.01, 0.05, 0.15])
    options = {"skip_bad": chance.random() < 0.8, "encoding": chance.choice([None, None, None, "latin-1", "utf-16"])}
    options["format"] = chance.choice([None, None, "conllu"])
    folder.mkdir()
    paths = [folder / f"{number}.conllu" for number in range(chance.randint(2, 25))]
    for path in paths:
        text = _text(chance, oddness).replace("\n", chance.choice(["\n", "\n", "\r\n", "\r"]))
        encoding = options["encoding"] or chance.choice(["utf-8", "utf-8-sig"])
        data = text.encode("latin-1" if chance.random() < oddness / 20 else encoding)
        path.write_bytes(gzip.compress(data, mtime=0) if chance.random() < oddness else data)
    return paths if chance.random() < 0.2 else [folder], options
