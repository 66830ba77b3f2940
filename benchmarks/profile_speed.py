"""Times the whole `corpusqa profile` command, in a fresh audit, beside each format's peers.

Usage: python benchmarks/profile_speed.py [--cwb BIN_FOLDER] [--repeat N] [CASE ...]
Needs the `peers` extra and ../shared. Inputs are built once, into --inputs. Linux or macOS.
"""

import argparse
import csv
import html
import io
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import inputs

HERE = Path(__file__).resolve().parent
CORPORA = HERE.parent.parent / "shared" / "corpora"
MILLION = 1_000_000


class Timing(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: str


def _rows(words: int) -> Iterator[list[list[str]]]:
    return map(inputs.word_rows, inputs.conllu_sentences(CORPORA, words))


def _documents() -> Iterator[str]:
    """10,000 texts of 18 sentences."""
    sentences = inputs.conllu_sentences(CORPORA, 4 * MILLION)
    return ("".join(islice(sentences, 18)) for _ in range(10_000))


def _vertical() -> Iterator[str]:
    for rows in _rows(3 * MILLION):
        lines = "".join(f"{row[1]}\t{row[3]}\t{row[2]}\t{row[5]}\n" for row in rows)
        yield f"<s>\n{html.escape(lines, quote=False)}</s>\n"


def _table(separator: str) -> Iterator[str]:
    yield separator.join(["sentence_id", "form", "lemma", "pos", "morph"]) + "\n"
    for number, rows in enumerate(_rows(3 * MILLION), start=1):
        cells = [[str(number), *row[1:4], row[5]] for row in rows]
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(cells)
        yield text.getvalue() if separator == "," else "".join("\t".join(row) + "\n" for row in cells)


def _alpino() -> Iterator[str]:
    files = sorted((CORPORA / "alpino-xml").glob("*/*.xml"))
    text = "".join(inputs.read(file).partition("?>")[2] for file in files)
    yield from ("<treebank>", *(copy for _, copy in zip(range(250), inputs.copies(text), strict=False)), "</treebank>")


def _of(
    name: str, times: int, body: tuple[str, str] | None = None, encoding: str = "utf-8"
) -> Callable[[], Iterable[str]]:
    return lambda: inputs.repeated(CORPORA / name, times, body, encoding)


# The input's name: how to build it, and the peers to time.
CASES: dict[str, tuple[Callable[[], Iterable[str]], list[str]]] = {
    "conllu-3m.conllu": (lambda: inputs.conllu_sentences(CORPORA, 3 * MILLION), ["udapi"]),
    "conllu-70k.conllu": (lambda: inputs.conllu_sentences(CORPORA, 70_000), ["udapi", "libraries"]),
    "files-10k": (lambda: islice(inputs.conllu_sentences(CORPORA, MILLION), 10_000), ["udapi"]),
    "documents-10k": (_documents, ["udapi"]),
    "tei.xml": (_of("tei/pt-eltec-canibais.xml", 48, ("<body>", "</body>")), ["nltk_tei", "expat"]),
    "vertical.vrt": (_vertical, ["cwb"]),
    "conllu-plus.conllup": (_of("conllu-plus/de-c6-loehe-1847.conllup", 200, ("# sent_id", "\n")), ["conllu"]),
    "conll-x.conll": (_of("conll-x/ga-irish-dependency-treebank.conll", 85), ["conllu"]),
    "conll-2009.conll09": (_of("conll-2009/pt-bosque-test.conll09", 120), []),
    "acdc.vrt": (_of("vrt/pt-bosque-acdc-layout.vrt", 50, encoding="latin-1"), []),
    "treetagger.txt": (_of("treetagger/en-phasmatodea.txt", 1600), []),
    "table.tsv": (lambda: _table("\t"), ["pandas_table"]),
    "table.csv": (lambda: _table(","), ["pandas_table"]),
    "word-tag.txt": (_of("word-tag/en-masc-bartok.txt", 400), ["nltk_tagged"]),
    "cg3.cg3": (_of("cg3/sme-dependency.cg3", 130), []),
    "cg3-trace.cg3": (_of("cg3/kk-apertium-trace.cg3", 270), []),
    "palavras.cgd": (_of("large/pt-bosque-cf-7.4.cgd.gz", 12, encoding="latin-1"), []),
    "penn.ptb": (_of("large/gum-train.ptb.gz", 6), ["nltk_brackets"]),
    "psd.psd": (_of("penn/is-icepahc-1150-firstgrammar.psd", 220), ["nltk_brackets"]),
    "floresta.ptb": (_of("penn/pt-bosque-cf-8.0-mini.ptb", 10_000), []),
    "negra.export": (_of("negra-export/de-pcc-70-texts.v4.export", 76), ["treetools_negra"]),
    "ad.ad": (_of("large/pt-bosque-cf-8.0.ad.gz", 12), []),
    "tiger.xml": (_of("tiger-xml/de-pcc-70-texts.xml", 40, ("<s ", "</s>")), ["expat"]),
    "parlamint.xml": (_of("tei/cs-parlamint.ana.xml", 200, ("<body>", "</body>")), ["nltk_tei", "expat"]),
    "bnc.xml": (_of("tei/en-bnc-fx8.xml", 5000, ("<u ", "</u>")), ["nltk_bnc", "expat"]),
    "sparv.xml": (_of("sparv-xml/sv-sou-1950-1.xml", 60, ("<paragraph>", "</paragraph>")), ["expat"]),
    "proiel.xml": (_of("proiel-xml/la-cicero-de-officiis.xml", 70, ("<div ", "</div>")), ["expat"]),
    "agdt.xml": (_of("agdt-xml/grc-lysias-1.tb.xml", 300, ("<sentence ", "</sentence>")), ["expat"]),
    "alpino.xml": (_alpino, ["nltk_alpino", "expat"]),
    "folia.xml": (_of("folia-xml/nl-frog.folia.xml", 600, ("<p ", "</p>")), ["expat"]),
    # foliapy takes minutes on the input above.
    "folia-small.xml": (_of("folia-xml/nl-frog.folia.xml", 60, ("<p ", "</p>")), ["foliapy"]),
    "corenlp.xml": (
        _of("corenlp-xml/en-wikipedia-nlp.xml", 70, ('<sentence id="1"', "</dependencies>\n      </sentence>")),
        ["expat"],
    ),
}


def timed(command: Callable[[str], list[str]], repeat: int) -> Timing:
    """The quickest of `repeat` runs, each with a new scratch folder."""
    runs = []
    for _ in range(repeat):
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as out:
            start = time.perf_counter()
            process = subprocess.Popen(command(scratch), stdout=out, stderr=out)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            out.seek(0)
            if status:
                sys.exit(f"{shlex.join(command(scratch))} failed:\n{out.read()}")
            megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
            runs.append(Timing(seconds, usage.ru_utime + usage.ru_stime, megabytes, out.read()))
    return min(runs)


def cwb_command(folder: Path, path: Path, scratch: str) -> list[str]:
    """Encode and index, then one frequency table for each row of the ambiguity table."""
    bin, file, data = (shlex.quote(str(each)) for each in (folder, path, scratch))
    steps = [
        f"mkdir {data}/registry",
        f"{bin}/cwb-encode -xsB -c utf8 -d {data} -f {file} -R {data}/registry/c -P pos -P lemma -P morph -S s",
        f"{bin}/cwb-makeall -r {data}/registry C",
        *(f"{bin}/cwb-scan-corpus -q -r {data}/registry C word+0 pos+0 {more}" for more in ("", "lemma+0", "morph+0")),
    ]
    return ["sh", "-c", " && ".join(steps)]


def run_case(path: Path, peers: list[str], arguments: argparse.Namespace) -> None:
    corpusqa = [str(Path(sys.executable).with_name("corpusqa")), "profile", str(path), "--audit"]
    ours = json.loads(
        timed(lambda scratch: ["sh", "-c", shlex.join([*corpusqa, scratch, "--json"]) + " 2>/dev/null"], 1).output
    )
    repeat = arguments.repeat * (5 if path.is_file() and path.stat().st_size < 6 * MILLION and "udapi" in peers else 1)
    own = timed(lambda scratch: [*corpusqa, scratch], repeat)
    ratios = []
    for peer in peers:
        if peer == "cwb" and arguments.cwb:
            other = timed(lambda scratch: cwb_command(arguments.cwb, path, scratch), repeat)
        elif peer == "cwb":
            continue
        else:
            other = timed(lambda _, peer=peer: [sys.executable, str(HERE / "peer_readers.py"), peer, str(path)], repeat)
        if peer == "udapi" and ours["scheme"] == "ud":  # Both must have done the same job.
            table = {row: [each["tokens"], each["types"]] for row, each in ours["ambiguity"].items()}
            assert table == json.loads(other.output)["ambiguity"], (table, other.output)
        ratios.append(f"{peer} {other.seconds:.2f} s: {own.seconds / other.seconds:.2f}")
    figures = f"{ours['words']:,} | {ours['ambiguity']['size']['types']:,} | {own.seconds:.2f} | {own.cpu:.2f}"
    figures += f" | {own.seconds / ours['words'] * 1e6:.2f} | {own.megabytes:.0f}"
    print(f"| {path.name} | {figures} | {'; '.join(ratios)} |", flush=True)


def _write(path: Path, texts: Iterable[str]) -> None:
    """A name without a suffix is a folder, with a file for each text."""
    if path.suffix:
        path.write_text("".join(texts), encoding="utf-8")
        return
    path.mkdir()
    for number, text in enumerate(texts):
        (path / f"{number}.conllu").write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help="beginnings of the inputs' names; default: all")
    parser.add_argument("--cwb", type=Path, help="the folder that holds cwb-encode")
    parser.add_argument("--inputs", type=Path, default=HERE / "inputs")
    parser.add_argument("--repeat", type=int, default=3)
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--build", action="store_true", help="only build the inputs")
    arguments = parser.parse_args()
    chosen = {name: case for name, case in CASES.items() if name.startswith(tuple(arguments.cases) or "")}
    if arguments.build:
        arguments.inputs.mkdir(parents=True, exist_ok=True)
        for name, (build, _) in chosen.items():
            if not (arguments.inputs / name).exists():
                _write(arguments.inputs / name, build())
        return
    # In a process of its own, because a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, *sys.argv, "--build"], check=True)
    print(
        "| Input | Words | Forms | s | CPU s | µs a word | MB | Peer, and our time over its |"
        "\n|---|--:|--:|--:|--:|--:|--:|---|"
    )
    for name, (_, peers) in chosen.items():
        run_case(arguments.inputs / name, [] if arguments.no_peers else peers, arguments)


if __name__ == "__main__":
    main()
