"""The analyses that a lexicon does not allow, as a table for a spreadsheet."""

from pathlib import Path

from corpusqa.ambiguity.lexicon_check import LexiconCheck
from corpusqa.export.text_cells import save_table

_ANALYSIS = ("form", "layer", "pos", "lemma", "morph", "count")
_PLACE = ("file", "line", "sentence", "left", "word", "right")


def write_refusals(path: Path, check: LexiconCheck) -> None:
    rows = [
        [*(each[key] for key in _ANALYSIS), " or ".join(each["allowed"]), *(each["example"][key] for key in _PLACE)]
        for each in check.refusals()
    ]
    save_table(path, [*_ANALYSIS, "allowed", *_PLACE], rows)
