"""Annotates part of a UD treebank with two weak UDPipe models, as known answers for the risk of automatic annotation.

Usage: python benchmarks/automatic_pairs.py CLONE TAG OUTPUT_STEM [GOLD]
Needs ufal.udpipe. Writes OUTPUT_STEM.gold.conllu, .auto.conllu and .second.conllu. Given GOLD, it writes only a second
annotation of that file, by a model that has seen none of its sentences.
"""

import random
import sys
import tempfile
from pathlib import Path

from corrections import FORM, release, words_of
from ufal import udpipe
from xopen import xopen

GOLD_WORDS, TRAINING_WORDS = 40_000, 16_000


def text(sentences: list[list[list[str]]], columns: tuple[int, ...] = (0, 1, 2, 3, 5, 6, 7)) -> str:
    def line(word: list[str]) -> str:
        return "\t".join(cell if at in columns else "_" for at, cell in enumerate(word)) + "\n"

    return "".join("".join(map(line, words)) + "\n" for words in sentences)


def take(sentences: list, words: int) -> list:
    taken = []
    while sentences and words > 0:
        taken.append(sentences.pop())
        words -= len(taken[-1])
    return taken


def annotated(training: list, gold: list) -> str:
    reader, sentences, sentence = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences(), udpipe.Sentence()
    reader.setText(text(training))
    while reader.nextSentence(sentence):
        sentences.push_back(sentence)
    settings = "none", "iterations=3", "iterations=3;hidden_layer=100"
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(
            udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), *settings)
        )
        model = udpipe.Model.load(file.name)
    default = udpipe.Pipeline.DEFAULT
    return udpipe.Pipeline(model, "conllu", default, default, "conllu").process(text(gold, (0, FORM)))


def main() -> None:
    clone, tag, stem, *given = sys.argv[1:]
    sentences = list(map(words_of, release(clone, tag)))
    runs = [sentences[at : at + 20] for at in range(0, len(sentences), 20)]
    random.Random(1).shuffle(runs)
    sentences = [sentence for run in runs for sentence in run]
    if given:
        with xopen(given[0]) as file:
            gold = list(filter(None, map(words_of, file.read().split("\n\n"))))
        seen = {tuple(word[FORM] for word in words) for words in gold}
        sentences = [words for words in sentences if tuple(word[FORM] for word in words) not in seen]
    else:
        gold = take(sentences, GOLD_WORDS)
        Path(f"{stem}.gold.conllu").write_text(text(gold), encoding="utf-8")
    for kind in ("second",) if given else ("auto", "second"):
        if training := take(sentences, TRAINING_WORDS):
            Path(f"{stem}.{kind}.conllu").write_text(annotated(training, gold), encoding="utf-8")


if __name__ == "__main__":
    main()
