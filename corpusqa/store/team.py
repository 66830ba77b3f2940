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
    SAMPLE,
    SETTING,
    TEAM,
    AuditDatabase,
    enrol,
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

    def setting(self, name: str, default: Any) -> Any:
        rows = self.database.rows(select(SETTING).filter_by(name=name).order_by(SETTING.c.id.desc()).limit(1))
        return json.loads(rows[0]["value"]) if rows else default

    def change(self, name: str, value: object) -> None:
        text = to_json(value).encode(errors="replace").decode()  # A terminal in another encoding sends stray bytes.
        with self.database.writing() as connection:
            connection.execute(insert(SETTING).values(name=name, value=text, made=now()))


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
