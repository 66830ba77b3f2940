"""Times one audit's every step, as commands and in Python, on corpora of awkward shapes. It shows the worst gap.

Usage: python benchmarks/every_feature.py [small long tagset files large] [--python-only]
Needs ../shared. Inputs are built once, into --inputs. Each interface has an audit of its own.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import inputs

HERE = Path(__file__).resolve().parent
CORPORA = HERE.parent.parent / "shared" / "corpora"
CORPUSQA = str(Path(sys.executable).with_name("corpusqa"))
WORDS = 300_000
ADJECTIVES, NET = '[pos="ADJ"]', '[pos="NOUN|VERB|ADV"]'
MISLABELLED = '[function="obl" & head[pos="NOUN"]]'
SENTENCES_A_DOCUMENT, GENRES = 25, ("news", "fiction", "letters")
# In order: each is a command, and the same in Python. SOURCE is the corpus, and GOLD a corrected one.
STEPS = {
    "Load and `profile`": ("profile SOURCE", "corpus = audit.load(SOURCE); corpus.profile()"),
    "`profile --form`": ("profile --form on", "corpus.profile('on')"),
    "`find`": ("""find '[pos="ADJ"] [pos="NOUN"]'""", """corpus.find('[pos="ADJ"] [pos="NOUN"]').concordance"""),
    "`find --by`": ("find [] --by tag", "corpus.find('[]', by='tag').frequencies"),
    "`contexts`": ("contexts -o c.csv", "corpus.contexts().write('c.csv')"),
    "`thesaurus`": ("thesaurus -o t.csv", "corpus.thesaurus().write('t.csv')"),
    "`compare`, with loading": ("compare GOLD SOURCE", "gold = audit.load(GOLD); audit.compare(gold, corpus)"),
    "`sample`": ("sample SOURCE --n 100", "sample = corpus.sample(100)"),
    "`score --gold`": ("score --gold GOLD", "sample.score(gold).labels"),
    "A second `sample`": ("sample --n 100", "corpus.sample(100)"),
    "`sample --unit sentence`": ("sample --unit sentence --n 100", "sample = corpus.sample(100, unit='sentence')"),
    "The sentences' score": ("score --gold GOLD", "sample.score(gold).to_dict()"),
    "`sample --against`": ("sample SOURCE --against GOLD --n 100", "sample = corpus.sample(100, against=gold)"),
    "The difference's score": ("score --gold GOLD", "sample.score(gold).to_dict()"),
    "`find --by genre`": (f"find '{ADJECTIVES}' SOURCE --by genre", f"corpus.find('{ADJECTIVES}', 'genre').to_dict()"),
    "`sample --split`": (
        f"sample SOURCE --where '{ADJECTIVES}' --net '{NET}' --split genre --n 400",
        f"sample = corpus.sample(400, where='{ADJECTIVES}', net='{NET}', split='genre')",
    ),
    "The groups' score": ("score --gold GOLD", "sample.score(gold).to_dict()"),
    "Three layers": ("sample --n 100 --layer tag,lemma,head", "sample = corpus.sample(100, 'tag,lemma,head')"),
    "A sheet of them": ("export -o s.xlsx --by A", "sample.export_sheet('s.xlsx', 'A')"),
    "`import`": ("import s.xlsx", "audit.import_judgements('s.xlsx')"),
    "Their score": ("score", "sample.score().labels"),
    "`carry-over`": ("carry-over --to GOLD --independent", "sample.carry_over(gold, corrected=False)"),
    "A query's sample": (
        f"sample SOURCE --where '{ADJECTIVES}' --net '{NET}'",
        f"sample = corpus.sample(100, where='{ADJECTIVES}', net='{NET}')",
    ),
    "Its score": ("score --gold GOLD", "sample.score(gold).to_dict()"),
    "A sample of objects": ("sample --layer objects", "sample = corpus.sample(100, 'objects')"),
    "Its own score": ("score --gold GOLD", "sample.score(gold).to_dict()"),
    "`suspects --layer pos --queue`": ("suspects --layer pos --queue", "corpus.queue(corpus.suspects('pos', 1000))"),
    "`report`": ("report --no-suspects", "corpus.report(suspects=False)"),
    "`export --to tsv`": ("export -o e.tsv --to tsv", "corpus.export('e.tsv', 'tsv')"),
    "`check --no-suspects --accept`": (
        "check SOURCE --no-suspects --accept",
        "corpus.check('accepted.txt', accept=True, suspects=False)",
    ),
    "`fix`": (
        f"fix '{MISLABELLED}' SOURCE --set function=nmod -o fixed",
        f"corpus.fix('{MISLABELLED}', 'function=nmod', 'fixed')",
    ),
    "`backup`": ("backup -o copy", "audit.backup('copy')"),
}
IN_PYTHON = """
import sys, time
import corpusqa
SOURCE, GOLD, fill, *steps = sys.argv[1:]
audit = corpusqa.open("corpusqa-audit")
for step in steps:
    if "import" in step:
        exec(fill)
    began = time.perf_counter()
    exec(step)
    print(time.perf_counter() - began)
