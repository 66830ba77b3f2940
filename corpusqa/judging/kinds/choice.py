"""A choice between the values of two annotations. A case offers both, and does not show whose each is.

The stored verdict is `right` if one of them fits, or both, and the accepted values say which. It is `wrong` if
neither fits. So a judgement does not betray the annotations either.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar, cast

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.judging.concepts import CHOICES, VERDICTS, Case, Judgement
from corpusqa.judging.kinds.kind import OR, Kind, Values
from corpusqa.judging.kinds.vocabulary import Correct, DoubtfulValueError, Vocabulary
from corpusqa.judging.pairs.options import as_options, as_values_of
from corpusqa.judging.pairs.pair_topic import PairTopic
from corpusqa.judging.scoring.choice_score import ChoiceScore

CHOICE_OF = "choice of "  # Before the name of a kind.
_WHICH = "Choose first, second, both or neither."


class PairVocabulary(Vocabulary):
    """What either annotation may have. With only one's labels, a value that it lacks would be the other's."""

    @cached_property
    def _sides(self) -> list[Vocabulary]:
        pair = cast(PairTopic, self._topic())
        make = pair.kind.vocabulary_type
        return [make(self.layer, lambda: pair.ours), make(self.layer, lambda: pair.theirs)]

    @cached_property
    def labels(self) -> list[str]:
        return sorted({label for side in self._sides for label in side.labels})

    @property
    def allowed(self) -> list[str]:
        return sorted({label for side in self._sides for label in side.allowed})

    @property
    def glosses(self) -> dict[str, str]:
        return self._sides[1].glosses | self._sides[0].glosses

    def choices(self, case: Case) -> Sequence[str]:
        return sorted({label for side in self._sides for label in side.choices(case)})

    def typed(self, case: Case, correct: Correct) -> Values:
        given = list(correct) if isinstance(correct, list | tuple) else [correct]
        if all(isinstance(value, str) and value in case.offered for value in given):
            return tuple(map(str, given))
        return self._sides[0].typed(case, correct)

    def spelt(self, value: str) -> str | None:
        return self._sides[0].spelt(value) or self._sides[1].spelt(value)

    def check(self, case: Case, values: Sequence[str], blind: bool) -> None:
        for value in (value for value in values if value not in case.offered):
            try:
                self._sides[0].check(case, [value], blind=True)
            except DoubtfulValueError:
                self._sides[1].check(case, [value], blind=True)


class Choice(Kind):
    """`choice_of` joins it to the kind of a layer, from which it takes all that it does not say itself."""

    plain_type: ClassVar[type[Kind]]
    score_type: ClassVar[Callable[..., Any]] = ChoiceScore
    vocabulary_type: ClassVar[type[Vocabulary]] = PairVocabulary
    is_choice = True
    is_set = is_all_or_nothing = is_modelled = is_fixed_by_form = False

    @property
    def plain(self) -> Kind:
        return self.plain_type(self.layer)

    def checked(
        self, case: Case, verdict: str, values: Sequence[str], *, vocabulary: Vocabulary, blind: bool
    ) -> tuple[str, Values]:
        """The verdict may be one of the `CHOICES`. With right or wrong, the values decide."""
        answer = verdict.strip().lower()
        if answer not in (*CHOICES, *VERDICTS):
            raise unknown("verdict", verdict, (*CHOICES, "doubtful", "skipped"))
        accepted = self.read(case, [value for value in values if value.strip()], vocabulary, blind)
        if answer in ("doubtful", "skipped"):
            return answer, accepted
        if answer in CHOICES:
            chosen = tuple(case.offered[at] for at in CHOICES[answer])
            if stray := [value for value in accepted if value in case.offered and value not in chosen]:
                cause = f"'{case.form}' is judged {answer}, but the correction is {self.glossed(case, (stray[0],))}."
                raise CorpusqaError(cause, "Change the one, or clear the other.")
            accepted = tuple(dict.fromkeys([*chosen, *accepted]))
        elif answer == "right" and not accepted:
            raise CorpusqaError(f"'{case.form}' has two values, so 'right' does not say enough.", _WHICH)
        return self.verdict_for(case, accepted), accepted

    def read(self, case: Case, values: Sequence[str], vocabulary: Vocabulary, blind: bool) -> Values:
        others = self.plain.read(case, [value for value in values if value not in case.offered], vocabulary, blind=True)
        offered = [value for value in case.offered if value in values]
        return tuple(dict.fromkeys([*offered, *as_options(self.plain, others)]))

    def outcome(self, offered: Values, accepted: Values) -> str:
        return "right" if set(accepted) & set(offered) else "wrong"

    def answer(self, case: Case, judgement: Judgement) -> str:
        if judgement.verdict not in ("right", "wrong"):
            return judgement.verdict
        chosen = tuple(at for at, value in enumerate(case.offered) if value in judgement.accepted)
        return next(answer for answer, places in CHOICES.items() if places == chosen)

    def written(self, case: Case, values: Values) -> str:
        return OR.join(self.plain.written(case, as_values_of(self.plain, (value,))) for value in values)

    def glossed(self, case: Case, values: Values) -> str:
        return OR.join(self.plain.glossed(case, as_values_of(self.plain, (value,))) for value in values)

    def against(self, case: Case, values: Values, others: Values) -> str:
        return self.plain.against(case, as_values_of(self.plain, values), as_values_of(self.plain, others))

    def hint(self, case: Case) -> str:
        return ""

    def guide(self, case: Case, blind: bool) -> str:
        return self.plain.guide(case, blind=True)

    def prompt(self, case: Case) -> str:
        if self.plain.is_set:  # There is no one set to add to or remove from.
            return f"  {self.guide(case, blind=True)}\nThe right list (? if you cannot say, Enter to go back): "
        return self.plain.prompt(case)

    def pointed_at(self, case: Case) -> set[int]:
        return set()


def choice_of(plain: type[Kind]) -> type[Kind]:
    """Each call makes a new class, so take the one that the registry has."""
    return type(f"{plain.__name__}Choice", (Choice, plain), {"name": CHOICE_OF + plain.name, "plain_type": plain})
