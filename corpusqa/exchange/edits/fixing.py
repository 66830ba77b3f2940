"""`corpusqa fix`: changes the hits of a query, or of each rule, in bulk. The changes are edits like any other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from corpusqa.core.collector import no_collection
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import CHOICE
from corpusqa.core.outputs import CORRECTED, File
from corpusqa.exchange.corrections import Corrections
from corpusqa.exchange.edits.edit import Edit, EditBatch
from corpusqa.exchange.edits.editing import Edits, values_of
from corpusqa.exchange.edits.fixed import Fixed, FixedRule
from corpusqa.exchange.edits.gathering import EditSources
from corpusqa.exchange.edits.places import word_places
from corpusqa.exchange.edits.proposals import Proposal, Proposer, WordCell
from corpusqa.exchange.edits.settling import Correction, settled
from corpusqa.judging.kinds.kind import Values
from corpusqa.query.compiler import Compiler
from corpusqa.rules.assignments import CompiledFix
from corpusqa.rules.rule import Rule
from corpusqa.rules.rule_file import DEFAULT_RULES
from corpusqa.rules.rulebook import rules_for
from corpusqa.store.audit.database import tidy_name
from corpusqa.store.audit.edit_rows import EditRow
from corpusqa.store.workspace import LoadedCorpus

Settings = str | Sequence[str] | Mapping[str, str | int]
_NOT_YET = "9999"  # The time of an edit that is still to be stored, and so is later than any.


@dataclass(frozen=True)
class _TypedRule(Rule):
    """One that was given as arguments. It has no file or name that an error could point to."""

    def error(self, setting: str, error: CorpusqaError) -> CorpusqaError:
        return error


def rules_to_apply(
    corpus: LoadedCorpus, query: str | None, settings: Settings | None, files: File | Sequence[File] | None
) -> list[Rule]:
    if isinstance(settings, Mapping):
        settings = [f"{layer}={value}" for layer, value in settings.items()]
    texts = (settings,) if isinstance(settings, str) else tuple(settings or ())
    if files and (query or texts):
        raise CorpusqaError("A fix takes either a query with --set, or --rules.", "Leave out one of them.")
    if query and texts:
        return [_TypedRule("", query=query, fix=texts)]
    if query or texts:
        hint = """Give both, as in: corpusqa fix '[function="dobj"]' --set function=obj"""
        raise CorpusqaError("A fix needs a query, and what to --set in its hits.", hint)
    if rules := [rule for rule in rules_for(corpus.file, files) if rule.fix]:
        return rules
    hint = f'Give a query and --set, or add a line such as fix = "function=obj" to a rule in {DEFAULT_RULES}.'
    raise CorpusqaError("No rule has a fix.", hint)


class Fixer:
    """Every rule sees the corpus as it was loaded, so their order does not matter."""

    def __init__(self, corpus: LoadedCorpus, *, by: str, note: str, settle: bool, new_labels: bool) -> None:
        self.corpus, self.by, self.note = corpus, corpus.audit.judgements.name(tidy_name(by)), note
        self.settle, self.new_labels = settle, new_labels
        self._earlier: defaultdict[int, list[Edit]] = defaultdict(list)  # By position.
        self._last_run: defaultdict[str, list[Edit]] = defaultdict(list)  # Of these very fixes, by their `why`.

    @no_collection()
    def fix(self, rules: Sequence[Rule], output: File | None, *, limit: int, force: bool) -> Fixed:
        """Without `output`, the changes are tried on a copy, and nothing is kept."""
        corpus, compiler = self.corpus, Compiler(self.corpus.file)
        target = None if output is None else corpus.audit.outputs.claim(output, CORRECTED, force=force)
        fixes = [CompiledFix(rule, corpus.file, compiler) for rule in rules]
        proposals = [Proposer(corpus, fix, new_labels=self.new_labels).propose() for fix in fixes]
        self._gather_earlier({self._batch(rule).why for rule in rules})
        edits = list(map(self._edits, proposals))
        cells = {cell for proposal in proposals for cell in proposal.cells}
        written = Corrections(corpus, self._corrections(cells, edits)).written(target)
        stored = [self._store(rule, own) if target else None for rule, own in zip(rules, edits, strict=True)]
        if any(stored):
            corpus.audit.catalog.use("corpus", corpus.name, corpus.version)
        ready = {(item.position, item.layer) for item in written.ready}
        return Fixed(
            written,
            rules=[
                FixedRule(own.rule, hits=own.hits, changed=len({at for at, _ in own.cells.keys() & ready}), edit=batch)
                for own, batch in zip(proposals, stored, strict=True)
            ],
            skipped=[item for proposal in proposals for item in self._skipped(proposal)],
            notes=list(dict.fromkeys([*compiler.notes, *(note for own in proposals for note in own.notes)])),
            others=self._other_corrections(cells),
            limit=limit,
        )

    def _batch(self, rule: Rule) -> EditBatch:
        why = f"rule {rule.name}" if rule.name else f"fix {rule.query} {' '.join(rule.fix)}"
        return EditBatch(self.by, _NOT_YET, why, self.note, corpus=self.corpus.name, version=self.corpus.version)

    def _gather_earlier(self, fixes: set[str]) -> None:
        for edit in self.corpus.kept(EditSources).every():
            batch = edit.batch
            if batch.why in fixes and (batch.by, batch.version) == (self.by, self.corpus.version):
                self._last_run[batch.why].append(edit)
            else:
                self._earlier[edit.position].append(edit)

    def _edits(self, proposal: Proposal) -> list[Edit]:
        batch, edits = self._batch(proposal.rule), []
        for (position, layer), (old, value) in proposal.cells.items():
            replaces: Values = ()
            if earlier := self._earlier.get(position):
                replaces = values_of(self.corpus, list(filter(self._overrules, earlier)), layer)
            edits.append(Edit(position, layer, old, (value,), batch, replaces))
        return edits

    def _overrules(self, earlier: Edit) -> bool:
        """A fix may amend its author's own fixes. What anybody did word by word takes a decision."""
        batch = earlier.batch
        return self.settle or bool(batch.by == self.by and batch.why and batch.number)

    def _corrections(self, cells: set[WordCell], edits: list[list[Edit]]) -> list[Correction]:
        earlier = [
            edit for position in {at for at, _ in cells} & self._earlier.keys() for edit in self._earlier[position]
        ]
        found = settled(self.corpus, [*earlier, *(edit for own in edits for edit in own)])
        return [item for item in found if (item.position, item.layer) in cells]

    def _store(self, rule: Rule, edits: list[Edit]) -> EditBatch | None:
        """A fix that is run again takes the place of its last run, which may have had other hits."""
        store, why = self.corpus.kept(Edits), self._batch(rule).why
        rows, last_run = _rows(edits), self._last_run[why]
        if last_run and sorted(_rows(last_run)) == sorted(rows):
            return last_run[0].batch
        batch = store.store(rows, by=self.by, why=why, note=self.note) if rows else None
        for outdated in {edit.batch.number for edit in last_run}:
            store.undo(outdated, by=self.by)
        return batch

    def _skipped(self, proposal: Proposal) -> list[Correction]:
        places, batch = word_places(self.corpus.file, proposal.skipped), self._batch(proposal.rule)
        return [
            Correction(hit, places[hit], layer, (), (), [Edit(hit, layer, (), (), batch)], obstacle=reason)
            for hit, (layer, reason) in sorted(proposal.skipped.items())
        ]

    def _other_corrections(self, cells: set[WordCell]) -> int:
        others = (edit for own in self._earlier.values() for edit in own if (edit.position, edit.layer) not in cells)
        return sum(not item.obstacle for item in settled(self.corpus, others))


def _rows(edits: list[Edit]) -> list[EditRow]:
    return [
        (position, layer, CHOICE.join(old), new[0], CHOICE.join(replaces))
        for position, layer, old, new, _, replaces, _ in edits
    ]
