"""Judging in the terminal, one key a case."""

import sys
from collections import deque
from dataclasses import replace
from itertools import count
from typing import Any

import typer
from rich.console import Console
from rich.text import Text

from corpusqa.api.sample import Sample
from corpusqa.cli.output import harmless
from corpusqa.cli.terminal_sentence import SentenceCorrector, word_table
from corpusqa.core.errors import AuditUnavailableError, CorpusqaError
from corpusqa.judging import recording
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.grid import Grid
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError
from corpusqa.judging.outcomes import sets_apart
from corpusqa.judging.stopwatch import PAUSE, PAUSE_PER_WORD, Stopwatch
from corpusqa.stats.figures import layer_name

_VERDICTS = {"r": "right", "w": "wrong", "d": "doubtful", "s": "skipped"}
_CHOICES = {"1": "first", "2": "second", "b": "both", "w": "neither", "d": "doubtful", "s": "skipped"}
_OTHER_KEYS = "[c] cause  [n] note  [u] undo  [q] quit"
_SPELT = {word: word[0] for word in ("skip", "cause", "note", "undo", "quit", "yes", "no")}
_SPELT |= {word: key for key, word in (*_VERDICTS.items(), *_CHOICES.items())}
_CONFLICT = (
    "This case has been judged elsewhere in the meantime, and that verdict counts. Yours is kept beside it. "
    "To choose between them, run this review without --terminal."
)
_ESCAPE = "\x1b"