"""
FILL = """
import openpyxl
book = openpyxl.load_workbook("s.xlsx")
for title, *cells in book.worksheets[0].columns:
    for cell in cells if title.value == "verdict" else ():
        cell.value = "right"
book.save("s.xlsx")
"""
Rows = list[list[str]]


def _sentences(words: int) -> Iterator[Rows]:
    return map(inputs.word_rows, inputs.conllu_sentences(CORPORA, words))


def _of(*names: str) -> Iterator[Rows]:
    text = "".join(inputs.read(CORPORA / name) for name in names)
    return (inputs.word_rows(each) for each in text.split("\n\n") if each.strip())


def _long() -> Iterator[Rows]:
    """Twelve sentences make one, of about 200 words."""
    sentences = _sentences(WORDS)
    while some := list(islice(sentences, 12)):
        whole: Rows = []
        for rows in some:
            shift = len(whole)
            for row in rows:
                head = int(row[6]) + shift if row[6] != "0" else next((each[0] for each in whole if each[6] == "0"), 0)
                whole.append([str(int(row[0]) + shift), *row[1:6], str(head), row[7], "_", row[9]])
        yield whole


def _tagset() -> Iterator[Rows]:
    """Five languages, with the features and the function written into the tag."""
    others = [f"conllu/{name}.conllu" for name in ("fi-tdt-dev", "ru-gsd-test", "ar-pud-300", "sv-talbanken-dev")]
    for rows in _of(*others, "large/pt_bosque-ud-train.conllu.gz"):
        yield [[*row[:4], f"{row[3]}.{row[5]}.{row[7]}".replace("|", "."), *row[5:]] for row in rows]


SHAPES = {
    "small": lambda: _of("conllu/fi-tdt-dev.conllu"),
    "long": _long,
    "tagset": _tagset,
    "files": lambda: _sentences(WORDS),
    "large": lambda: _sentences(3_000_000),
}


def _text(sentences: list[Rows], *, corrected: bool, start: int = 0) -> str:
    """In the corrected corpus, each ninth sentence's first word has the analysis of its last."""
    lines = []
    for number, rows in enumerate(sentences, start):
        if number == start or number % SENTENCES_A_DOCUMENT == 0:
            lines.append(f"# newdoc\n# meta::genre = {GENRES[number // SENTENCES_A_DOCUMENT % len(GENRES)]}\n")
        first = [*rows[0][:2], *rows[-1][2:6], *rows[0][6:]] if corrected and number % 9 == 0 else rows[0]
        lines += ["\t".join([*row[:8], "_", row[9]]) + "\n" for row in (first, *rows[1:])] + ["\n"]
    return "".join(lines)


def built(shape: str, folder: Path) -> tuple[Path, Path]:
    source, gold = folder / f"shape-{shape}{'.conllu' * (shape != 'files')}", folder / f"shape-{shape}-gold.conllu"
    if not gold.exists():
        sentences = list(SHAPES[shape]())
        (source if shape == "files" else folder).mkdir(parents=True, exist_ok=True)
        count = 10_000 if shape == "files" else 1
        for at in range(count):
            start, end = len(sentences) * at // count, len(sentences) * (at + 1) // count
            text = _text(sentences[start:end], corrected=False, start=start)
            (source / f"{at:05}.conllu" if count > 1 else source).write_text(text, encoding="utf-8")
        gold.write_text(_text(sentences, corrected=True), encoding="utf-8")
    return source, gold


def _run(command: list[str], folder: str) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "CORPUSQA_AUDIT"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[:4]} failed: {done.stderr[-900:]}")
    return done.stdout


def as_commands(source: Path, gold: Path) -> Iterator[float]:
    places = {"SOURCE": str(source), "GOLD": str(gold)}
    with tempfile.TemporaryDirectory() as folder:
        for line, _ in STEPS.values():
            if line.startswith("import"):
                _run([sys.executable, "-c", FILL], folder)
            began = time.perf_counter()
            _run([CORPUSQA, *(places.get(word, word) for word in shlex.split(line))], folder)
            yield time.perf_counter() - began


def in_python(source: Path, gold: Path) -> Iterator[float]:
    with tempfile.TemporaryDirectory() as folder:
        steps = [statement for _, statement in STEPS.values()]
        return map(float, _run([sys.executable, "-c", IN_PYTHON, str(source), str(gold), FILL, *steps], folder).split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=list(SHAPES))
    parser.add_argument("--inputs", type=Path, default=HERE / "inputs")
    parser.add_argument("--python-only", action="store_true")
    options = parser.parse_args()
    columns = []
    for shape in options.shapes:
        files = built(shape, options.inputs.resolve())
        times = [list(way(*files)) for way in (as_commands, in_python)[options.python_only :]]
        columns.append([" / ".join(f"{each:.2f}" for each in pair) for pair in zip(*times, strict=True)])
    print(f"| Seconds as a command / in Python | {' | '.join(options.shapes)} |\n|---|{'--:|' * len(columns)}")
    for name, *cells in zip(STEPS, *columns, strict=True):
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
