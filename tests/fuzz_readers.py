"""Coverage-guided fuzzing of one reader. Needs atheris, and is not run by pytest.

Usage: python -m tests.fuzz_readers FORMAT FOLDER -max_total_time=30 -timeout=5
FORMAT may be `auto`, to fuzz recognition too. FOLDER keeps the inputs that reached new code.
"""

import io
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["corpusqa"]):
    import numpy as np

    from corpusqa.core.errors import CorpusqaError
    from corpusqa.formats import registry
    from corpusqa.formats.io.inputs import InputFile
    from corpusqa.formats.io.runs import SourceRun
    from corpusqa.formats.io.source import Source
    from corpusqa.formats.options import ReadOptions
    from corpusqa.schemes.apply import interpret
    from corpusqa.store.loading.faults import check_heads
    from tests.corpora import LINE_FORMATS
    from tests.formats.test_line_formats import DISCONTINUOUS
    from tests.formats.test_xml_formats import DIALECTS, TIGER

    for _, module in registry.FORMATS.values():
        registry._module(module)

name, folder = sys.argv.pop(1), Path(sys.argv[1])
SEEDS = LINE_FORMATS | DISCONTINUOUS | {key: text for key, (text, _) in DIALECTS.items()} | {"tiger": TIGER}


def read(data):
    options = ReadOptions(format=name, skip_bad=len(data) % 2 == 0, word_element="w" if name == "xml" else None)
    with suppress(CorpusqaError):
        source = Source(InputFile("input", "input", len(data), "", None), io.BytesIO(data), options)
        used = []
        for batch in registry.read(source, registry.format_of(source)):
            check_heads(batch, SourceRun([source]))
            assert {len(column) for column in batch.words.values()} == {batch.sentences["length"].sum()}
            assert len({len(column) for column in batch.sentences.values()}) == 1
            assert batch.sentences["length"].min() > 0
            used.append(batch.words["analysis"])
        columns, rows = source.findings.analyses.finish(np.concatenate(used))
        interpret(columns, np.bincount(rows[np.concatenate(used)]), None)


folder.mkdir(parents=True, exist_ok=True)
for key, text in SEEDS.items():
    (folder / key).write_text(text, encoding="utf-8")
atheris.Setup(sys.argv, read)
atheris.Fuzz()
