"""In a queue, the other suspects that would need the same change, so that the page can offer one verdict for all."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from corpusqa.judging.concepts import Case
from corpusqa.judging.stored import StoredSample

MOST_SHOWN = 50  # Only words that are on the screen are judged.
_REACH = 6


class LikeCases:
    def __init__(self, family: Iterable[StoredSample]) -> None:
        self._family = [sample for sample in family if sample.of_suspects and not sample.kind.is_set]

    @cached_property
    def _groups(self) -> dict[tuple[str, int], list[Case]]:
        """By sample and number, each case's whole group."""
        from corpusqa.judging.queues.ranking import suspect_of

        groups: defaultdict[object, list[Case]] = defaultdict(list)
        for sample in self._family:
            for case in sample.cases:
                if case.doubt and case.doubt["correction"]:
                    groups[suspect_of(sample.layer, case).pattern].append(case)
        return {(case.sample, case.number): group for group in groups.values() for case in group}

    def of(self, case: Case) -> list[dict[str, Any]]:
        """The cases from this one on come first, since the earlier ones are likelier to have been judged."""
        group = self._groups.get((case.sample, case.number), []) if case.doubt else []
        others = [other for other in group if other.number > case.number]
        others += [other for other in group if other.number < case.number]
        return [_shown(other) for other in others[:MOST_SHOWN]]


def _shown(case: Case) -> dict[str, Any]:
    assert case.doubt
    return {
        "number": case.number,
        "line": case.context.around(case.word - 1, _REACH),
        "given": case.doubt["given"],
        "correction": case.doubt["correction"],
    }
