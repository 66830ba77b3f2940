"""What a sheet asks its judge, which depends on what is judged."""

from typing import NamedTuple

from corpusqa.judging.concepts import CHOICES, VERDICTS
from corpusqa.judging.kinds.kind import Kind

_UNDECIDED = ("doubtful", "skipped")


class SheetLayout(NamedTuple):
    judging: tuple[str, ...]  # The headings that only this layout has.
    verdicts: tuple[str, ...]  # Those that the drop-down list offers.
    value: str  # The heading of the column in which the judge gives a value.
    guide: tuple[str, ...]

    @property
    def headings(self) -> list[str]:
        """The id comes last, so that a row whose cells have slipped cannot be taken for a good one."""
        return ["case", "word", "context", "layer", *self.judging, "cause", "note", "judge", "sentence", "sample", "id"]


SIGHTED = SheetLayout(
    judging=("corpus value", "verdict", "correct", "seen elsewhere"),
    verdicts=VERDICTS,
    value="correct",
    guide=(
        "verdict: choose right, wrong or doubtful for the value that the corpus has.",
        "correct: if it is wrong, give the right value. If several fit, write them as: A or B.",
    ),
)
BLIND = SheetLayout(
    judging=("your value", "verdict"),
    verdicts=_UNDECIDED,
    value="your value",
    guide=(
        "your value: give the value that the word should have. If several fit, write them as: A or B.",
        "verdict: leave it empty, unless you cannot decide. Then choose doubtful.",
    ),
)
CHOICE = SheetLayout(
    judging=("first", "second", "verdict", "correct"),
    verdicts=(*CHOICES, *_UNDECIDED),
    value="correct",
    guide=(
        "verdict: say which value fits: first, second, both or neither. If you cannot decide, choose doubtful.",
        "correct: if neither fits, you may give the right value.",
    ),
)
LAYOUTS = (SIGHTED, BLIND, CHOICE)


def layout_of(kind: Kind, blind: bool) -> SheetLayout:
    if kind.is_choice:
        return CHOICE
    return BLIND if blind else SIGHTED
