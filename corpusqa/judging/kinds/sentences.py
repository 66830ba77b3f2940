"""A whole sentence, in which any word's value may be corrected in any of the judged layers."""

from collections.abc import Callable, Mapping, Sequence

from corpusqa.core.errors import CorpusqaError, as_known
from corpusqa.core.model import NO_FEATURES, NO_HEAD
from corpusqa.formats.values import excerpt
from corpusqa.judging.concepts import VERDICTS, Case
from corpusqa.judging.grid import MARKS, SENTENCE, TOKEN, Grid, changed_cells, common_ground
from corpusqa.judging.kinds.kind import OR, Kind, Twins, Values
from corpusqa.judging.kinds.sentence_parts import parts_of, word_cases
from corpusqa.judging.kinds.sentence_topic import WholeSentenceTopic
from corpusqa.judging.kinds.sentence_vocabulary import EXAMPLE, SentenceVocabulary
from corpusqa.judging.kinds.topic import Targets, Topic
from corpusqa.judging.kinds.vocabulary import Vocabulary
from corpusqa.judging.scoring.score import Score
from corpusqa.stats.figures import first_few
from corpusqa.store.corpus.file import CorpusFile


class WholeSentence(Kind):
    """Its values are the cells of a `Grid`. A judge gives the changes, and the whole sentence is stored."""

    name = "sentence"
    script = "review_sentence.js"
    score_type = Score
    vocabulary_type = SentenceVocabulary
    unit = "sentences"
    tree = "arcs"
    by_word = is_set = is_numbered = True

    @property
    def parts(self) -> Mapping[str, Kind]:
        return parts_of(self.layer)

    @property
    def layers(self) -> tuple[str, ...]:
        return tuple(self.parts)

    def word_cases(self, case: Case) -> Mapping[str, list[Case]]:
        return word_cases(case)

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        return WholeSentenceTopic(corpus, self.layer)

    # Judging.

    def checked(
        self, case: Case, verdict: str, values: Sequence[str], *, vocabulary: Vocabulary, blind: bool
    ) -> tuple[str, Values]:
        """Right and wrong both say that the rest is right, so the cells decide between them."""
        verdict, offered = as_known("verdict", verdict.strip(), VERDICTS), Grid.of(case.offered)
        said = Grid.of(self.read(case, values, vocabulary, blind))
        if verdict not in ("right", "wrong"):
            return verdict, said.cells() if blind or not values else offered.updated(said).cells()
        accepted = (_whole_answer(case, offered, said) if blind else offered.updated(said)).cells()
        if verdict == "wrong" and not blind and not changed_cells(case.offered, accepted):
            cause = f"The sentence {case.sentence} is judged wrong, but nothing in it is corrected."
            raise CorpusqaError(cause, f"Say what should change, as in: {EXAMPLE}")
        return self.verdict_for(case, accepted), accepted

    def read(self, case: Case, values: Sequence[str], vocabulary: Vocabulary, blind: bool) -> Values:
        try:
            said = Grid.of(values)
        except ValueError:
            raise CorpusqaError("A correction does not begin with a word's number.", f"Write: {EXAMPLE}") from None
        for word, name in said.values:
            _check_place(case, word, name, self.layers)
        for word, name in said.doubts:
            _check_place(case, word, name, [*self.parts, *MARKS])
        for word, name in said.marks:
            _check_place(case, word, name, MARKS)
        for places in (said.marks, said.doubts):
            # It is said of the whole sentence, so two judges who put it at different words still agree.
            if anywhere := {place for place in places if place[1] == SENTENCE}:
                places -= anywhere
                places.add((case.word, SENTENCE))
        cases = word_cases(case)
        for (word, layer), given in said.values.items():
            own = cases[layer][word - case.word]
            if given != own.offered:
                said.values[word, layer] = self._read_cell(own, layer, given, vocabulary.parts[layer], blind=blind)
        return said.cells()

    def _read_cell(self, case: Case, layer: str, given: Values, vocabulary: Vocabulary, *, blind: bool) -> Values:
        if not given and layer == "morph":
            return (NO_FEATURES,)
        if not given:
            raise CorpusqaError(f"The {layer} of '{case.form}' is left empty.", "Give a value, or ? if it is doubtful.")
        if layer == "head" and given == (str(NO_HEAD),):
            return given  # The right head is in another sentence, or is no word of this one.
        return self.parts[layer].read(case, given, vocabulary, blind)

    def outcome(self, offered: Values, accepted: Values) -> str:
        """Of the sentence as a whole. Each of its cells has an outcome of its own."""
        if offered == accepted:
            return "right"
        said = Grid.of(accepted)
        changes = Grid.of(offered).changes(said)
        if said.marks or any(change.new and not set(change.new) & set(change.old) for change in changes):
            return "wrong"
        return "doubtful" if said.doubts else "right"

    def undisputed(self, accepted: Sequence[Values]) -> Values:
        return common_ground(list(map(Grid.of, accepted))).cells() if all(accepted) else ()

    # Showing.

    def written(self, case: Case, values: Values) -> str:
        """Only what differs from the corpus."""
        said, by_word = Grid.of(changed_cells(case.offered, values)), dict[int, list[str]]()
        for (word, layer), own in said.values.items():
            by_word.setdefault(word, []).append(f"{layer}={OR.join(own)}")
        for word, name in sorted(said.doubts | said.marks):
            by_word.setdefault(word, []).append(f"{name}?" if (word, name) in said.doubts else name)
        return "; ".join(f"{word} {' '.join(by_word[word])}" for word in sorted(by_word))

    def prompt(self, case: Case) -> str:
        return (
            "  One feature: 3 Number=Plur.  A doubtful value: 3 pos?  A wrong boundary: 3 token, or 1 sentence.\n"
            f"What should change, as in '{EXAMPLE}' (Enter to go back): "
        )

    # Moving to another annotation of the same text.

    def renumbered(self, values: Values, twins: Twins) -> Values:
        grid = Grid.of(values).renumbered(twins)
        for (word, layer), own in list(grid.values.items()):
            if own and own != (str(NO_HEAD),):
                grid.values[word, layer] = self.parts[layer].renumbered(own, twins)
                if not grid.values[word, layer]:
                    del grid.values[word, layer]
        return grid.cells()

    def surviving(self, values: Values, twins: Twins) -> Values:
        grid = Grid.of(values).renumbered(twins)
        cells = {place: own and self.parts[place[1]].surviving(own, twins) for place, own in grid.values.items()}
        return Grid(cells).cells()


