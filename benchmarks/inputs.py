"""Builds large inputs from real corpora.

One file repeated would flatter a store that keeps each distinct analysis once. So in every copy after the first,
some of the rare words get a new ending, and the vocabulary keeps growing as a real corpus's does.
"""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

_WORD = re.compile(r"[^\W\d_]{5,}")
_RARE = 6  # Occurrences in the file's text, where a word also stands as lemma and in comments.
CONLLU_SOURCES = (
    "large/en_ewt-ud-train.conllu.gz",
    "large/pt_bosque-ud-train.conllu.gz",
    "conllu/fi-tdt-dev.conllu",
    "conllu/ru-gsd-test.conllu",
    "conllu/sv-talbanken-dev.conllu",
    "large/en_ewt-ud-dev.conllu.gz",
    "large/pt_bosque-ud-dev.conllu.gz",
)


def read(path: Path, encoding: str = "utf-8") -> str:
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode(encoding).replace("\r\n", "\n")


def copies(text: str, keep: str = "", percent: int = 30) -> Iterator[str]:
    """The text, then ever new variations of it. Words that occur in `keep`, such as element names, stay."""
    counts = Counter(_WORD.findall(text))
    fixed = {*_WORD.findall(keep), *re.findall(r"</?(\w+)", text), *re.findall(r"(\w+)=", text)}
    rare = {word for word, n in counts.items() if n <= _RARE and word not in fixed and not word.isupper()}
    parts = re.split(f"({_WORD.pattern})", text)
    yield text
    for copy in count(1):
        ending = "".join("bdgklmnprs"[int(digit)] for digit in str(copy)) + "o"
        varied = {word for word in rare if zlib.crc32(f"{copy}{word[:4].lower()}".encode()) % 100 < percent}
        changed = "".join([part + ending if part in varied else part for part in parts])
        yield re.sub(
            r"(# sent_id = |xml:id=\"|wref id=\"|(?<=[\" ])#(?=Parla)|<s id=\"|<s n=\"|<sentence id=\"|\(ID )",
            rf"\g<1>c{copy}-",
            changed,
        )


def conllu_sentences(corpora: Path, words: int) -> Iterator[str]:
    for text in copies("".join(read(corpora / name) for name in CONLLU_SOURCES), percent=60):
        for sentence in text.split("\n\n"):
            if words <= 0:
                return
            if sentence:
                words -= len(re.findall(r"^\d+\t", sentence, re.M))
                yield sentence + "\n\n"


def word_rows(sentence: str) -> list[list[str]]:
    return [cells for line in sentence.split("\n") if (cells := line.split("\t"))[0].isdigit()]


def repeated(path: Path, times: int, body: tuple[str, str] | None = None, encoding: str = "utf-8") -> Iterator[str]:
    """A file `times` over. With `body`, only what lies between those two marks is repeated."""
    text = read(path, encoding)
    start, end = (text.index(body[0]), text.rindex(body[1]) + len(body[1])) if body else (0, len(text))
    yield text[:start]
    for _, copy in zip(range(times), copies(text[start:end], text[:start] + text[end:]), strict=False):
        yield copy + "\n"
    yield text[end:]
