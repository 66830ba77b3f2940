"""The part of `Corpus` that draws samples."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from corpusqa.api.loaded import LoadedCorpus, whole
from corpusqa.store import metadata

if TYPE_CHECKING:
    from corpusqa.api.sample import Sample
    from corpusqa.judging.sampling import Sampler


class Drawing(LoadedCorpus):
    @cached_property
    def sampler(self) -> Sampler:
        from corpusqa.judging.sampling import Sampler

        return Sampler(self.file)

    def sample(
        self,
        n: int | None = None,
        layer: str | Sequence[str] | None = None,
        seed: int | None = None,
        design: str = "risk",
        form: str | Sequence[str] | None = None,
        ambiguous: bool = False,
        only: Mapping[str, Any] | None = None,
        name: str | None = None,
        where: str = "",
        net: str = "",
        sought: str = "",
        distinction: str = "",
    ) -> Sample:
        """Draw `n` cases: by default 100, or every token of `form`. The default seed is the first not yet used.

        Several layers give one sample each, over the same words. The first is returned; see its `siblings`.
        The default layer is PoS, or with `where` the query itself, to which `net` adds the words that it may miss.
        """
        from corpusqa.judging.concepts import Question
        from corpusqa.judging.questions import checked
        from corpusqa.store.judgements import NewSample

        n, seed = (None if each is None else whole(each) for each in (n, seed))
        forms = [each.strip() for each in ([form] if isinstance(form, str) else form or [])]
        texts = [(each or "").strip() for each in (where, net, sought, distinction)]
        asked = Question("", design.lower(), ambiguous, forms, metadata.normalise(only), [], *texts)
        question = checked(self.file, asked, layer.split(",") if isinstance(layer, str) else layer or [])
        layers = question.layers or [question.layer]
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
                own.feature.lower() or each,
                fields | {"question": json.dumps(asdict(own))},
                cases if each == layers[0] else self.sampler.freeze(own, [case[:2] for case in cases]),
            )
            for each in layers
            for own in [question.about(each)]
        ]
        name = self.audit.judgements.add_samples(family)[0]
        self.audit.catalog.use("corpus", self.name, self.version)
        return self.audit.sample(name)
