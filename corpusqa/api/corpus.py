"""One version of a loaded corpus."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from corpusqa.ambiguity.profile import Profile
from corpusqa.errors import CorpusqaError, unknown
from corpusqa.store import metadata
from corpusqa.store.catalog import Entry
from corpusqa.store.corpus_file import CorpusFile

if TYPE_CHECKING:
    from corpusqa.api.audit import Audit
    from corpusqa.api.exchange import Corrections
    from corpusqa.api.experiment import Experiment
    from corpusqa.api.parsing import Training
    from corpusqa.api.sample import Sample
    from corpusqa.export.export import Export
    from corpusqa.judging.sampling import Sampler
    from corpusqa.report.page import Report


def _whole(number: Any) -> int:
    """numpy's integers are welcome, but SQLite would store one as bytes."""
    if not isinstance(number, Real) or number % 1:
        raise CorpusqaError(f"{number!r} is not a whole number.", "Give one such as 100.")
    return int(cast(float, number))


class Corpus:
    def __init__(self, audit: Audit, entry: Entry, file: CorpusFile) -> None:
        self.audit, self.entry, self.file = audit, entry, file
        self.name, self.version = entry.name, entry.version
        self.sentences, self.words = file.sentences, file.words

    def __repr__(self) -> str:
        return f"<Corpus {self.name}: {self.sentences:,} sentences, {self.words:,} words>"

    @property
    def layers(self) -> list[str]:
        return self.file.layers

    @cached_property
    def sampler(self) -> Sampler:
        from corpusqa.judging.sampling import Sampler

        return Sampler(self.file)

    def profile(
        self, form: str | None = None, only: Mapping[str, Any] | None = None, split: str | None = None
    ) -> Profile:
        """Measure the ambiguity, and write the report."""
        profile = Profile(self.name, self.file, metadata.normalise(only), split, form)
        path = self._report_path(profile)
        # Looking up one form leaves a finished report alone.
        profile.report = path if form is not None and path.exists() else self._write_report(profile, path).path
        self.audit.catalog.use("corpus", self.name, self.version)
        return profile

    def report(
        self,
        output: str | os.PathLike[str] | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        title: str | None = None,
        text: bool = True,
        tables: str | os.PathLike[str] | None = None,
    ) -> Report:
        """Write the profile and the score of every judged sample as one HTML file.

        `tables` is a folder for the same as CSV and LaTeX, with the methods. Without `text`, neither has any words.
        """
        profile = Profile(self.name, self.file, metadata.normalise(only), split)
        path = self.audit.writable(output) if output else self._report_path(profile, text)
        return self._write_report(profile, path, title, text, Path(tables) if tables else None)

    def _report_path(self, profile: Profile, text: bool = True) -> Path:
        latest = next((each.version for each in self.audit.catalog.entries() if each.name == self.name), None)
        parts = [self.name, self.version[:8] * (latest != self.version), metadata.describe(profile.only)]
        parts.append(f"by {profile.split}" if profile.split else "")
        name = re.sub(r"[^\w.-]+", "-", " ".join(filter(None, parts))).strip(".-")[:80]
        return self.audit.folder / "reports" / f"{name or 'report'}{'.no-text' * (not text)}.html"

    def _write_report(
        self, profile: Profile, path: Path, title: str | None = None, text: bool = True, tables: Path | None = None
    ) -> Report:
        from corpusqa.report.citable import Citable
        from corpusqa.report.page import write_report

        samples = self.audit.samples(version=self.version)
        scores = [score for sample in samples for score in sample.scores(profile.only, profile.split)]
        earlier = [each.name for each in self.audit.samples(corpus=self.name) if each.version != self.version]
        citable = Citable.of(profile, scores, title, text).write(tables, self.audit.writable) if tables else None
        return replace(write_report(path, profile, scores, title, earlier, text), citable=citable)

    def corrections(self, samples: Sequence[Sample] | None = None) -> Corrections:
        """What the judgements would change, to `apply` or to `write_list`. By default, those of every sample."""
        from corpusqa.api.exchange import Corrections

        return Corrections.of(self, samples)

    def sample(
        self,
        n: int | None = None,
        layer: str | Sequence[str] = "pos",
        seed: int | None = None,
        design: str = "risk",
        form: str | Sequence[str] | None = None,
        ambiguous: bool = False,
        only: Mapping[str, Any] | None = None,
        name: str | None = None,
    ) -> Sample:
        """Draw `n` cases: by default 100, or every token of `form`. The default seed is the first not yet used.

        Several layers give one sample each, over the same words. The first is returned; see its `siblings`.
        """
        from corpusqa.judging.concepts import DESIGNS, Question
        from corpusqa.store.judgements import NewSample

        n, seed = (None if each is None else _whole(each) for each in (n, seed))
        if design.lower() not in DESIGNS:
            raise unknown("design", design, DESIGNS)
        forms = [each.strip() for each in ([form] if isinstance(form, str) else form or [])]
        named = layer.split(",") if isinstance(layer, str) else layer
        layers = list(dict.fromkeys(self.file.layer_named(each.strip()) for each in named or [""]))
        together = layers if len(layers) > 1 else []
        question = Question(layers[0], design.lower(), ambiguous, forms, metadata.normalise(only), together)
        if seed is None:
            # In another version, a judged sample's seed would draw the same words, which may have been corrected.
            alike = [each for each in self.audit.samples() if each.layer in layers]
            earlier = [each for each in alike if each.version == self.version or each.judgements()]
            seed = min(set(range(1, len(earlier) + 2)) - {each.seed for each in earlier})
        strata, cases = self.sampler.draw(question, 100 if n is None and not forms else n, seed)
        fields = {"corpus": self.name, "version": self.version, "seed": seed, "strata": json.dumps(strata)}
        family = [
            NewSample(
                f"{name}-{each}" if name and each != layers[0] else name,
                each,
                fields | {"question": json.dumps(asdict(replace(question, layer=each)))},
                cases if each == layers[0] else self.sampler.freeze(each, [case[:2] for case in cases]),
            )
            for each in layers
        ]
        name = self.audit.judgements.add_samples(family)[0]
        self.audit.catalog.use("corpus", self.name, self.version)
        return self.audit.sample(name)

    def export(
        self, output: str | os.PathLike[str], to: str | None = None, only: Mapping[str, Any] | None = None
    ) -> Export:
        """Write the original bytes, or convert. Without `to`, the file name says which."""
        from corpusqa.export.export import export

        return export(self.file, self.audit.writable(output), to, metadata.normalise(only))

    def train(self, output: str | os.PathLike[str] | None = None, text: bool = False, **settings: Any) -> Training:
        """Read a grammar off the trees. The settings are model, horizontal, vertical, functions and tags."""
        from corpusqa.api.parsing import train

        return train(self, output, text, **settings)

    def experiment(self, test: Any = None, tune: Any = None, **options: Any) -> Experiment:
        """Split, train, parse and score. `corpusqa.api.experiment.experiment` lists the options."""
        from corpusqa.api.experiment import experiment

        return experiment(self, test, tune, **options)
