"""Times the sentence editor in Chromium on sentences of 100 words: from a key going down until the page is painted.

Usage: python benchmarks/editor_speed.py CONLLU [--sentences 30]
Needs playwright and chromium. The file's sentences are joined, so that every one has 100 words.
Exits with 1 if the 95th percentile of any key passes 50 ms.
"""

import argparse
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright
from review_process import serving

import corpusqa

TARGET_MS, WORDS, PAUSE_MS = 50, 100, 150
KEYS = [
    ("select a word", ["5", "7", "ArrowDown"]),
    ("list its values", ["p"]),
    ("pick one", ["1"]),
    ("list the morphology", ["m"]),
    ("search", ["s"]),
    ("pick one", ["Enter"]),
    ("list the analyses", ["a"]),
    ("search", ["v"]),
    ("pick one", ["Enter"]),
    ("ask for the head", ["h"]),
    ("search", ["9"]),
    ("set the head", ["9"]),
    ("undo", ["u"]),
    ("the next sentence", ["r"]),
]
# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """() => addEventListener("keydown", ({ timeStamp }) => {
  window.painted = new Promise(resolve => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  });
}, true)"""


def joined(source: Path) -> Iterator[str]:
    """Each later sentence hangs from the first one's root. Heads that are cut off become that root too."""
    rows: list[list[str]] = []
    with source.open(encoding="utf-8") as lines:
        for cells in (line.rstrip("\n").split("\t") for line in lines):
            if cells[0].isdecimal():
                shift = len(rows) + 1 - int(cells[0])
                head = int(cells[6]) + shift if cells[6] != "0" else 0
                rows.append([str(len(rows) + 1), *cells[1:6], str(head), cells[7], "_", "_"])
            elif cells == [""] and len(rows) >= WORDS:
                root = next((row[0] for row in rows[:WORDS] if row[6] == "0"), "1")
                for row in rows[:WORDS]:
                    if row[6] == "0" or int(row[6]) > WORDS:
                        row[6] = "0" if row[0] == root else root
                yield "".join("\t".join(row) + "\n" for row in rows[:WORDS]) + "\n"
                rows = []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conllu", type=Path)
    parser.add_argument("--sentences", type=int, default=30)
    options = parser.parse_args()
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        long = Path(folder, "long.conllu")
        long.write_text("".join(joined(options.conllu)), encoding="utf-8")
        corpus = corpusqa.open(Path(folder, "audit")).load(long)
        sample = corpus.sample(options.sentences + 1, unit="sentence", seed=1)
        with serving(Path(folder, "audit"), "review", sample.name, "--by", "timer") as server:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server["url"])
            page.wait_for_selector("#words tr.selected")
            page.evaluate(STOPWATCH)
            for number in range(1, options.sentences + 1):
                for name, keys in KEYS:
                    for key in keys:
                        page.wait_for_timeout(PAUSE_MS)
                        page.keyboard.press(key)
                        times[name].append(page.evaluate("() => painted"))
                assert page.inner_text("#place").startswith(f"Case {number + 1} "), "The next sentence did not come."
            page.locator("#saving", has_text="Saved").wait_for()
        assert len(sample.judgements()) == options.sentences, "A sentence was not saved."
    print(f"{corpus.words:,} words, in the layers {', '.join(sample.kind.layers)}. Times in ms.")
    print(f"{'key':<24}{'median':>8}{'95th':>8}{'worst':>8}")
    for name, own in times.items():
        print(f"{name:<24}" + "".join(f"{time:>8.1f}" for time in np.percentile(own, [50, 95, 100])))
    return int(any(np.percentile(own, 95) > TARGET_MS for own in times.values()))


if __name__ == "__main__":
    sys.exit(main())
