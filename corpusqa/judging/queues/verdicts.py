"""What people have said of the values that are suspects."""

from corpusqa.judging.arcs import arcs_in
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.stored import StoredSample
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.search.brackets import LAYER, UNBRACKETED
from corpusqa.suspects.search.suspect import Suspect


class KnownVerdicts:
    """From every sample and queue of one version of a corpus."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        samples = StoredSample.all_of(corpus.audit, corpus.version) if corpus.audit.judgements_file.exists() else []
        self._outcomes = {
            (kind.layer, outcome.case.position): outcome
            for sample in samples
            for kind, outcome in sample.word_outcomes(corpus.version)
            if outcome.outcome != "skipped"
        }

    def of(self, suspect: Suspect) -> str | None:
        if suspect.layer != LAYER:
            found = self._outcomes.get((suspect.layer, suspect.position))
            return found.outcome if found else None
        sentence = self._outcomes.get((LAYER, suspect.position - suspect.place.word + 1))
        return _of_bracket(suspect, sentence) if sentence else None


def _of_bracket(suspect: Suspect, sentence: Outcome) -> str | None:
    """A sentence's brackets are judged together. One that a correction leaves as it was is right."""
    if sentence.outcome != "wrong":
        return sentence.outcome
    span = suspect.place.word, suspect.place.word + suspect.candidate.length - 1
    if not sentence.accepted:  # The judge gave no correction, so only the bracket that was asked about is known.
        doubt = sentence.case.doubt
        return "wrong" if doubt and tuple(doubt["span"]) == span else None
    labels = {label for first, last, label in arcs_in(sentence.accepted) if (first, last) == span}
    stands = not labels if suspect.given == UNBRACKETED else suspect.given in labels
    return "right" if stands else "wrong"