def _check_place(case: Case, word: int, name: str, known: Sequence[str]) -> None:
    if name not in known:
        hint = f"Write a layer and its value, as in: {EXAMPLE}. The layers are {', '.join(case.words[0]['layers'])}."
        raise CorpusqaError(f"{excerpt(f'{word} {name}')} cannot be read.", hint)
    first, last = (1, len(case.context.forms)) if name == SENTENCE else (case.word, case.word + len(case.words) - 1)
    if not first <= word <= last:
        cause = f"Word {word} is not among those to judge in the sentence {case.sentence}."
        raise CorpusqaError(cause, f"Give a number from {first} to {last}.")


def _whole_answer(case: Case, offered: Grid, said: Grid) -> Grid:
    """A blind judge has seen nothing that could be right. Only a word that is wrongly divided needs no values."""
    lacking = {place for place, own in offered.values.items() if own} - said.values.keys() - said.doubts
    divided = said.marked(TOKEN)
    if needed := [f"{layer} of word {word}" for word, layer in sorted(lacking) if word not in divided]:
        cause = f"A blind judgement of the sentence {case.sentence} lacks the {first_few(needed, 3)}."
        raise CorpusqaError(cause, "Give every value, or ? where you cannot say.")
    return offered.updated(Grid(said.values, said.doubts | lacking, said.marks))
