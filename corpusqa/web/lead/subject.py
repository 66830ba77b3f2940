"""What a page or a form is about: the audit, and perhaps one of its corpora, samples or uploads."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

from corpusqa.api.audit import Audit
from corpusqa.api.corpus import Corpus
from corpusqa.api.sample import Sample
from corpusqa.core.errors import CorpusqaError
from corpusqa.formats.io.inputs import COMPRESSED_SUFFIXES
from corpusqa.web.lead.uploads import Upload, safe_name

_LONGEST_STEM = 40


class Subject:
    """A request names these, and each is looked up among what the audit has. No name is ever taken for a path."""

    def __init__(self, audit: Audit, given: Mapping[str, str]) -> None:
        self.audit = audit
        self.names = {key: given[key] for key in ("corpus", "sample", "upload") if given.get(key)}

    @cached_property
    def sample(self) -> Sample:
        if "sample" not in self.names:
            raise CorpusqaError("The address names no sample.", "Choose one on the first page.")
        return self.audit.sample(self.names["sample"]).siblings[0]

    @cached_property
    def corpus(self) -> Corpus:
        """A sample's is the version that it was drawn from."""
        if "sample" in self.names:
            return self.audit.corpus_at(self.sample.corpus_name, self.sample.version)
        return self.audit.corpus(self.names.get("corpus", ""), reload=False)

    @property
    def is_current(self) -> bool:
        """Whether its corpus is the version last loaded."""
        return self.audit.corpus(self.corpus.name, reload=False).version == self.corpus.version

    @property
    def judges(self) -> int:
        """How many have begun its sample, in any layer."""
        return len({judgement.by for layer in self.sample.siblings for judgement in layer.judgements()})

    @property
    def upload(self) -> Upload:
        return Upload(self.audit, self.names.get("upload", ""))

    @property
    def name(self) -> str:
        """As a command takes it."""
        return self.names.get("sample") or self.names.get("corpus", "")

    @property
    def ending(self) -> str:
        """For the name of a changed copy of its corpus. One of several files is a folder, and has none."""
        first, *others = self.corpus.file.files
        suffixes = Path(first.relative).suffixes
        own = suffixes[-2:] if first.relative.lower().endswith(COMPRESSED_SUFFIXES) else suffixes[-1:]
        return "" if others else "".join(own)

    def editor(self, position: int) -> str:
        """The address at which this word's sentence is edited."""
        return f"../edit/{self.corpus.version}/?word={position}"

    def file_name(self, ending: str) -> str:
        return safe_name(re.sub(r"[/\\]", "_", self.name[:_LONGEST_STEM] + ending))

    def download(self, ending: str) -> Path:
        """Where a file for the browser is written."""
        return self.audit.folder / "downloads" / self.file_name(ending)


def address(page: str, **values: object) -> str:
    """All pages lie in one folder, so this leads to the same one from any of them, under any link."""
    return f"{page}?{urlencode(values)}" if values else page
