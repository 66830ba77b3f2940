"""Counts the keys that mend a parser's sentences in the editor, until they equal the gold standard.

Usage: python benchmarks/editor_keys.py PARSED GOLD [--sentences 20] [--seed 1]
Needs playwright and chromium. The two files have the same words. A simulated judge, who knows the right values,
presses real keys in Chromium. She takes a value's digit as soon as the page shows one, and until then types it.
"""

import argparse
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from playwright.sync_api import Page, sync_playwright
from review_process import serving

import corpusqa
from corpusqa.judging.grid import CellChange, Grid
from corpusqa.judging.scoring.gold_sentences import gold_cells

LETTERS = {"pos": "p", "tag": "t", "morph": "m", "lemma": "l", "head": "h", "function": "f"}  # In the order of mending.
OF_ANALYSIS = ("pos", "tag", "morph")
# Each option as it is read: its digit, its value without what is struck out, and its remark.
OPTIONS = """() => [...document.querySelectorAll("#picker:not([hidden]) #options .choice")].map(option => {
  const text = selector => [...option.querySelectorAll(selector)].map(part => part.textContent).join(" ");
  return [text("kbd"), text("bdi, [data-feature]"), text("small")];
})"""


def pieces(value: str) -> set[str]:
    return set(value.replace("|", " ").split()) - {"_"}


class Judge:
    def __init__(self, page: Page) -> None:
        self.page, self.keys, self.word = page, 0, 1

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.type(key) if len(key) == 1 else self.page.keyboard.press(key)
        self.keys += len(keys)

    def go_to(self, word: int) -> None:
        if word == self.word + 1:
            self.press("ArrowDown")
        elif word != self.word:
            self.press(*str(word))
        self.word = word

    def pick(self, wanted: set[str], text: str) -> bool:
        """Types the text until the option that has just these pieces can be taken with one key."""
        for typed in range(len(text) + 1):
            options = self.page.evaluate(OPTIONS)
            shown = [(digit, pieces("" if value == "no features" else value)) for digit, value, _ in options]
            if typed and shown and shown[0][1] == wanted:
                self.press("Enter")
                return self.confirm()
            digit = next((digit for digit, own in shown if own == wanted), "")
            if digit and not (
                typed and any(text[:typed].split(" ")[-1] + digit in value.lower() for _, value, _ in options)
            ):
                self.press(digit)
                return True
            self.press(*text[typed : typed + 1])
        return False

    def confirm(self) -> bool:
        if self.page.is_visible("#picker"):  # A label that the corpus lacks.
            self.press("Enter")
        return True

    def mend_cell(self, layer: str, old: str, new: str, is_last: bool) -> None:
        self.press(LETTERS[layer])
        if layer == "head":
            self.press(*new)
            if is_last and self.page.is_visible("#picker"):
                self.press(" ")
        elif layer == "lemma":
            self.mend_lemma(new)
        elif not self.pick(pieces(new), search_for(old, new) if layer == "morph" else new.lower()):
            self.press("Escape", LETTERS[layer], *new, "Enter")
            self.confirm()

    def mend_lemma(self, new: str) -> None:
        values = [value for _, value, _ in self.page.evaluate(OPTIONS)]
        digit = next((digit for digit, value, _ in self.page.evaluate(OPTIONS) if value == new), "")
        self.press(*("" if values[:1] == [new] else digit or new), "Enter")

    def mend_word(self, word: int, right: dict[str, str]) -> None:
        self.go_to(word)
        wrong = self.still_wrong(right)
        if len(wrong.keys() & OF_ANALYSIS) > 1:
            tags = [right[layer] for layer in ("pos", "tag") if right.get(layer)]
            text = " ".join([tags[-1][:3].lower(), search_for("_", right.get("morph", "_"))]).strip()
            self.press("a")
            if not self.pick({*tags, *pieces(right.get("morph", "_"))}, text):
                self.press("Escape")
        wrong = self.still_wrong(right)
        for layer, old in wrong.items():
            self.mend_cell(layer, old, right[layer], is_last=layer == list(wrong)[-1])

    def still_wrong(self, right: dict[str, str]) -> dict[str, str]:
        shown = self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("tr.selected td[data-layer]")].map(cell => {
              const own = cell.cloneNode(true);
              for (const old of own.querySelectorAll("del")) old.remove();
              return [cell.dataset.layer, own.textContent.trim()];
            }))"""
        )
        if "head" in shown:
            shown["head"] = shown["head"].split(" ")[0]
        return {
            layer: shown[layer] for layer in LETTERS if layer in right and pieces(shown[layer]) != pieces(right[layer])
        }


def search_for(old: str, new: str) -> str:
    """The beginnings of the values of the features that are to be added, and then of the others."""
    added = sorted(pieces(new) - pieces(old)) + sorted(pieces(new) & pieces(old))
    return " ".join(feature.partition("=")[2][:3].lower() for feature in added)


def where_it_has_values(gold: Grid, offered: tuple[str, ...]) -> Grid:
    """A gold standard lacks some lemmas. There the parser's value stays."""
    return Grid.of(offered).updated(Grid({place: values for place, values in gold.values.items() if values}))


def typed_out(changes: list[CellChange]) -> int:
    """If each value were typed in full: the word's number, the layer's letter, the value and Enter."""
    numbers = sum(len(str(word)) for word in {change.word for change in changes})
    return numbers + sum(len(change.new[0]) + 2 for change in changes) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parsed", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--sentences", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        audit = corpusqa.open(folder)
        gold, parsed = audit.load(options.gold), audit.load(options.parsed)
        sample = parsed.sample(options.sentences, unit="sentence", seed=options.seed)
        found = gold_cells(sample.cases, sample.kind.layers, own=parsed, gold=gold)
        right = {case.number: where_it_has_values(Grid.of(cells), case.offered) for case, cells in found}
        by_layers, cells, in_full = defaultdict(list), 0, 0
        with serving(Path(folder), "review", sample.name, "--by", "counter") as server:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server["url"])
            judge = Judge(page)
            for case in sample.cases:
                page.locator("#case:not([hidden]) #place", has_text=f"Case {case.number} ").wait_for()
                changes, judge.word = Grid.of(case.offered).changes(right[case.number]), case.word
                for word in sorted({change.word for change in changes}):
                    before = judge.keys
                    values = right[case.number].values
                    judge.mend_word(word, {layer: own[0] for (at, layer), own in values.items() if at == word and own})
                    layers = [change.layer for change in changes if change.word == word]
                    by_layers[", ".join(layers)].append(judge.keys - before)
                judge.press("r")
                cells, in_full = cells + len(changes), in_full + typed_out(changes)
            page.locator("#ending", has_text="All done").wait_for()
        stored = {judgement.case: Grid.of(judgement.accepted) for judgement in sample.judgements()}
        assert stored == right, [
            right[number].changes(grid) for number, grid in stored.items() if grid != right[number]
        ]
    words = [keys for own in by_layers.values() for keys in own]
    alone = [keys for layers, own in by_layers.items() if "," not in layers for keys in own]
    print(f"{options.sentences} sentences, {sum(len(grid.words) for grid in right.values())} words.")
    print(f"{cells} wrong values in {len(words)} words. {judge.keys} keys, or {in_full} if each were typed in full.")
    print(f"{(judge.keys - options.sentences) / cells:.1f} keys a value.")
    print(f"Median for a word with one wrong value: {median(alone):g}.")
    for layers, own in sorted(by_layers.items(), key=lambda pair: -sum(pair[1])):
        print(f"{layers:<36}{len(own):>4} words{mean(own):>6.1f} keys each")


if __name__ == "__main__":
    main()
