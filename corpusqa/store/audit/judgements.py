"""Stores samples, and their judgements as a history that only grows."""

import json
import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection, RowMapping, delete, func, insert, or_, select

from corpusqa.core.errors import CorpusqaError
from corpusqa.store.audit.database import (
    ASSIGNMENT,
    CASE,
    CURRENT,
    GOLD,
    HISTORY,
    JUDGEMENT,
    SAMPLE,
    SENTENCE,
    SETTING,
    TEAM,
    AuditDatabase,
    as_stored,
    enrol,
    key_of,
    to_json,
)
from corpusqa.store.audit.receipts import CasePlace, Receipts, Row, SampleKey, confirm
from corpusqa.store.database import now

_SLOT = ("sample", "number", "judge", "final")  # A later judgement in the same slot replaces an earlier one.


class NewCase(NamedTuple):
    position: int
    stratum: int
    content: dict[str, Any]
    start: int  # The position of its sentence's first word.
    sentence: dict[str, Any]


class NewSample(NamedTuple):
    name: str | None  # Without one, the first free `stem`-n.
    stem: str
    fields: dict[str, Any]
    cases: list[NewCase]
    judgements: Sequence[Row] = ()  # Rows of another sample's history.


class Merged(NamedTuple):
    """What became of judgements that were given together."""

    added: int = 0
    changed: int = 0  # These replace their judge's earlier judgement, which stays in the history.
    unchanged: int = 0
    outdated: int = 0

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class JudgementStore(AuditDatabase):
    receipts: Receipts | None = None  # Kept while a review runs.

    def catch_up(self) -> None:
        """If an older copy has taken the audit's place during a review, write again what it lacks."""
        if self.receipts and self.file.exists():
            with self.turn:
                with self.reading() as connection:
                    complete = self.receipts.are_stored(connection)
                if not complete:
                    with self.writing() as connection:
                        self.receipts.redo(connection)

    @contextmanager
    def _judging(self) -> Iterator[tuple[Connection, list[tuple[CasePlace, Row]]]]:
        """A transaction, and a list for the rows that are to be written in it."""
        rows: list[tuple[CasePlace, Row]] = []
        with self.turn:
            with self.writing() as connection:
                if self.receipts and not self.receipts.are_stored(connection):
                    self.receipts.redo(connection)
                yield connection, rows
                rows = [(place, {**row, "made": now(), "key": row["key"] or _new_key()}) for place, row in rows]
                last = None
                for _, row in rows:
                    undoing = {"undoes": last} if row["verdict"] == "undone" and row.get("set_aside") else {}
                    last = connection.execute(insert(JUDGEMENT), {**row, **undoing}).lastrowid
            if self.receipts:
                self.receipts.judgements += rows

    def samples(self, **equal: object) -> Sequence[RowMapping]:
        return self.rows(select(SAMPLE).filter_by(**equal).order_by(SAMPLE.c.id))

    def family(self, first: int) -> Sequence[RowMapping]:
        return self.rows(select(SAMPLE).where(or_(SAMPLE.c.id == first, SAMPLE.c.family == first)).order_by("id"))

    def add_samples(self, family: Sequence[NewSample]) -> list[str]:
        """Store samples of the same words, and return their names."""
        names, first = [], None
        with self.writing() as connection:
            for name, stem, fields, cases, judgements in family:
                taken = set(connection.scalars(select(SAMPLE.c.name)))
                if name in taken:
                    raise CorpusqaError(f"A sample named '{name}' exists.", "Choose another name, or top that one up.")
                name = name or next(f"{stem}-{number}" for number in count(1) if f"{stem}-{number}" not in taken)
                id = connection.execute(insert(SAMPLE).values(name=name, drawn=now(), family=first, **fields)).lastrowid
                first = first or id
                _add_cases(connection, id, cases, family=first)
                _copy_history(connection, id, judgements)
                names.append(name)
        return names

    def add_cases(self, family: int, by_sample: Mapping[int, list[NewCase]]) -> None:
        with self.writing() as connection:
            for sample, cases in by_sample.items():
                present = set(connection.scalars(select(CASE.c.position).filter_by(sample=sample)))
                new = [case for case in cases if case.position not in present]
                _add_cases(connection, sample, new, family=family, present=len(present))

    def cases(self, sample: int) -> Sequence[RowMapping]:
        return self.rows(select(CASE).filter_by(sample=sample).order_by(CASE.c.number))

    def sentences(self, family: int) -> dict[int, str]:
        """By the position of their first word."""
        return {row["start"]: row["content"] for row in self.rows(select(SENTENCE).filter_by(family=family))}

    def size(self, sample: int) -> int:
        return int(self.rows(select(func.max(CASE.c.number).label("n")).filter_by(sample=sample))[0]["n"] or 0)

    def add_judgement(self, place: CasePlace, row: Row) -> bool:
        """Whether it holds. If it would replace one that its judge has not seen, it is set aside instead."""
        with self._judging() as (connection, to_write):
            confirm(connection, [], [place])
            row = {**row, "judge": enrol(connection, row["judge"])}
            if repeated := self._sent_before(row["sample"], row["judge"], row["key"]):
                return not repeated["set_aside"]
            holding = self._holding(row)
            if row["replaces"] is None:
                row["replaces"] = key_of(holding) if holding else ""
            if holding is None or not _clashes(row, holding):
                to_write.append((place, row))
                return True
            aside = row | {"set_aside": True}
            to_write += [(place, aside), (place, aside | {"verdict": "undone", "key": None, "seconds": None})]
            return False

    def _holding(self, row: Row) -> Row | None:
        """What this one would replace: its judge's own judgement of the case, or anybody's adjudication."""
        judge = {} if row["final"] else {"judge": self.name(row["judge"])}
        slot = select(CURRENT).filter_by(sample=row["sample"], number=row["number"], final=row["final"], **judge)
        return next(iter(self.rows(slot.order_by(CURRENT.c.id.desc()).limit(1))), None)

    def _sent_before(self, sample: int, by: str, key: str | None) -> Row | None:
        """What a request with this key has stored."""
        if key is None:
            return None
        return next(iter(self.rows(select(HISTORY).filter_by(sample=sample, judge=self.name(by), key=key))), None)

    def set_aside(self, sample: int, by: str, final: bool) -> dict[int, list[Row]]:
        """By case, those of a judge's that met another judgement, unless the judge has judged the case again."""
        own = select(HISTORY).filter_by(sample=sample, judge=self.name(by), final=final)
        own = own.where(HISTORY.c.verdict != "undone").order_by(HISTORY.c.id)
        troubled = select(JUDGEMENT.c.number).filter_by(sample=sample, set_aside=True)
        waiting: dict[int, list[Row]] = {}
        for row in self.rows(own.where(HISTORY.c.number.in_(troubled))):
            waiting[row["number"]] = [*waiting.get(row["number"], []), row] if row["set_aside"] else []
        return {number: rows for number, rows in waiting.items() if rows}

    def revision(self, family: int, by: str, everybody: bool) -> tuple[int, tuple[Any, ...]]:
        """Cheap signs of change: how many rows `by` or everybody has written, and all else that decides the work."""
        samples = select(SAMPLE.c.id).where(or_(SAMPLE.c.id == family, SAMPLE.c.family == family))
        written = select(func.count()).select_from(HISTORY).where(HISTORY.c.sample.in_(samples))
        signs = (
            written if everybody else written.filter_by(judge=by),
            select(func.max(CASE.c.number)).filter_by(sample=family),
            select(func.max(SETTING.c.id)),
            select(TEAM.c.plan).filter_by(sample=family),
            select(func.total(ASSIGNMENT.c.number * ASSIGNMENT.c.number)).filter_by(sample=family, judge=by),
        )
        found = self.rows(select(*(sign.scalar_subquery().label(f"sign{at}") for at, sign in enumerate(signs))))[0]
        return found["sign0"], tuple(found.values())[1:]

    def merge(self, places: Sequence[CasePlace], rows: Sequence[Row], dry_run: bool = False) -> Merged:
        """Store those that are news, in one transaction. Of several in one slot, only the latest counts."""
        with self.writing() as connection:
            confirm(connection, [], places)
            names = {typed: enrol(connection, typed) for typed in dict.fromkeys(row["judge"] for row in rows)}
            stamp, samples = now(), {row["sample"] for row in rows}
            shown = self.renamings()
            named = [{**row, "judge": shown[names[row["judge"]]], "stored_as": names[row["judge"]]} for row in rows]
            latest = {_slot(row): row for row in sorted(named, key=lambda row: (row["made"] or stamp, row["final"]))}
            history: dict[tuple[Any, ...], list[Row]] = {}
            for old in connection.execute(select(HISTORY).where(HISTORY.c.sample.in_(samples))).mappings():
                history.setdefault(_slot(old), []).append(old)
            settled = select(CURRENT.c.sample, CURRENT.c.number, func.max(CURRENT.c.made)).filter_by(final=True)
            settled = settled.where(CURRENT.c.sample.in_(samples))
            last = {(id, number): made for id, number, made in connection.execute(settled.group_by("sample", "number"))}
            fates = {slot: _fate(row, history.get(slot, []), last.get(slot[:2], "")) for slot, row in latest.items()}
            news = [row for slot, row in latest.items() if fates[slot] in ("added", "changed")]
            if dry_run:
                connection.rollback()
            elif news:
                news.sort(key=lambda row: (row["made"] or stamp, row["final"]))
                connection.execute(insert(JUDGEMENT), [as_stored(row) | {"made": row["made"] or stamp} for row in news])
        return Merged(**Counter(fates.values()) + Counter(outdated=len(rows) - len(latest)))

    def judgements(self, sample: int, by: str | None = None, final: bool = False) -> Sequence[RowMapping]:
        judge = {} if by is None else {"judge": self.name(by)}
        return self.rows(select(CURRENT).filter_by(sample=sample, final=final, **judge).order_by(CURRENT.c.id))

    def history(self, sample: int) -> Sequence[RowMapping]:
        """Everything that was stored, replaced and undone too, oldest first."""
        return self.rows(select(HISTORY).filter_by(sample=sample).order_by(HISTORY.c.id))

    def values_given(self, sample: int, number: int) -> set[str]:
        rows = self.rows(select(JUDGEMENT.c.accepted).filter_by(sample=sample, number=number))
        return {value for row in rows for value in json.loads(row["accepted"])}

    def span(self, sample: int) -> tuple[int, ...]:
        """The first and last id in its history, if it has any. Ids rise through the whole audit."""
        ends = select(func.min(JUDGEMENT.c.id), func.max(JUDGEMENT.c.id)).filter_by(sample=sample)
        return tuple(id for id in self.rows(ends)[0].values() if id)

    def before_adjudication(self, sample: int) -> list[Row]:
        """Each judge's judgement of each case, as it stood when that case was first adjudicated."""
        history = self.history(sample)
        undone = {row["undoes"] for row in history}
        settled: dict[int, Row] = {}
        for row in history:
            if row["final"] and row["verdict"] != "undone" and row["id"] not in undone:
                settled.setdefault(row["number"], row)
        # A judgement merged from elsewhere may have been stored later, though it was made earlier.
        before = [
            row
            for row in history
            for final in [settled.get(row["number"])]
            if not row["final"] and (final is None or row["id"] < final["id"] or row["made"] < final["made"])
        ]
        undone = {row["undoes"] for row in before}
        return list({_slot(row): row for row in before if not row["undoes"] and row["id"] not in undone}.values())

    def last_judged(self, samples: list[int], by: str, final: bool, key: str | None) -> int | None:
        judge = self.name(by)
        sent = select(HISTORY.c.sample).filter_by(judge=judge, key=key).where(HISTORY.c.sample.in_(samples))
        own = select(CURRENT.c.sample).filter_by(judge=judge, final=final).where(CURRENT.c.sample.in_(samples))
        rows = (self.rows(sent) if key else []) or self.rows(own.order_by(CURRENT.c.id.desc()).limit(1))
        return rows[0]["sample"] if rows else None

    def undo(
        self, sample: SampleKey, by: str, final: bool = False, number: int | None = None, key: str | None = None
    ) -> Row | None:
        """Take back a judge's last judgement, and return it. The history keeps both."""
        case = {"number": number} if number else {}
        with self._judging() as (connection, to_write):
            confirm(connection, [sample])
            if repeated := self._sent_before(sample.id, by, key):
                return self.rows(select(HISTORY).filter_by(id=repeated["undoes"] or repeated["id"]))[0]
            own = select(CURRENT).filter_by(sample=sample.id, judge=self.name(by), final=final, **case)
            last = connection.execute(own.order_by(CURRENT.c.id.desc())).mappings().first()
            if last is None:
                return None
            position = connection.scalar(select(CASE.c.position).filter_by(sample=sample.id, number=last["number"]))
            undoing = as_stored(last) | {"id": None, "verdict": "undone", "undoes": last["id"]}
            undoing |= {"key": key, "seconds": None}
            to_write.append((CasePlace(sample, last["number"], position), undoing))
            return last

    def gold(self, sample: int) -> tuple[str, str] | None:
        rows = self.rows(select(GOLD).filter_by(sample=sample))
        return (rows[0]["corpus"], rows[0]["version"]) if rows else None

    def judged_samples(self, gold: str | None) -> set[int]:
        """The ids of those that people have judged, or else that were last scored against this version."""
        query = select(GOLD.c.sample).filter_by(version=gold) if gold else select(JUDGEMENT.c.sample).distinct()
        return {row["sample"] for row in self.rows(query)}

    def set_gold(self, sample: int, corpus: str, version: str) -> None:
        if self.gold(sample) != (corpus, version):
            with self.writing() as connection:
                connection.execute(
                    insert(GOLD).prefix_with("OR REPLACE").values(sample=sample, corpus=corpus, version=version)
                )

    def forget_gold(self, sample: int) -> None:
        with self.writing() as connection:
            connection.execute(delete(GOLD).filter_by(sample=sample))


