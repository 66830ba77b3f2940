"""Stores who judges what, their links, and the settings that they share."""

import hashlib
import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, delete, func, insert, or_, select, update

from corpusqa.store.audit_database import (
    ASSIGNMENT,
    CASE,
    CURRENT,
    LINK,
    PERSON,
    RENAMING,
    SAMPLE,
    SETTING,
    TEAM,
    AuditDatabase,
    enrol,
    fold_name,
    to_json,
)
from corpusqa.store.database import now

# From a plan, the number of cases and who has each already, to the judges of every case.
ShareOut = Callable[[Mapping[str, Any], int, Mapping[int, set[str]]], Mapping[int, set[str]]]


class TeamStore:
    def __init__(self, database: AuditDatabase) -> None:
        self.database = database

    def plan(self, family: int) -> dict[str, Any] | None:
        rows = self.database.rows(select(TEAM).filter_by(sample=family))
        return json.loads(rows[0]["plan"]) if rows else None

    def assign(self, family: int, plan: dict[str, Any] | None, share_out: ShareOut) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(ASSIGNMENT).filter_by(sample=family))
            connection.execute(delete(TEAM).filter_by(sample=family))
            if plan:
                plan = plan | {"annotators": [enrol(connection, name) for name in plan["annotators"]]}
                connection.execute(insert(TEAM).values(sample=family, plan=to_json(plan)))
                _fill(connection, family, share_out)

    def assignment(self, family: int, share_out: ShareOut) -> dict[str, list[int]]:
        """Cases added since the team was assigned are shared out by the same plan."""
        if (plan := self.plan(family)) is None:
            return {}
        query = select(ASSIGNMENT.c.judge, ASSIGNMENT.c.number).filter_by(sample=family).order_by("number")
        rows = self.database.rows(query)
        if len({row["number"] for row in rows}) < self.database.rows(_size(family))[0]["n"]:
            with self.database.writing() as connection:
                _fill(connection, family, share_out)
            rows = self.database.rows(query)
        found: dict[str, list[int]] = {name: [] for name in plan["annotators"]}
        for row in rows:
            found.setdefault(row["judge"], []).append(row["number"])
        return found

    def add_link(self, name: str, final: bool) -> str:
        token = secrets.token_urlsafe(24)
        with self.database.writing() as connection:
            judge = enrol(connection, name)
            connection.execute(insert(LINK).values(digest=_digest(token), judge=judge, final=final, made=now()))
        return token

    def links(self, token: str | None = None) -> Sequence[RowMapping]:
        query = select(LINK).order_by(LINK.c.made, LINK.c.judge)
        return self.database.rows(query if token is None else query.filter_by(digest=_digest(token), revoked=None))

    def revoke(self, name: str) -> int:
        valid = update(LINK).filter_by(judge=self.database.name(name), revoked=None)
        with self.database.writing() as connection:
            return connection.execute(valid.values(revoked=now())).rowcount

    def judges(self) -> dict[str, int]:
        """Everybody who has been named, and how many current judgements each has."""
        people = select(PERSON.c.name).where(PERSON.c.name.not_in(select(RENAMING.c.old))).order_by(PERSON.c.folded)
        counts = select(CURRENT.c.judge, func.count().label("n")).group_by(CURRENT.c.judge)
        found = dict.fromkeys((row["name"] for row in self.database.rows(people)), 0)
        return found | {row["judge"]: row["n"] for row in self.database.rows(counts)}

    def rename(self, old: str, new: str) -> None:
        """No judgement is changed: they are read under the new name. Renaming a name to itself parts it again."""
        with self.database.writing() as connection:
            renamed = {each.old: each.new for each in connection.execute(select(RENAMING))}
            stored = connection.scalar(select(PERSON.c.name).filter_by(folded=fold_name(old)))
            if fold_name(old) == fold_name(new):
                renamed.pop(stored, None)
            else:
                old, taken = renamed.get(stored, stored), enrol(connection, new)
                if taken == old:  # Back to an earlier name.
                    taken = connection.scalar(select(PERSON.c.name).filter_by(folded=fold_name(new)))
                renamed = {name: taken if to == old else to for name, to in (renamed | {old: old}).items()}
                renamed.pop(taken, None)
                _hand_over(connection, old, taken)
            connection.execute(insert(SETTING).values(name="renamed", value=to_json(renamed), made=now()))

    def setting(self, name: str, default: Any) -> Any:
        rows = self.database.rows(select(SETTING).filter_by(name=name).order_by(SETTING.c.id.desc()).limit(1))
        return json.loads(rows[0]["value"]) if rows else default

    def change(self, name: str, value: object) -> None:
        text = to_json(value).encode(errors="replace").decode()  # A terminal in another encoding sends stray bytes.
        with self.database.writing() as connection:
            connection.execute(insert(SETTING).values(name=name, value=text, made=now()))


def _hand_over(connection: Connection, old: str, new: str) -> None:
    connection.execute(update(ASSIGNMENT).prefix_with("OR REPLACE").filter_by(judge=old).values(judge=new))
    connection.execute(update(LINK).filter_by(judge=old).values(judge=new))
    for sample, text in connection.execute(select(TEAM)).all():
        plan = json.loads(text)
        team = list(dict.fromkeys(new if name == old else name for name in plan["annotators"]))
        plan |= {"annotators": team, "per_case": min(plan["per_case"], max(len(team), 2))}
        connection.execute(update(TEAM).filter_by(sample=sample).values(plan=to_json(plan)))


def _size(sample: int) -> Any:
    return select(func.max(CASE.c.number).label("n")).filter_by(sample=sample)


def _fill(connection: Connection, family: int, share_out: ShareOut) -> None:
    """Give judges to the cases that lack them. Whoever has judged a case in any layer keeps it."""
    plan = connection.scalar(select(TEAM.c.plan).filter_by(sample=family))
    if plan is None:
        return
    samples = select(SAMPLE.c.id).where(or_(SAMPLE.c.id == family, SAMPLE.c.family == family))
    judged = select(CURRENT.c.number, CURRENT.c.judge).filter_by(final=False)
    judged = judged.where(CURRENT.c.sample.in_(samples), CURRENT.c.verdict != "skipped")
    assigned = select(ASSIGNMENT.c.number, ASSIGNMENT.c.judge).filter_by(sample=family)
    held = defaultdict(set)
    for number, judge in connection.execute(judged.union(assigned)):
        held[number].add(judge)
    shared = share_out(json.loads(plan), connection.scalar(_size(family)), held)
    rows = [{"sample": family, "number": number, "judge": name} for number in shared for name in shared[number]]
    connection.execute(insert(ASSIGNMENT).prefix_with("OR IGNORE"), rows)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
