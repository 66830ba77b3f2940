"""Times the lead's pages on a loaded corpus, with a sample that a team has judged.

Usage: python benchmarks/app_speed.py CORPUS [--repeat 5]
A page whose figures take longer comes without them, and shows their progress. So both times are given.
A profile, a search and the rules are worked out at the first visit, and kept.
Exits with 1 if a page ever takes more than half a second to answer.
"""

import argparse
import random
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from review_process import LeadClient, serving

import corpusqa

TARGET_SECONDS = 0.5
SECONDS_OF_READING = 1.5  # Between two pages.
CORPUS, SAMPLE = {"corpus": "large"}, {"sample": "judged"}
PAGES = {
    "": {},
    "team": {},
    "profile": CORPUS,
    "search": CORPUS | {"query": '[pos="ADJ"] [pos="NOUN"]'},
    "samples": CORPUS,
    "suspects": CORPUS,
    "rules": CORPUS,
    "corrections": CORPUS,
    "sample": SAMPLE,
    "scores": SAMPLE,
    "agreement": SAMPLE,
    "results": CORPUS,
}


def judge_a_sample(folder: Path, corpus: Path) -> int:
    loaded, chance = corpusqa.open(folder).load(corpus, name="large"), random.Random(1)
    first = loaded.sample(400, "pos,lemma", name="judged", design="counts")
    shares = first.assign(["one", "two", "three"], overlap=0.5)
    for sample in first.siblings:
        sample.judge_many(
            sample.check(number, name, "wrong" if chance.random() < 0.05 else "right")
            for name, numbers in shares.items()
            for number in numbers
        )
    return loaded.words


def timed(lead: LeadClient, address: str) -> tuple[float, float]:
    """Until the page has come, and until all that it shows has."""
    time.sleep(SECONDS_OF_READING)
    start = time.perf_counter()
    page = lead.send(address)
    answered = time.perf_counter() - start
    if awaited := re.search(r'id="shown" data-job="(\w+)"', page):
        page = lead.follow(awaited[1])["html"]
    assert 'class="trouble" role="alert"' not in page, address
    return answered, time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--repeat", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(f"{judge_a_sample(Path(folder), options.corpus):,} words. Times in seconds.")
        with serving(Path(folder), "app") as server:
            lead = LeadClient(server["url"])
            rounds = [
                [timed(lead, f"{page}?{urlencode(about)}") for page, about in PAGES.items()]
                for _ in range(options.repeat)
            ]
    print(f"{'':<14}{'the page':>16}{'with its figures':>20}\n{'':<14}" + f"{'median':>9}{'worst':>9}" * 2)
    for page, times in zip(PAGES, zip(*rounds, strict=True), strict=True):
        figures = (f"{median(own):>9.2f}{max(own):>9.2f}" for own in zip(*times, strict=True))
        print(f"{page or 'overview':<14}{''.join(figures)}")
    return int(any(answered > TARGET_SECONDS for times in rounds for answered, _ in times))


if __name__ == "__main__":
    sys.exit(main())
