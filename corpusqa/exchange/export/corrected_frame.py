"""A corrected corpus as a DataFrame."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pandas import DataFrame, Series

from corpusqa.core.model import NO_HEAD, ranges
from corpusqa.exchange.export.cells import column_layers
from corpusqa.exchange.export.change import BRACKETS, Change
from corpusqa.exchange.export.correct_records import read_table
from corpusqa.exchange.export.corrected import write_files
from corpusqa.formats.options import ReadOptions
from corpusqa.store.corpus.file import CorpusFile


def corrected_frame(
    corpus: CorpusFile, options: ReadOptions, changes: Sequence[Change]
) -> tuple[DataFrame, dict[Change, str]]:
    """A table keeps its own rows and columns, and any other corpus has a row for each word. Also what was left out."""
    first, *others = corpus.files
    if others or first.format not in ("parquet", "arrow"):
        left_out = {change: "a table of words has no brackets" for change in changes if change.layer == BRACKETS}
        return _word_frame(corpus, [change for change in changes if change not in left_out]), left_out
    with tempfile.TemporaryDirectory(prefix="corpusqa-") as folder:
        path = Path(folder) / "corrected"
        written = write_files(corpus, options, changes, targets={first: path}, suffix=".table")
        return read_table(path.read_bytes(), first.format).to_pandas(), written.left_out


def _word_frame(corpus: CorpusFile, changes: Sequence[Change]) -> DataFrame:
    lengths = np.diff(corpus.starts)
    frame = DataFrame({"sentence": np.repeat(np.arange(1, len(lengths) + 1), lengths)})
    frame["id"] = ranges(np.ones_like(lengths), lengths)
    for layer in column_layers(corpus):
        if layer == "head":
            heads = Series(corpus.column("words", "head"), dtype="Int64")
            frame[layer] = heads.mask(heads == NO_HEAD)
        else:
            frame[layer] = corpus.layer(layer).tolist()
    for position, layer, value in changes:
        frame.loc[position, layer] = int(value) if layer == "head" else value
    return frame
