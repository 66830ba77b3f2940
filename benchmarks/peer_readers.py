"""Reads one file with a peer's reader, and counts the ambiguity table from it.

Usage: python peer_readers.py READER FILE
"""

import json
import math
import os
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

Word = tuple[str, str, str, str]  # Form, lemma, PoS, features.
_LEFT_OUT = {"PROPN", "PUNCT", "pu"}


def udapi(path: str) -> Iterator[Word]:
    from udapi.block.read.conllu import Conllu

    reader = Conllu(files=sorted(map(str, Path(path).iterdir())) if Path(path).is_dir() else path)
    while file := reader.next_filehandle():
        with file:
            while tree := reader.read_tree():
                for node in tree.descendants:
                    yield node.form, node.lemma, node.upos, str(node.feats)


def _nltk_root(path: str) -> tuple[str, list[str]]:
    import nltk

    nltk.data.path.append(folder := str(Path(path).resolve().parent))  # NLTK reads only under its data paths.
    return folder, [Path(path).name]


def nltk_tei(path: str) -> Iterator[Word]:
    from nltk.corpus.reader.xmldocs import XMLCorpusView

    _nltk_root(path)
    for sentence in XMLCorpusView(str(Path(path).resolve()), ".*/s"):
        for word in sentence.iter():
            if word.tag in ("w", "pc"):
                yield word.text or word.get("norm", ""), word.get("lemma", ""), word.get("pos", ""), word.get("msd", "")


def _tagged(pairs: Iterable[tuple[str, str]]) -> Iterator[Word]:
    return ((form, "", tag or "", "") for form, tag in pairs)


def nltk_brackets(path: str) -> Iterator[Word]:
    from nltk.corpus.reader import BracketParseCorpusReader

    return _tagged(pair for tree in BracketParseCorpusReader(*_nltk_root(path)).parsed_sents() for pair in tree.pos())


def nltk_tagged(path: str) -> Iterator[Word]:
    from nltk.corpus.reader import TaggedCorpusReader

    return _tagged(TaggedCorpusReader(*_nltk_root(path), sep="_").tagged_words())


def nltk_bnc(path: str) -> Iterator[Word]:
    from nltk.corpus.reader import BNCCorpusReader

    return _tagged(BNCCorpusReader(*_nltk_root(path)).tagged_words(c5=True))


def nltk_alpino(path: str) -> Iterator[Word]:
    from nltk.corpus.reader.xmldocs import XMLCorpusView

    _nltk_root(path)
    for sentence in XMLCorpusView(str(Path(path).resolve()), ".*/alpino_ds"):
        for node in sentence.iterfind(".//node[@word]"):
            yield node.get("word"), node.get("lemma", ""), node.get("pt", ""), node.get("postag", "")


def conllu(path: str) -> Iterator[Word]:
    from conllu import parse_incr

    with open(path, encoding="utf-8") as file:
        for sentence in parse_incr(file):
            for word in sentence:
                if isinstance(word["id"], int):
                    yield word["form"], word["lemma"], word.get("upos") or word["xpos"], str(word["feats"])


def pandas_table(path: str) -> Counter[Word]:
    import pandas

    separator, quoting = (",", 0) if path.endswith(".csv") else ("\t", 3)
    table = pandas.read_csv(path, sep=separator, quoting=quoting, dtype=str, na_filter=False)
    return Counter(table.value_counts(["form", "lemma", "pos", "morph"], sort=False).to_dict())


def treetools_negra(path: str) -> Iterator[Word]:
    from treetools import treeinput, trees

    for tree in treeinput.export(path, "utf-8", quiet=True):
        for word in trees.terminals(tree):
            yield word.data["word"], word.data["lemma"], word.data["label"], word.data["morph"]


def foliapy(path: str) -> Iterator[Word]:
    import folia.main as folia

    for word in folia.Document(file=path).words():
        yield word.text(), word.lemma(), word.pos(), ""


def expat(path: str) -> list[Word]:
    """A pass with handlers that do nothing."""
    from xml.parsers.expat import ParserCreate

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda name, attributes: None
    parser.EndElementHandler = lambda name: None
    parser.CharacterDataHandler = lambda text: None
    with open(path, "rb") as file:
        while data := file.read(1 << 20):
            parser.Parse(data)
    return []


def libraries(path: str) -> list[Word]:
    """Reads nothing: the least that a program on corpusqa's libraries can take."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for name in ("numpy", "pyarrow._compute", "zstandard", "sqlite3", "hashlib", "jinja2", "typer"):
        import_module(name)
    return []


def _figures(values: Counter[str]) -> tuple[int, float]:
    """The tokens outside the commonest value, and the entropy."""
    total = values.total()
    return total - max(values.values()), -sum(n / total * math.log2(n / total) for n in values.values())


def tables(analyses: Counter[Word]) -> dict[str, dict]:
    """The ambiguity table, and the figures of each ambiguous form."""
    groups: dict[str, defaultdict[tuple[str, ...], Counter[str]]] = {
        layer: defaultdict(Counter) for layer in ("pos", "lemma", "morph")
    }
    for (form, lemma, pos, morph), n in analyses.items():
        if pos not in _LEFT_OUT:
            form = unicodedata.normalize("NFC", form.lower())
            groups["pos"][form,][pos] += n
            groups["lemma"][form, pos][lemma] += n
            groups["morph"][form, pos][morph] += n
    table = {"size": [sum(values.total() for values in groups["pos"].values()), len(groups["pos"])]}
    forms = {}
    for layer, found in groups.items():
        blank = ("", "_") if layer != "morph" else ()
        ambiguous = {key: values for key, values in found.items() if len(values) > 1 and len(values.keys() - blank) > 1}
        forms[layer] = {key: _figures(values) for key, values in ambiguous.items()}
        table[layer] = [sum(values.total() for values in ambiguous.values()), len({key[0] for key in ambiguous})]
    return {"ambiguity": table, "outside": {layer: sum(each[0] for each in forms[layer].values()) for layer in forms}}


if __name__ == "__main__":
    counted = Counter(globals()[sys.argv[1]](sys.argv[2]))
    print(json.dumps({"words": counted.total(), **tables(counted)}))
