"""What one person may see and do. Who they are comes from their link, never from a request."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from corpusqa.api.sample import Sample
from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.judging import recording
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.outcomes import sets_apart
from corpusqa.judging.team.roster import Link
from corpusqa.web.screens import Screens

LONGEST_NOTE = 10_000
MOST_VALUES = 5_000
_LONGEST_JUDGEMENT = 24 * 3600  # Seconds.
_RANKED = 100


def digest(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=4).hexdigest()


def sample_mark(sample: Sample) -> str:
    """Part of each link, so that a page left open cannot write to another sample that is served later."""
    first = sample.siblings[0]
    return digest(first.name, first.drawn, first.case(1).id)


class Desk:
    def __init__(self, screens: Screens, link: Link, blind: bool) -> None:
        self.screens, self.samples = screens, screens.samples
        self.first = next(iter(self.samples.values()))
        self.by, self.adjudicating = link.by, link.adjudicator
        self.blind = blind and not link.adjudicator
        # The editor shows the corpus's values. Beside a whole sentence, it would take corrections that no score counts.
        self.can_edit = not (self.blind or self.first.kind.is_choice or self.first.kind.by_word)

    @property
    def name(self) -> str:
        """Under this the browser keeps what is unsent."""
        return digest(sample_mark(self.first), self.by, self.adjudicating)

    def state(self) -> dict[str, Any]:
        revision = self.revision()  # First, so that what changes meanwhile is fetched again.
        workload = self.first.workload
        causes = workload.causes
        items = [item for sample in self.samples.values() for item in self._items(sample)]
        return {
            "desk": self.name,
            "revision": revision,
            "sample": self.first.name,
            "samples": {layer: sample.name for layer, sample in self.samples.items()},
            "by": self.by,
            "adjudicating": self.adjudicating,
            "blind": self.blind,
            "editable": self.can_edit,
            "guidelines": workload.team.guidelines,
            "causes": causes,
            "apart": [] if self.first.of_suspects else list(filter(sets_apart, causes)),
            "sought": self.first.question.instruction,
            "layers": self.screens.layers,
            "items": sorted(items, key=lambda item: item["number"]),
            "next": self.upcoming(),
            "suspects": self.first.of_suspects,
        }

    def revision(self) -> dict[str, Any]:
        """When this changes, an open page fetches its state again. An annotator's tells nothing of others' work."""
        rows, settings = self.first.audit.judgements.revision(self.first.family, self.by, everybody=self.adjudicating)
        return {"rows": rows, "settings": digest(settings)}

    def upcoming(self) -> list[int]:
        """In a queue of suspects, the words to bring forward."""
        if not self.first.of_suspects or self.adjudicating:
            return []
        return list(dict.fromkeys(number for number, _ in self.first.likeliest(_RANKED)))

    def _items(self, sample: Sample) -> Iterator[dict[str, Any]]:
        conflicts = recording.conflicts(sample, self.by, final=self.adjudicating)
        for case, answer, views in self._queue(sample):
            yield {
                "number": case.number,
                "layer": sample.layer,
                "id": case.id,
                "answer": answer and self._answer(answer),
                "views": [self._answer(view) | {"by": view.by} for view in sorted(views, key=lambda view: view.by)],
                "conflicts": list(map(self._answer, conflicts.get(case.number, []))),
            }

    def _queue(self, sample: Sample) -> list[tuple[Case, Judgement | None, list[Judgement]]]:
        """Each case, with the answer that it has here. Only an adjudicator gets the views of others."""
        if self.adjudicating:
            return [(case, settled, views) for case, views, settled in sample.disagreements(settled=True)]
        own = {judgement.case: judgement for judgement in sample.judgements(self.by)}
        return [(case, own.get(case.number), []) for case in sample.cases_for(self.by)]

    def _answer(self, judgement: Judgement) -> dict[str, Any]:
        said = {
            "key": judgement.key,
            "verdict": judgement.verdict,
            "values": judgement.accepted,
            "cause": judgement.cause,
            "note": judgement.note,
        }
        if self.blind and judgement.verdict in ("right", "wrong"):
            return said | {"verdict": "answered", "values": judgement.accepted if judgement.blind else ()}
        return said

    def show(self, numbers: list[int]) -> list[dict[str, Any]]:
        return [self.screens.screen(number, self.blind) for number in numbers]

    def judge(self, sent: dict[str, Any]) -> bool:
        """Returns once the judgement is on disk: whether it holds, or has met another and is set aside.

        A case that has gone to a colleague since the page showed it is taken too, because the work is done.
        """
        layer, verdict, cause, note, key = (
            sent_text(sent.get(name, "")) for name in ("layer", "verdict", "cause", "note", "key")
        )
        number, values = sent.get("number"), sent.get("values", [])
        if type(number) is not int or not key or not isinstance(values, list) or len(values) > MOST_VALUES:
            raise CorpusqaError("The judgement lacks its case, its key or its values.", "Reload the page.")
        if layer not in self.samples:
            raise unknown("layer in this sample named", layer, self.samples)
        # The page says what it showed: a judgement may have waited there since before a restart.
        blind = sent.get("blind") is True and not self.adjudicating
        verdict = "right" if blind and verdict == "answered" else verdict
        sample, correct = self.samples[layer], list(map(sent_text, values))
        typed = recording.as_typed(
            sample, sample.case(number), correct, by=self.by, verdict=verdict, cause=cause, note=note
        )
        return recording.save(
            sample,
            replace(typed, blind=blind, final=self.adjudicating, seconds=_seconds(sent.get("seconds"))),
            key=key,
            new_labels=sent.get("chosen") is True,  # From the page's list, which says of a value that it is new.
            replaces=sent_text(sent["replaces"]) if "replaces" in sent else None,
        )

    def undo(self, sent: dict[str, Any]) -> dict[str, Any] | None:
        """What was taken back, so that the page can offer its cause and its note again."""
        key = sent_text(sent.get("key", "")) or None
        sample = self.first.last_judged(self.by, self.adjudicating, key)
        undone = recording.undo(sample, self.by, final=self.adjudicating, key=key)
        return self._answer(undone) | {"number": undone.case, "layer": sample.layer} if undone else None


def _seconds(sent: object) -> float | None:
    """A clock that has gone wrong costs the time, and never the judgement."""
    if isinstance(sent, int | float) and 0 < sent < _LONGEST_JUDGEMENT:
        return round(sent, 2) or None
    return None


def sent_text(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_NOTE:
        raise CorpusqaError(f"A note or value must be text of at most {LONGEST_NOTE:,} characters.", "Shorten it.")
    return value.encode(errors="replace").decode().strip()  # Half an emoji cannot be stored.
