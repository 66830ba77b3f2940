"""What the model of errors tells a draw about some words. What an encoder had a part in is kept, for top-ups."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from corpusqa.core.disk_cache import keep, read_kept
from corpusqa.core.model import Floats, Ints
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.question import Question
from corpusqa.judging.sampling import first_phase
from corpusqa.store.workspace import LoadedCorpus

if TYPE_CHECKING:
    from corpusqa.suspects.model.risk import Risks


class ModelGuide:
    """Its answers are None where the model has nothing to say. Only a sample's first draw may run the encoder."""

    def __init__(self, corpus: LoadedCorpus, question: Question, seed: int, *, is_first: bool) -> None:
        self.corpus, self.question, self.seed, self.is_first = corpus, question, seed, is_first

    @property
    def kept(self) -> Path:
        """The file of its answer, once an encoder has had a part in that."""
        asked = self.question
        settings = (asked.layer, asked.layers, asked.labels, asked.where, asked.net, asked.split, asked.second[1:])
        key = repr((self.corpus.version, asked.encoder[1:], self.seed, sorted(asked.only.items()), settings))
        return self.corpus.audit.folder / "risks" / f"{blake2b(key.encode(), digest_size=10).hexdigest()}.zst"

    def chances(self, words: Ints) -> Floats | None:
        """That each word is wrong; or for a sample aimed at labels, that it deserves one of them."""
        corpus, question, layer = self.corpus, self.question, self.question.kind.column
        if question.labels or question.has_encoder or corpus.words > first_phase.WORDS:
            return self._answer(words, [layer], self._chances)
        from corpusqa.suspects.model.kept_risks import kept_risks

        of_all_words = partial(self._risks, np.arange(corpus.words), [layer], encoder=None)
        risks = kept_risks(corpus.audit.folder / "models", corpus.version, layer, of_all_words)
        return None if risks is None else risks[words]

    def real(self, words: Ints, hits: Ints | None) -> Floats | None:
        """That each word is a real case of the query. The words are its hits, or else it found `hits` and not them."""
        from corpusqa.suspects.model.error_model import layers_of

        read = self.corpus.kept(Topics).targets[self.question.where].layers_read
        layers = sorted(read.intersection(layers_of(self.corpus.file)))
        if not layers:
            return None
        if hits is not None:
            return self._answer(words, layers, lambda risks: risks.missed(hits, layers))
        risks = self._risks(words, layers, encoder=None)  # It reads only once for a sample, and the net needs it more.
        right = [1 - risks.wrong(layer) for layer in filter(risks.covers, layers)]
        return np.asarray(np.prod(right, axis=0)) if right else None

    def _chances(self, risks: "Risks") -> Floats | None:
        question, layer = self.question, self.question.kind.column
        if not question.labels:
            return risks.wrong(layer)
        if layer == "lemma":
            return None
        labels, shares = risks.deserved(layer)
        wanted = {f"{question.feature}={label}" if question.feature else label for label in question.labels}
        columns = [at for at, label in enumerate(labels) if label in wanted]
        return np.minimum(shares[:, columns].sum(axis=1), 1) if columns else None

    def _answer(self, words: Ints, layers: Sequence[str], ask: Callable[["Risks"], Floats | None]) -> Floats | None:
        encoder = self.question.encoder[0] if self.question.has_encoder else None
        if encoder:
            kept = np.frombuffer(read_kept(self.kept), "<f4")
            if len(kept) == len(words):
                return kept
            if not self.is_first:
                return None
        risks = self._risks(words, layers, encoder=encoder)
        answer = ask(risks) if any(map(risks.covers, layers)) else None
        if answer is not None and risks.encoder:
            answer = answer.astype("<f4")
            keep(self.kept, answer.tobytes())
        return answer

    def _risks(self, words: Ints, layers: Sequence[str], *, encoder: str | None) -> "Risks":
        from corpusqa.suspects import detection

        # Without labels to aim at, a second annotation makes strata of its own, and is not mixed into the risks.
        question = self.question
        second = self.corpus.audit.corpus_at(*question.second) if question.second and question.labels else None
        return detection.risks(self.corpus, words, second=second, layers=layers, encoder=encoder)
