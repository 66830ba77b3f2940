"""What every kind of thing to judge can do. The defaults are those of a label, of which one of several may fit."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.judging.concepts import VERDICTS, Case, Judgement
from corpusqa.judging.kinds.topic import Targets, Topic
from corpusqa.judging.kinds.vocabulary import Vocabulary
from corpusqa.store.corpus.file import CorpusFile

Values = tuple[str, ...]
Twins = Mapping[int, int]  # From a word's number in one annotation of a sentence to its number in another.
OR = " or "


@dataclass(frozen=True)
class Kind:
    """It reads, checks, shows, renumbers, scores and corrects the values of one layer, in any corpus."""

    layer: str

    name: ClassVar[str]  # Stored with each sample, so it never changes.
    script: ClassVar[str]  # In templates/. It shows the values on the review page, and asks for them.
    score_type: ClassVar[Callable[..., Any]]  # A subclass of `Score`.
    vocabulary_type: ClassVar[type[Vocabulary]] = Vocabulary
    unit: ClassVar[str] = "words"  # What is drawn, in the plural.
    tree: ClassVar[str] = ""  # "arcs" if the dependencies help more than the constituents, where there are both.
    label_type: ClassVar[str] = ""  # "tags", "categories" or "ours". If it is empty, the values may be corpus text.
    causes: ClassVar[Values] = ()  # Of errors, beside the audit's.
    is_set: ClassVar[bool] = False  # Its values all hold at once, and are not alternatives.
    is_numbered: ClassVar[bool] = False  # Its values name words by their numbers.
    is_all_or_nothing: ClassVar[bool] = False  # A wrong case needs its correction, and a right one can have none.
    is_modelled: ClassVar[bool] = False  # By the model of errors.
    by_word: ClassVar[bool] = False  # A case is a sentence, with a value for each word in each of the `parts`.
    is_choice: ClassVar[bool] = False  # A case offers the values of two annotations, and hides whose each is.
    is_about_query: ClassVar[bool] = False
    depends_on_tagset: ClassVar[bool] = False
    depends_on_relations: ClassVar[bool] = False  # On their scheme, which decides heads as well as functions.
    is_fixed_by_form: ClassVar[bool] = False  # Form and PoS often leave no choice, which earns no credit.

    # Finding it in a corpus.

    @classmethod
    def layers_in(cls, corpus: CorpusFile) -> list[str]:
        """The layers of this kind that the corpus has."""
        return []

    @classmethod
    def layer_named(cls, corpus: CorpusFile, typed: str) -> str | None:
        """The layer of this kind that a user means, if any."""
        return None

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        """`hits` gives those of the question's query."""
        raise NotImplementedError

    @property
    def column(self) -> str:
        """The corpus's column that holds the values. Empty if they are worked out from several."""
        return ""

    @property
    def feature(self) -> str:
        return ""

    @property
    def plain(self) -> "Kind":
        """Of a choice, the kind that the layer has in each annotation."""
        return self

    @property
    def parts(self) -> Mapping[str, "Kind"]:
        """The layers that one case is judged in."""
        return {self.layer: self}

    def word_cases(self, case: Case) -> Mapping[str, list[Case]]:
        """For each of the `parts`, a case for each word that is judged."""
        return {self.layer: [case]}

    # Judging.

    def checked(
        self, case: Case, verdict: str, values: Sequence[str], *, vocabulary: Vocabulary, blind: bool
    ) -> tuple[str, Values]:
        """The verdict, and the values that it accepts. For a blind judge, the values decide the verdict."""
        if verdict.strip().lower() not in VERDICTS:
            raise unknown("verdict", verdict, VERDICTS)
        verdict = verdict.strip().lower()
        accepted = self.read(case, [value for value in values if value.strip()], vocabulary, blind)
        if verdict == "wrong" and not accepted and not blind:
            accepted = self.only_correction(case)
        if self.is_all_or_nothing:
            _check_all_or_nothing(case, verdict, accepted, blind=blind)
        if blind and verdict in ("right", "wrong"):
            if not accepted:
                hint = "Give one, or judge it doubtful."
                raise CorpusqaError(f"A blind judgement of '{case.form}' needs a value.", hint)
            return self.verdict_for(case, accepted), accepted
        if verdict == "right" and not set(accepted) & set(case.offered):
            return verdict, (*case.offered, *accepted)
        if verdict == "wrong" and accepted == case.offered:
            cause = f"'{case.form}' is judged wrong, but the correction is what the corpus has: {', '.join(accepted)}."
            raise CorpusqaError(cause, "Judge it right, or give another value.")
        return verdict, accepted

    def read(self, case: Case, values: Sequence[str], vocabulary: Vocabulary, blind: bool) -> Values:
        """Typed values as they are stored. Raises if one cannot be a value at all."""
        return tuple(dict.fromkeys(map(vocabulary.tidied, values)))

    def only_correction(self, case: Case) -> Values:
        """What a wrong case must be, where the judge need not be asked."""
        return ()

    def outcome(self, offered: Values, accepted: Values) -> str:
        if not set(accepted) & set(offered):
            return "wrong"
        return "unresolved" if len(offered) > 1 else "right"

    def verdict_for(self, case: Case, accepted: Values) -> str:
        return "wrong" if self.outcome(case.offered, accepted) == "wrong" else "right"

    def answer(self, case: Case, judgement: Judgement) -> str:
        """What the judge said, in one word."""
        return judgement.verdict

    def undisputed(self, accepted: Sequence[Values]) -> Values:
        """What still stands of a case whose judges differ, given what each has accepted."""
        return ()

    def suggestion(self, doubt: Mapping[str, Any], offered: Values) -> Values:
        """The values that a suspect would have if the doubt were right."""
        return (doubt["suggested"],)

    # Showing.

    def written(self, case: Case, values: Values) -> str:
        """As a judge could type them."""
        return OR.join(values)

    def glossed(self, case: Case, values: Values) -> str:
        """As they are put to a judge."""
        return self.written(case, values)

    def against(self, case: Case, values: Values, others: Values) -> str:
        """For a list of errors, in which `others` stand beside them."""
        return self.written(case, values) or "?"

    def suggested(self, case: Case) -> str:
        """What a suspect should be."""
        return self.glossed(case, tuple(case.doubt["correction"])) if case.doubt else ""

    def hint(self, case: Case) -> str:
        """Beside a case in a sheet."""
        if case.doubt:
            suggestion = [f"Suggested: {case.doubt['suggested']}."] if case.doubt["suggested"] else []
            return " ".join([*suggestion, *case.doubt["reasons"]])
        return ", ".join(case.rivals[:5])

    def guide(self, case: Case, blind: bool) -> str:
        """How values are written in a sheet, if that needs saying."""
        return ""

    def prompt(self, case: Case) -> str:
        """Asks for a typed correction in the terminal. If it is empty, values are offered to choose from."""
        return ""

    def pointed_at(self, case: Case) -> set[int]:
        """The words at the other end of the case's arcs."""
        return set()

    # Moving to another annotation of the same text.

    def renumbered(self, values: Values, twins: Twins) -> Values:
        """Those that can still be named."""
        return values

    def surviving(self, values: Values, twins: Twins) -> Values:
        """As `renumbered`, but one that has lost its word points nowhere, and so is never right."""
        return values

    def from_gold(self, case: Case, values: Values, twins: Twins, beyond: Collection[int]) -> Values | None:
        """A gold corpus's values in the case's own word numbers. None if they say nothing about the case.

        `beyond` are the gold sentence's words that the case's corpus has in another sentence.
        """
        return values or None


def _check_all_or_nothing(case: Case, verdict: str, accepted: Values, *, blind: bool) -> None:
    if verdict == "right" and accepted and set(accepted) != set(case.offered) and not blind:
        raise CorpusqaError(f"'{case.form}' is judged right, but has a correction.", "Judge it wrong, or give none.")
    if verdict == "wrong" and not accepted:
        hint = "List the right ones, or say what to add and remove. Write none if there is none."
        raise CorpusqaError(f"'{case.form}' is judged wrong, but the correction is missing.", hint)