class TerminalReview:
    def __init__(self, sample: Sample, by: str, to_stderr: bool = False, adjudicate: bool = False) -> None:
        self.sample, self.by, self.adjudicating = sample, sample.workload.team.name(by), adjudicate
        self.named, self.total = sample, 0  # `sample` is the layer of the case that is being judged.
        # A queue is one list, of which each layer's sample has a part.
        is_whole_queue = sample.of_suspects and sample.id == sample.family and not adjudicate
        self.samples = {own.name: own for own in (sample.siblings if is_whole_queue else [sample])}
        self.verdicts = _CHOICES if self.kind.is_choice else _VERDICTS  # By key.
        self.views: dict[int, list[Judgement]] = {}  # Only an adjudicator sees those of others.
        self.console = Console(stderr=to_stderr, highlight=False, markup=False, emoji=False)
        self.note = self.cause = self.piped = ""
        self.seen: dict[tuple[str, int], str] = {}  # By sample and case, the judgement that a verdict is to replace.
        self.stopwatch = Stopwatch()

    @property
    def kind(self) -> Kind:
        return self.sample.kind

    def _standing(self) -> dict[tuple[str, int], str]:
        return {
            (name, judgement.case): judgement.key
            for name, sample in self.samples.items()
            for judgement in (sample.adjudications() if self.adjudicating else sample.judgements(self.by))
        }

    def _pending(self) -> list[Case]:
        if not self.adjudicating:
            samples = list(self.samples.values())
            self.total = len({case.number for sample in samples for case in sample.cases_for(self.by)})
            return self.named.workload.pending(self.by, samples)
        found = self.sample.disagreements(settled=True)
        self.total, self.views = len(found), {dispute.case.number: dispute.judgements for dispute in found}
        return [dispute.case for dispute in found if not dispute.adjudication]

    def run(self) -> None:
        self.seen = self._standing()
        queue = deque(self._pending())
        self._show(
            f"{'Adjudicating' if self.adjudicating else 'Judging'} as {self.by}. Each judgement is saved at once.",
            "dim",
        )
        try:
            while self._step(queue):
                pass
        except (EOFError, KeyboardInterrupt):
            self._show("")

    def _step(self, queue: deque[Case]) -> bool:
        if queue:
            self.sample = self.samples[queue[0].sample]
            self._present(queue[0], len({case.number for case in queue}))
        else:
            self._show("\nNo case is left.  [u] undo the last  [q] quit", "bold")
        suggested = list(queue[0].doubt["correction"]) if queue and queue[0].doubt else []
        views = self._adoptable(queue[0]) if queue else {}
        keys = "".join(self.verdicts) + ("cnuqy" if suggested else "cnuq")
        key = self._key(keys + "".join(views) if queue else "uq\r\n")
        if key in views:
            self.cause = self.cause or views[key].cause
            if self._save(queue[0], views[key].verdict, list(views[key].accepted)):
                queue.popleft()
        elif key == "u":
            self._undo(queue)
        elif key == "n":
            self.note = self._line("Note for this case: ")
        elif key == "c":
            self.cause = self._cause()
        elif key in (*self.verdicts, "y"):
            correct = self._correction(queue[0]) if key == "w" else suggested if key == "y" else []
            if correct is not None and self._save(queue[0], self.verdicts.get(key, "wrong"), correct):
                queue.popleft()
                self._rank(queue)
        return key not in "q\r\n"

    def _adoptable(self, case: Case) -> dict[str, Judgement]:
        """The views that an adjudicator can take over, by key. In a choice, the digits are answers."""
        if self.kind.is_choice:
            return {}
        return dict(zip("123456789", self.views.get(case.number, []), strict=False))

    def _rank(self, queue: deque[Case]) -> None:
        if self.sample.of_suspects and not self.adjudicating:
            left = {(case.sample, case.number) for case in queue}
            queue.clear()
            queue.extend(case for case in self._pending() if (case.sample, case.number) in left)

    def _cause(self) -> str:
        causes = self.sample.workload.causes
        for number, cause in enumerate(causes, start=1):
            effect = " (takes the case out of the accuracy)" if sets_apart(cause) else ""
            self._show(f"  [{number}] {cause}{'' if self.sample.of_suspects else effect}")
        typed = self._line("The cause's number, for the verdict that follows (Enter for none): ")
        return dict(zip(map(str, count(1)), causes, strict=False)).get(typed, "")

    def _save(self, case: Case, verdict: str, correct: list[str]) -> bool:
        if self.adjudicating and verdict == "skipped":
            self._show("Left open.", "yellow")
            self.note = self.cause = ""
            return True
        said: dict[str, Any] = {"cause": self.cause, "note": self.note, "final": self.adjudicating}
        try:
            # Values that look like slips were asked about when they were typed.
            judgement = self.sample.check(case, self.by, verdict, correct, new_labels=True, **said)
            seconds = self.stopwatch.take() if sys.stdin.isatty() else None  # A script takes no time.
            seen = self.seen.get((case.sample, case.number), "")
            holds = recording.save(
                self.sample, replace(judgement, seconds=seconds), key=None, new_labels=True, replaces=seen
            )
        except AuditUnavailableError:
            self._show("Not saved.", "red")
            raise
        except CorpusqaError as error:
            self._show(f"Not saved: {error}", "red")
            return False
        if holds:
            self._show(f"Saved: {self._described(case, judgement)}", "green")
        else:
            self._show(_CONFLICT, "red")
        self.note = self.cause = ""
        return True

    def _described(self, case: Case, judgement: Judgement) -> str:
        """The verdict and its values. Of a set, only what has changed."""
        verdict, accepted = self.kind.answer(case, judgement), judgement.accepted
        if self.kind.by_word:
            return ": ".join(filter(None, [verdict, self.kind.written(case, accepted)]))
        if self.kind.is_choice:
            accepted = tuple(value for value in accepted if value not in case.offered)
        if verdict != "wrong" or not self.kind.is_set:
            return f"{verdict}, should be {' or '.join(accepted)}" if accepted and accepted != case.offered else verdict
        removed, added = (
            self.kind.against(case, case.offered, accepted),
            self.kind.against(case, accepted, case.offered),
        )
        return f"{verdict}, {removed} should be {added}"

    def _undo(self, queue: deque[Case]) -> None:
        if len(self.samples) > 1:
            self.sample = self.named.last_judged(self.by)
        undone = recording.undo(self.sample, self.by, final=self.adjudicating)
        if undone is None:
            self._show("There is nothing to undo.", "yellow")
            return
        case = self.sample.case(undone.case)
        self._show(f"Took back the judgement of '{case.form}'.", "yellow")
        self.seen[case.sample, case.number] = self._standing().get((case.sample, case.number), "")
        if case in queue:
            queue.remove(case)
        queue.appendleft(case)
        self.note, self.cause = undone.note, undone.cause
        if remarks := "; ".join(filter(None, [self.cause, self.note])):
            self._show(f"Kept for its next verdict: {remarks}", "yellow")

    def _present(self, case: Case, left: int) -> None:
        total = self.total
        self.console.print()
        self.console.rule(
            Text(harmless(f"{total - left + 1} of {total}  ·  {case.sentence}"), "dim"), align="left", style="dim"
        )
        before, token, after = map(harmless, case.context.around(case.word - 1, 60))
        whole = self.sample.question.unit == "sentences"
        self.console.print(Text.assemble(before, token if whole else (f"⟦{token}⟧", "bold reverse"), after))
        if self.kind.by_word:
            self.stopwatch.pause = max(PAUSE, PAUSE_PER_WORD * len(case.words))
            self._present_words(case)
        else:
            self._present_value(case, token)
        for number, view in enumerate(self.views.get(case.number, []), start=1):
            key = f"[{number}] " if self._adoptable(case) else ""
            said = f"  {key}{view.by}: {self._described(case, view)}"
            self._show("; ".join(filter(None, [said, view.cause, view.note])), "yellow")
        if case.doubt:
            for reason in case.doubt["reasons"]:
                self._show(f"  {reason}", "yellow")
        if case.doubt and case.doubt["correction"]:
            self._show(f"[y] wrong, and should be {self.kind.suggested(case)}", "yellow")
        verdicts = (f"[{key}] {verdict.replace('skipped', 'skip')}" for key, verdict in self.verdicts.items())
        self._show("  ".join([*verdicts, _OTHER_KEYS]))

    def _present_words(self, case: Case) -> None:
        if len(case.words) < len(case.context.forms):  # The heads of a stretch may lie among the other words.
            self._show(_numbered(case), "dim")
        self.console.print()
        self.console.print(word_table(self.sample, case, Grid()))

    def _present_value(self, case: Case, token: str) -> None:
        layer, question = self.sample.layer, self.sample.question
        whole = question.unit == "sentences"
        if self.kind.is_numbered:
            self._show(_numbered(case), "dim")
        word = "" if whole else f"{case.form}, in {token}: " if case.anchor.part else f"{case.form}: "
        asked = f"{question.instruction} The query says" if question.audits_query else layer_name(layer)
        self.console.print(Text.assemble("\n", harmless(f"{word}{asked} "), (self._offer(case), "bold cyan")))
        self._show("  ".join(f"{name}: {value}" for name, value in case.analysis.items()), "dim")

    def _offer(self, case: Case) -> str:
        glosses = self.sample.vocabulary.glosses
        values = tuple(f"{value} ({glosses[value]})" if value in glosses else value for value in case.offered)
        if self.kind.is_choice:
            options = (harmless(self.kind.glossed(case, (value,))) for value in values)
            return "".join(f"\n  [{number}] {option}" for number, option in enumerate(options, start=1))
        return harmless(self.kind.glossed(case, values))

    def _correction(self, case: Case) -> list[str] | None:
        """The right values; none if the judge cannot say; None to go back."""
        if self.kind.by_word:
            return SentenceCorrector(self.sample, self.console, line=self._line, key=self._key).corrections(case)
        if only := self.kind.only_correction(case):
            return list(only)
        if prompt := self.kind.prompt(case):
            *lines, last = prompt.split("\n")
            for line in lines:
                self._show(line, "dim")
            typed = self._line(last)
            return [] if typed == "?" else list(self.sample.vocabulary.typed(case, typed)) or None
        views = self.views.get(case.number, [])
        proposed = [value for view in views for value in view.accepted if value not in case.offered]
        left_open = case.offered if len(case.offered) > 1 and not self.kind.is_choice else ()
        options = list(dict.fromkeys([*proposed, *left_open, *case.rivals]))[:9]
        for number, value in enumerate(options, start=1):
            self._show(f"  [{number}] {value}")
        labels = self.sample.vocabulary.allowed
        if 0 < len(labels) <= 60 and sum(map(len, labels)) <= 600:
            self._show("  " + " ".join(labels), "dim")
        lead = "Press a number, or type" if options else "Type"
        self._show(f"  {lead} the value (if several fit: A or B).  [?] cannot say  [Esc] back")
        # Any other key begins the value, so that no letter of it is ever taken for a verdict.
        key = self._key()
        if key in [*"123456789"[: len(options)]]:
            return [options[int(key) - 1]]
        if key == "?" or key.startswith(_ESCAPE) or key.isspace():
            return [] if key == "?" else None
        return self._typed(self._line(key, begun=True), case)

    def _typed(self, text: str, case: Case) -> list[str] | None:
        values = list(self.sample.vocabulary.typed(case, text))
        for at, value in enumerate(values):
            try:
                self.sample.vocabulary.check(case, [value], blind=False)
            except DoubtfulValueError as doubt:
                question = f"Keep its other features, as {doubt.meant}?" if doubt.meant else f"{doubt.cause} Keep it?"
                self._show(f"{question}  [y] yes  [n] no", "yellow")
                agreed = self._key("yn") == "y"
                if doubt.meant and agreed:
                    values[at] = doubt.meant
                elif not doubt.meant and not agreed:
                    return None
        return values or None

    def _show(self, text: str, style: str = "") -> None:
        self.console.print(harmless(text), style=style or None)

    def _key(self, allowed: str | None = None) -> str:
        """Without `allowed`, any key as it was typed."""
        while True:
            key = typer.getchar() if sys.stdin.isatty() else self._piped_key(spelt=allowed is not None)
            if not key:
                raise EOFError
            self.stopwatch.tick()
            if key.isspace() and not sys.stdin.isatty():
                continue
            if allowed is None:
                return key
            if len(key) == 1 and key.lower() in allowed:
                return key.lower()

    def _piped_key(self, spelt: bool) -> str:
        """A script may spell a verdict out, and the u in "doubtful" must not undo anything."""
        if not self.piped:
            line = sys.stdin.readline()
            self.piped = line.strip() or line
            if spelt:
                self.piped = _SPELT.get(self.piped.lower(), self.piped)
        key, self.piped = self.piped[:1], self.piped[1:]
        return key

    def _line(self, prompt: str, begun: bool = False) -> str:
        """With `begun`, the prompt is the line's first letter, which has been read."""
        self.console.print(harmless(prompt), end="")
        line, self.piped = self.piped or ("\n" if begun and not sys.stdin.isatty() else sys.stdin.readline()), ""
        if not line:
            raise EOFError
        self.stopwatch.tick()
        return (prompt + line if begun else line).encode(errors="replace").decode().strip()

    def to_dict(self) -> dict[str, Any]:
        remaining, total = len({case.number for case in self._pending()}), self.total
        return {
            "sample": self.named.name,
            "by": self.by,
            "n": total,
            "judged": total - remaining,
            "remaining": remaining,
        }

    def lines(self) -> list[str]:
        state = self.to_dict()
        done = f"{state['judged']:,} of the {state['n']:,}"
        if self.adjudicating:
            lines = [f"{done} disagreements of {self.named.name} are settled."]
        else:
            lines = [f"{self.by} has judged {done} cases of {self.named.name}."]
        if others := ", ".join(sibling.name for sibling in self.named.siblings if sibling.name not in self.samples):
            lines.append(f"The terminal shows one layer at a time. The others are in {others}.")
        return lines


def _numbered(case: Case) -> str:
    return " ".join(f"{form}/{number}" for number, form in enumerate(case.context.forms, start=1))
