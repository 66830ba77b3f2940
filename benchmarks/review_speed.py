"""Times the review page in Chromium: from the key going down until the next case is painted.

Usage: python benchmarks/review_speed.py CORPUS [--cases 200] [--pause 100] [--only ROW ...]
The last row is timed while the corpus is uploaded to the same server and loaded, again and again.
Needs playwright and chromium. Exits with 1 if the 95th percentile passes 50 ms.
"""

import argparse
import shutil
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urljoin

import numpy as np
from playwright.sync_api import Page, sync_playwright
from review_process import LeadClient, serving

import corpusqa

TARGET_MS = 50
UPLOADING = "pos, during an upload"
SAMPLES = {  # How each is drawn, and the key that accepts a whole screen.
    "pos": (lambda corpus, n: corpus.sample(n), "r"),
    "pos, lemma, head": (lambda corpus, n: corpus.sample(n, "pos,lemma,head"), "a"),
    "a query": (lambda corpus, n: corpus.sample(n, where='[pos="ADJ"]', net='[pos="NOUN"]'), "y"),
    "contexts": (lambda corpus, n: corpus.sample(n, "contexts"), "r"),
    "1,000 suspects": (lambda corpus, n: corpus.queue(corpus.suspects("pos", 1000)), "r"),
    UPLOADING: (lambda corpus, n: corpus.sample(n, seed=2), "r"),
}
# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """() => {
  let pressed;
  addEventListener("keydown", event => { pressed = event.timeStamp; }, true);
  const shown = () => document.querySelector("#case:not([hidden]) #place")?.textContent;
  window.painted = () => new Promise((resolve, reject) => {
    const before = shown();
    setTimeout(() => reject(new Error("No next case came.")), 10000);
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - pressed);
    const look = () => shown() && shown() !== before && (observer.disconnect(), true)
      && requestAnimationFrame(() => channel.port2.postMessage(0));
    const observer = new MutationObserver(look);
    observer.observe(document.querySelector("main"), { childList: true, subtree: true });
  });
}"""


def delays(page: Page, url: str, key: str, cases: int, pause: int) -> list[float]:
    page.goto(url)
    page.wait_for_selector("#sentence mark")
    page.evaluate(STOPWATCH)
    found = []
    for _ in range(cases):
        page.evaluate("() => { window.next = painted(); }")
        page.wait_for_timeout(pause)
        page.keyboard.press(key)
        found.append(page.evaluate("() => window.next"))
    page.locator("#saving", has_text="Saved").wait_for(timeout=120_000)
    return found


def keep_uploading(lead: LeadClient, corpus: Path, finishing: threading.Event) -> int:
    uploads = 0
    while not finishing.is_set():
        lead.upload(corpus)
        uploads += 1
    return uploads


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--pause", type=int, default=100, help="milliseconds between a case and its key")
    parser.add_argument("--only", nargs="+", choices=SAMPLES, default=SAMPLES, help="some of the rows")
    options = parser.parse_args()
    missed = False
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        serving(Path(folder), "app") as server,
        ThreadPoolExecutor(1) as pool,
    ):
        lead, finishing = LeadClient(server["url"]), threading.Event()
        corpus = corpusqa.open(folder).load(options.corpus)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"{corpus.words:,} words, {options.cases} keys a row, {options.pause} ms apart. Times in ms.")
        print(f"{'sample':<24}{'median':>8}{'95th':>8}{'worst':>8}")
        for name, (draw, key) in SAMPLES.items():
            if name not in options.only:
                continue
            sample = draw(corpus, options.cases + 1)
            url = urljoin(lead.url, lead.do("judge", {"sample": sample.name}, by="timer")["go"])
            uploading = name == UPLOADING and pool.submit(keep_uploading, lead, options.corpus, finishing)
            try:
                times = delays(browser.new_page(), url, key, options.cases, options.pause)
            finally:
                if uploading:
                    finishing.set()
                    print(f"Uploads meanwhile: {uploading.result()}")
            assert all(len(each.judgements()) == options.cases for each in sample.siblings), "A key was not saved."
            median, high, worst = np.percentile(times, [50, 95, 100])
            print(f"{name:<24}{median:>8.1f}{high:>8.1f}{worst:>8.1f}", flush=True)
            missed |= bool(high > TARGET_MS)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
