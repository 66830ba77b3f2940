"""One sample of a family, as it will be in a new version of the corpus."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints
from corpusqa.judging.carry import lineage
from corpusqa.judging.carry.exposure import Changes, DrawnWords, Version, changes
from corpusqa.judging.carry.moves import FATES, Move, count_fates, rejudge
from corpusqa.judging.carry.origin import Origin
from corpusqa.judging.concepts import Judgement
from corpusqa.judging.grid import mended_cells
from corpusqa.judging.outcomes import Outcome, outcomes
from corpusqa.judging.sampling.sampler import Sampler
from corpusqa.judging.stored import StoredSample, new_sample
from corpusqa.judging.strata import Stratum
from corpusqa.judging.word_outcomes import word_outcomes
from corpusqa.store.audit.database import to_json
from corpusqa.store.audit.judgements import NewSample
from corpusqa.store.workspace import LoadedCorpus

_MOST_NEW_HITS = 0.1


class CarriedLayer:
    """`kept` and `cases` go by the cases' old numbers."""

    def __init__(self, old: StoredSample, corpus: LoadedCorpus, *, moves: list[Move], corrected: bool | None) -> None:
        self.old, self.corpus, self.corrected = old, corpus, corrected
        self.moves = [move._replace(case=case) for move, case in zip(moves, old.cases, strict=False)]
        self.kept = {move.case.number: move for move in self.moves if move.position is not None}
        words = [(move.position or 0, move.case.stratum) for move in self.kept.values()]
        frozen = zip(self.kept, corpus.kept(Sampler).freeze(old.question, words), strict=True)
        self.cases = {was: replace(case, number=number) for number, (was, case) in enumerate(frozen, start=1)}
        self.history = old.history()
        current = [judgement for judgement in old.current() if judgement.case in self.kept]
        before = outcomes(old.kind, old.cases, current)
        after = outcomes(old.kind, list(self.cases.values()), map(self._rejudge, current))
        self.changed = [
            (was, now)
            for was, now in zip(before, after, strict=True)
            if was.outcome != "skipped" and set(self._offered(was.case.number)) != set(now.case.offered)
        ]
        # For each case with any, how many of its values.
        self.mended = +Counter({was.case.number: self._values_mended(was, now) for was, now in self.changed})

    def _values_mended(self, was: Outcome, now: Outcome) -> int:
        if self.old.kind.by_word:
            return len(mended_cells(self._offered(was.case.number), now.case.offered, now.accepted).values)
        return was.outcome != "right" and now.outcome != "wrong"

    def _offered(self, number: int, older: tuple[str, ...] = ()) -> tuple[str, ...]:
        """What the old version had, or an `older` one, in the new one's word numbers."""
        move = self.kept[number]
        return self.old.kind.surviving(older or move.case.offered, move.twins)

    def _rejudge(self, judgement: Judgement) -> Judgement:
        return rejudge(self.old.kind, judgement, move=self.kept[judgement.case], new=self.cases[judgement.case])

    def verdicts(self) -> list[dict[str, Any]]:
        def said(outcome: Outcome) -> dict[str, Any]:
            return {"offered": list(outcome.case.offered), "outcome": outcome.outcome}

        return [
            {"layer": layer, "number": now.case.number, "sentence": now.case.sentence, "word": now.case.word}
            | {"form": now.case.form, "before": said(was), "after": said(now)}
            for pair in self.changed
            for layer, was, now in self._changed_words(*pair)
        ]

    def _changed_words(self, was: Outcome, now: Outcome) -> Iterator[tuple[str, Outcome, Outcome]]:
        kind, twins = self.old.kind, self.kept[was.case.number].twins
        if not kind.by_word:
            yield kind.layer, was, now
            return
        earlier = word_outcomes(kind, was)
        for layer, words in word_outcomes(kind, now).items():
            by_twin = {twins.get(word.case.word): word for word in earlier[layer]}
            for word in words:
                old = by_twin.get(word.case.word)
                before = old.case.offered if old else ()
                if old and set(before and kind.parts[layer].surviving(before, twins)) != set(word.case.offered):
                    yield layer, old, word

    def as_new(self, name: str | None, state: str, words: DrawnWords) -> NewSample:
        old, cases, origin = self.old, list(self.cases.values()), self._origin(state, words)
        new = new_sample(
            self.corpus, old.question, cases, name=name, seed=old.seed, strata=self._strata(), origin=origin
        )
        return new._replace(judgements=self._history())

    def _strata(self) -> list[Stratum]:
        """Each case keeps its weight, so a stratum shrinks by the words that its lost cases stood for."""
        drawn = Counter(move.case.stratum for move in self.moves)
        kept = Counter(case.stratum for case in self.cases.values())
        return [
            stratum._replace(size=round(stratum.size * kept[at] / drawn[at])) if drawn[at] else stratum
            for at, stratum in enumerate(self.old.strata)
        ]

    def _history(self) -> list[dict[str, Any]]:
        """All of it, so that agreement is still that before adjudication, and undo still works."""
        rows = []
        for row in self.history:
            if row["number"] in self.kept:
                new = self._rejudge(Judgement.restore(row))
                rows.append({**row, "number": new.case, "verdict": new.verdict, "accepted": to_json(new.accepted)})
        return rows

    def _origin(self, state: str, words: DrawnWords) -> Origin:
        old, first = self.old, lineage.first(self.old)
        cases = [first.case(said.case) for said in first.current() if said.verdict != "skipped"]
        judged = [case.position + at for case in cases for at in range(len(case.words) or 1)]
        unjudged = [members[~np.isin(members, judged)] for members in words.members]
        drawn, last, new = words.versions([first.corpus, old.corpus, self.corpus], old.question)
        reason, withheld = self._withheld(changes(last, new, unjudged))
        fates = count_fates(self.moves)
        for fate in FATES[2:]:
            fates[fate] += old.origin.fates[fate] if old.origin else 0
        return Origin(
            sample=old.name,
            corpus=first.corpus_name,
            version=first.version,
            population=sum(stratum.size for stratum in first.strata),
            fingerprint=old.fingerprint,
            state=state,
            fates=fates,
            new_share=1 - int(np.count_nonzero(new.positions >= 0)) / self.corpus.words,
            changed_share=changes(drawn, new, unjudged).share,
            corrected=reason,
            withheld=withheld,
            outside_share=self._outside(new, words.members),
        )

    def _outside(self, new: Version, members: list[Ints]) -> float:
        """Of the new version's hits, verbs or nouns, the share that the cases were not drawn from."""
        question = self.old.question.as_drawn
        if not (question.where or question.distinction or question.feature or question.unit in ("verbs", "nouns")):
            return 0.0
        now = np.concatenate(next(self.corpus.kept(Sampler).census(replace(question, net="")).divisions()).members)
        share = 1 - float(np.isin(now, new.positions[np.concatenate(members)]).mean())
        if question.audits_query and share > _MOST_NEW_HITS:
            cause = f"{share:.0%} of the query's hits in {self.corpus.name} are new. The old cannot stand for them."
            raise CorpusqaError(cause, "Draw a new sample. With a --net, a later one has more hits to carry over.")
        return share

    def _withheld(self, others: Changes) -> tuple[str, list[tuple[int, list[str]]]]:
        """Why corrections are not credited, and the cases concerned."""
        old = self.old
        # What an earlier version corrected on the sample is still a correction on the sample.
        values = {
            number: self._offered(number, tuple(before))
            for number, before in (old.origin.withheld if old.origin else [])
            if number in self.kept
        }
        if self.corrected:
            values = {number: self._offered(number) for number in self.mended} | values
            reason = "so it was declared"
        else:
            # A sentence that has changed again may still have the cell that was mended before.
            if not old.kind.by_word:
                for was, _ in self.changed:
                    values.pop(was.case.number, None)
            reason = old.origin.corrected if old.origin and (values or self.corrected is None) else ""
        # Where every word of a stratum was judged, a case stands for itself alone.
        standing = [number for number in sorted(values) if others.unjudged[self.cases[number].stratum]]
        return reason, [(self.cases[number].number, list(values[number])) for number in standing]
