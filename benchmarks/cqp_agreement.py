"""Compares the hits of `find` with CQP's, start by start and end by end, on Bosque's training set.

Usage: python benchmarks/cqp_agreement.py FOLDER_OF_CQP_AND_CWB_ENCODE
Needs ../shared.
"""

import html
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import inputs
from profile_speed import CORPORA

import corpusqa
from corpusqa.query.search import Query

QUERIES = r"""
"de"
"não"%c
"acao"%cd
"."%l
[lemma=".*ção"]
[word="\p{Lu}.*" & pos!="PROPN"]
[lemma="\w+mente"]
[!(pos="NOUN" | pos="VERB") & deprel="obj|nsubj"]
[pos="DET"] [pos="ADJ"] [pos="NOUN"]
[pos="DET"]? [pos="ADJ"]* @[pos="NOUN"]
[pos="NOUN"] [pos="ADJ"]*
[pos="PROPN"]+
[pos="PROPN"]{2,3}
"talvez"%c []{0,3} @[feats=".*Mood=Sub.*"] within s
"que" []* [pos="VERB"]
"que" []* [pos="VERB"] within s
"«" []* "»"
"«" [word!="»"]* "»" within s
"talvez" []* "não"
"talvez" []* "não" within 20
[pos="PUNCT"] [pos="DET"]
[pos="PUNCT"] [pos="DET"] within s
[pos="PUNCT"] [pos="DET"] within text
<s> [pos="VERB"]
[pos!="PUNCT"] </s>
<s> []{1,3} </s>
"\." </s> <s> "A"
<text> []
[] </text>
[pos="ADP"] ([pos="PRON"] | [pos="DET"] [pos="PROPN"])
[pos="NOUN"] ([pos="ADP"] [pos="DET"]? [pos="NOUN"]){2,}
"em" "o" | "o" "que" | "em"
a:[] [] b:[] :: a.lemma=b.lemma within s
a:[pos="NOUN"] [] [lemma=a.lemma]
[pos="NOUN"] [pos="ADJ"] :: match.text_id="CF.*"
(?longest) [pos="PROPN"]+ within s
(?longest) [pos="DET"]? [pos="NOUN"] ([pos="ADP"] [pos="DET"]? [pos="NOUN"])* within s
(?shortest) [pos="DET"]? [pos="ADJ"]* [pos="NOUN"]
(?shortest) "que" []* [pos="VERB"] within s
(?traditional) [pos="DET"]? [pos="ADJ"]* [pos="NOUN"]
""".strip().split("\n")


def vertical(text: str) -> str:
    lines = []
    for sentence in text.strip().split("\n\n"):
        if document := re.search(r"# newdoc[ _]id = (.*)", sentence):
            lines += ["</text>"] * bool(lines) + [f'<text id="{document[1]}">']
        rows = (html.escape("\t".join(row[at] for at in (1, 2, 3, 5, 7))) for row in inputs.word_rows(sentence))
        lines += ["<s>", *rows, "</s>"]
    return "\n".join([*lines, "</text>\n"])


def main(programs: Path) -> None:
    path = CORPORA / "large/pt_bosque-ud-train.conllu.gz"
    with tempfile.TemporaryDirectory() as scratch:

        def run(program: str, *arguments: str, given: str = "") -> str:
            command = [str(programs / program), *arguments]
            return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout

        layout = "-xsB -c utf8 -P lemma -P pos -P feats -P deprel -S s -S text:0+id"
        run("cwb-encode", "-d", scratch, "-R", f"{scratch}/c", *layout.split(), given=vertical(inputs.read(path)))
        run("cwb-makeall", "-r", scratch, "C")
        corpus, differing = corpusqa.open(f"{scratch}/audit").load(path).file, 0
        for text in QUERIES:
            dump = run("cqp", "-c", "-r", scratch, given=f"C; A = {text}; dump A;\n").split("\n")[1:-1]
            spans = (map(int, line.split()[:3]) for line in dump)
            theirs = {(start, last + 1, start if target < 0 else target) for start, last, target in spans}
            ours = {hit for hits in corpus.each_chunk(Query(text, corpus).hits) for hit in zip(*hits, strict=True)}
            differing += ours != theirs or not ours
            print(f"{len(ours):7,} {len(theirs):7,} {'same' if ours == theirs else 'DIFFERENT':9} {text}")
    print(f"{len(QUERIES) - differing} of {len(QUERIES)} agree.")
    sys.exit(bool(differing))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
