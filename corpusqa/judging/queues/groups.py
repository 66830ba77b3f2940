"""One verdict for a whole group of like suspects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Displayable
from corpusqa.judging import recording
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.registry import kind_named
from corpusqa.judging.queues.storing import queues_of, store_queue
from corpusqa.judging.queues.verdicts import KnownVerdicts
from corpusqa.judging.sampling.drawing import MOST_QUEUED
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.roster import Team
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.search.brackets import LAYER
from corpusqa.suspects.search.findings import Suspects
from corpusqa.suspects.search.suspect import Suspect

NOTE = "Judged with its group of suspects."
Word = tuple[str, int]  # A layer and a position.


class QueuedCase(NamedTuple):
    sample: StoredSample
    case: Case


@dataclass(frozen=True)
class GroupVerdicts(Displayable):
    corpus: str
    by: str
    corrected: list[Suspect]
    dismissed: list[Suspect]
    judged_before: list[Suspect]  # One by one, or by somebody else. Those verdicts stand.
    samples: list[str]  # The queues that hold the new verdicts.

    def to_dict(self) -> dict[str, Any]:
        lists = {"corrected": self.corrected, "dismissed": self.dismissed, "judged_before": self.judged_before}
        rows = {name: [suspect.to_dict() for suspect in suspects] for name, suspects in lists.items()}
        return {"corpus": self.corpus, "by": self.by, **rows, "samples": self.samples}


def judge_groups(
    corpus: LoadedCorpus, found: Suspects, *, correct: Sequence[str], dismiss: Sequence[str], by: str
) -> GroupVerdicts:
    """All the verdicts are stored, or none. A judge's verdict on a group replaces only their earlier one on it."""
    if found.version != corpus.version:
        raise CorpusqaError(f"These are not suspects of this version of {corpus.name}.", "List them again.")
    to_correct, to_dismiss = found.in_groups(correct), found.in_groups(dismiss)
    chosen, by = to_correct + to_dismiss, Team(corpus.audit).name(by)
    _check(chosen)
    queued = _queued(corpus)
    settled = _judged_otherwise(corpus, chosen, queued, by)
    to_correct, to_dismiss = (
        [suspect for suspect in some if _word(suspect) not in settled] for some in (to_correct, to_dismiss)
    )
    if lacking := [suspect for suspect in to_correct + to_dismiss if _word(suspect) not in queued]:
        _add_queue(corpus, lacking)
        queued = _queued(corpus)

    judged = []
    for verdict, suspects in (("wrong", to_correct), ("right", to_dismiss)):
        for suspect in suspects:
            sample, case = queued[_word(suspect)]
            accepted = (suspect.suggested,) if verdict == "wrong" else ()
            judged.append((sample, Judgement(case.number, by, verdict, accepted=accepted, note=NOTE)))
    recording.save_all(judged, new_labels=True)
    return GroupVerdicts(
        corpus.name,
        by,
        corrected=to_correct,
        dismissed=to_dismiss,
        judged_before=[suspect for suspect in chosen if _word(suspect) in settled],
        samples=list(dict.fromkeys(sample.name for sample, _ in judged)),
    )


def _word(suspect: Suspect) -> Word:
    return suspect.layer, suspect.position


def _check(chosen: list[Suspect]) -> None:
    if not chosen:
        raise CorpusqaError("No group was named.", "Give the code that stands after a group's heading.")
    if any(suspect.layer == LAYER for suspect in chosen):
        hint = "Judge them sentence by sentence: give --layer brackets --queue."
        raise CorpusqaError("The brackets of a sentence are judged together, and not in groups.", hint)
    if len(set(map(_word, chosen))) < len(chosen):
        raise CorpusqaError("A group cannot be both corrected and dismissed.", "Name it once.")
    if len(chosen) > MOST_QUEUED:
        raise CorpusqaError(f"At most {MOST_QUEUED:,} suspects are judged at once.", "Use `corpusqa fix` for more.")


def _queued(corpus: LoadedCorpus) -> dict[Word, QueuedCase]:
    """Each word in the last queue that asks about it. A later queue leaves out what has been judged."""
    return {
        (sample.layer, case.position): QueuedCase(sample, case)
        for sample in queues_of(corpus)
        for case in sample.asked(sample.cases)
    }


def _judged_otherwise(
    corpus: LoadedCorpus, suspects: Iterable[Suspect], queued: dict[Word, QueuedCase], by: str
) -> set[Word]:
    """The words that have a verdict which `by` did not give to a group."""
    known, own, others = KnownVerdicts(corpus), set(), set()
    for sample in dict.fromkeys(sample for sample, _ in queued.values()):
        for judgement in sample.current():
            word = sample.layer, sample.case(judgement.case).position
            if (judgement.by, judgement.note) == (by, NOTE):
                own.add(word)
            elif judgement.verdict != "skipped":
                others.add(word)
    return {_word(suspect) for suspect in suspects if known.of(suspect)} - (own - others)


def _add_queue(corpus: LoadedCorpus, suspects: list[Suspect]) -> None:
    """It is judged at once, so the sample that commands take by default stays as it was."""
    default = StoredSample.named(corpus.audit, None) if StoredSample.all_in(corpus.audit) else None
    layers = dict.fromkeys(suspect.layer for suspect in suspects)
    store_queue(corpus, suspects, {layer: kind_named(corpus.file, layer) for layer in layers}, name=None)
    if default:
        default.prefer()