def _new_key() -> str:
    return secrets.token_hex(16)


def _slot(row: Row) -> tuple[Any, ...]:
    return tuple(row[name] for name in _SLOT)


def _said(row: Row) -> tuple[Any, ...]:
    return row["verdict"], set(json.loads(row["accepted"])), row["cause"], row["note"]


def _clashes(row: Row, holding: Row) -> bool:
    """Whether something would be lost that the judge has not seen. A bare skip says nothing."""
    is_bare_skip = holding["verdict"] == "skipped" and not holding["cause"] and not holding["note"]
    return row["replaces"] != key_of(holding) and _said(row) != _said(holding) and not is_bare_skip


def _fate(row: Row, history: list[Row], adjudicated: str) -> str:
    """The field of `Merged` that a judgement counts in, given its slot's history and the last adjudication."""
    undone = {old["undoes"] for old in history}
    standing = [old for old in history if old["verdict"] != "undone" and old["id"] not in undone]
    current = max(standing, key=lambda old: old["id"], default=None)
    if current and _said(current) == _said(row):
        return "unchanged"
    made = row["made"]
    if made and row["final"] and adjudicated > made:
        return "outdated"
    if made and any(old["made"] > made or (old["made"] == made and _said(old) == _said(row)) for old in history):
        return "outdated"
    return "changed" if current else "added"


def _copy_history(connection: Connection, sample: int, rows: Sequence[Row]) -> None:
    last = connection.scalar(select(func.max(JUDGEMENT.c.id))) or 0
    ids = {row["id"]: id for id, row in enumerate(rows, start=last + 1)}
    copies = [
        {**as_stored(row), "sample": sample, "id": ids[row["id"]], "undoes": ids.get(row["undoes"])} for row in rows
    ]
    if copies:
        connection.execute(insert(JUDGEMENT), copies)


def _add_cases(connection: Connection, sample: int, cases: list[NewCase], *, family: int, present: int = 0) -> None:
    if not cases:
        return
    stored = set(connection.scalars(select(SENTENCE.c.start).filter_by(family=family)))
    if sentences := {case.start: case.sentence for case in cases if case.start not in stored}:
        rows = [{"family": family, "start": start, "content": to_json(text)} for start, text in sentences.items()]
        connection.execute(insert(SENTENCE), rows)
    rows = [
        {"sample": sample, "number": number, "position": position, "stratum": stratum, "content": to_json(content)}
        for number, (position, stratum, content, *_) in enumerate(cases, start=present + 1)
    ]
    connection.execute(insert(CASE), rows)
