"""Makes taggers, and with them automatic annotations whose errors are known, from the treebanks in ../shared."""

import gzip
import random
from collections import Counter, defaultdict
from pathlib import Path

from known_errors import SHARED

Sentence = list[list[str]]
FORM, POS = 1, 3


def read(path: Path) -> list[Sentence]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        blocks = file.read().split("\n\n")
    rows = ([line.split("\t") for line in block.split("\n")] for block in blocks)
    return [words for lines in rows if (words := [cells for cells in lines if cells[0].isdecimal()])]


def write(path: Path, sentences: list[Sentence], tags: list[str]) -> Path:
    """With nothing but the forms and these tags."""
    given, lines = iter(tags), []
    for number, words in enumerate(sentences):
        lines.append(f"# sent_id = {number}\n")
        lines += ["\t".join([*word[:2], "_", next(given), *"______"]) + "\n" for word in words]
        lines.append("\n")
    path.write_text("".join(lines), encoding="utf-8")
    return path


def _features(forms: list[str], at: int, before: str) -> list[str]:
    form, left, right = forms[at].lower(), forms[at - 1].lower(), forms[at + 1].lower()
    shape = f"{forms[at][0].isupper()} {at == 0} {form[0].isdigit()} {form.isalpha()}"
    cues = [form, form[-1:], form[-2:], form[-3:], form[-4:], form[:2], shape, before, left, right, right[-2:]]
    return [f"{kind} {cue}" for kind, cue in enumerate([*cues, f"{before} {form}", f"{form} {right}"])]


class Perceptron:
    """Greedy, from left to right, with averaged weights."""

    def __init__(self, training: list[Sentence], rounds: int = 3) -> None:
        self.weights: defaultdict[str, Counter[str]] = defaultdict(Counter)
        dated: defaultdict[str, Counter[str]] = defaultdict(Counter)
        order = training * rounds
        random.Random(1).shuffle(order)
        for step, words in enumerate(order):
            for word, (guess, features) in zip(words, self._guesses(words), strict=True):
                for feature in features if guess != word[POS] else ():
                    self.weights[feature].update({word[POS]: 1, guess: -1})
                    dated[feature].update({word[POS]: step / len(order), guess: -step / len(order)})
        for feature, changes in dated.items():
            self.weights[feature].subtract(changes)

    def _guesses(self, words: Sentence):
        forms, guess = [*(word[FORM] for word in words), "#"], "#"
        for at in range(len(words)):
            features, scores = _features(forms, at, guess), defaultdict(float)
            for feature in features:
                for tag, weight in self.weights.get(feature, {}).items():
                    scores[tag] += weight
            guess = max(scores, key=scores.__getitem__, default="NOUN")
            yield guess, features

    def tags(self, sentences: list[Sentence]) -> list[str]:
        return [guess for words in sentences for guess, _ in self._guesses(words)]


def tagged(treebank: str, folder: Path) -> tuple[Path, Path, Path]:
    """A gold file, and its words as two taggers have them. They learnt from different parts of the rest."""
    gold = SHARED / f"{treebank}-udpipe.gold.conllu.gz"
    paths = [folder / f"{treebank}-{name}.conllu" for name in ("one", "two")]
    if not all(map(Path.exists, paths)):
        sentences = read(gold)
        seen = {tuple(word[FORM] for word in words) for words in sentences}
        others = read(SHARED / f"{treebank}-r2.2.conllu.gz")
        others = [words for words in others if tuple(word[FORM] for word in words) not in seen]
        cut = len(others) * 3 // 5
        for path, training in zip(paths, (others[:cut], others[cut:]), strict=True):
            write(path, sentences, Perceptron(training).tags(sentences))
    return gold, *paths
