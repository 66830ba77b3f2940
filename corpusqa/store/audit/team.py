"""Stores who judges what, their links, and the settings that they share."""

import hashlib
import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from corpusqa.store.audit.database import (
    ASSIGNMENT,
    CASE,
    CURRENT,
    JUDGEMENT,
    LINK,
    PERSON,
    SAMPLE,
    SETTING,
    TEAM,
    Renamings,
    enrol,
    fold_name,
    tidy_name,
    to_json,
)
from corpusqa.store.audit.judgements import JudgementStore
from corpusqa.store.database import now

# From a plan, the number of cases and who has each already, to the judges of every case.
ShareOut = Callable[[Mapping[str, Any], int, Mapping[int, set[str]]], Mapping[int, set[str]]]


class TeamStore:
    def __init__(self, database: JudgementStore) -> None:
        self.database = database

    def plan(self, family: int) -> dict[str, Any] | None:
        rows = self.database.rows(select(TEAM).filter_by(sample=family))
        return _plan(rows[0]["plan"], self.database.renamings()) if rows else None

    def assign(self, family: int, plan: dict[str, Any] | None, share_out: ShareOut) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(ASSIGNMENT).filter_by(sample=family))
            connection.execute(delete(TEAM).filter_by(sample=family))
            if plan:
                plan = plan | {"annotators": [enrol(connection, name) for name in plan["annotators"]]}
                connection.execute(insert(TEAM).values(sample=family, plan=to_json(plan)))
                _fill(connection, family, share_out, self.database.renamings(), self.programs())

    def assignment(self, family: int, share_out: ShareOut) -> dict[str, list[int]]:
        """Cases added since the team was assigned are shared out by the same plan."""
        if (plan := self.plan(family)) is None:
            return {}
        query = select(ASSIGNMENT.c.judge, ASSIGNMENT.c.number).filter_by(sample=family).order_by("number")
        rows = self.database.rows(query)
        if len({row["number"] for row in rows}) < self.database.rows(_size(family))[0]["n"]:
            with self.database.writing() as connection:
                _fill(connection, family, share_out, self.database.renamings(), self.programs())
            rows = self.database.rows(query)
        found: dict[str, dict[int, None]] = {name: {} for name in plan["annotators"]}
        shown = self.database.renamings()
        for row in rows:
            found.setdefault(shown[row["judge"]], {})[row["number"]] = None
        return {name: list(numbers) for name, numbers in found.items()}

    def add_link(self, name: str, *, final: bool, lead: bool) -> str:
        token = secrets.token_urlsafe(24)
        with self.database.writing() as connection:
            judge = enrol(connection, name)
            link = {"digest": _digest(token), "judge": judge, "final": final, "lead": lead, "made": now()}
            connection.execute(insert(LINK).values(link))
        if self.database.receipts:
            self.database.receipts.links.append(link)
        return token

    def links(self, token: str | None = None) -> list[dict[str, Any]]:
        query, shown = select(LINK).order_by(LINK.c.made, LINK.c.judge), self.database.renamings()
        rows = self.database.rows(query if token is None else query.filter_by(digest=_digest(token), revoked=None))
        return [{**row, "judge": shown[row["judge"]]} for row in rows]

    def revoke(self, name: str, *, lead_too: bool) -> int:
        links = [row for row in self.links() if lead_too or not row["lead"]]
        own = [row["digest"] for row in links if row["judge"] == self.database.name(name)]
        valid = update(LINK).where(LINK.c.digest.in_(own)).filter_by(revoked=None)
        with self.database.writing() as connection:
            return connection.execute(valid.values(revoked=now())).rowcount

    def judges(self) -> dict[str, int]:
        """Everybody who has been named, and how many current judgements each has."""
        shown, people = self.database.renamings(), self.database.rows(select(PERSON.c.name))
        counts = select(CURRENT.c.judge, func.count().label("n")).group_by(CURRENT.c.judge)
        found = dict.fromkeys(sorted({shown[row["name"]] for row in people}, key=fold_name), 0)
        return found | {row["judge"]: row["n"] for row in self.database.rows(counts)}

    def verdicts(self, judge: str) -> dict[tuple[int, int], tuple[str, str]]:
        """By sample and case."""
        own = select(CURRENT).filter_by(judge=judge, final=False).where(CURRENT.c.verdict != "skipped")
        return {(row["sample"], row["number"]): (row["verdict"], row["accepted"]) for row in self.database.rows(own)}

    def rename(self, old: str, new: str) -> None:
        """Nothing that is stored changes: it is read under the new name. Renaming a name to itself parts it again."""
        with self.database.writing() as connection:
            shown, stored, target = self.database.renamings(), enrol(connection, old), enrol(connection, new)
            was = shown[stored]
            if stored == target and fold_name(was) != fold_name(old):
                del shown[stored]
            else:
                taken = tidy_name(new) if shown[target] == was else shown[target]
                shown |= {name: taken for name in connection.scalars(select(PERSON.c.name)) if shown[name] == was}
            renamed = {name: to for name, to in shown.items() if name != to}
            connection.execute(insert(SETTING).values(name="renamed", value=to_json(renamed), made=now()))

    def programs(self) -> set[str]:
        """The judges that are no people, by the names that are shown."""
        stored = self.setting("programs", [])
        return set(map(self.database.renamings().__getitem__, stored)) if stored else set()

    def declare(self, name: str, *, is_program: bool) -> None:
        with self.database.writing() as connection:
            stored = enrol(connection, name)
        shown = self.database.renamings()
        others = [other for other in self.setting("programs", []) if shown[other] != shown[stored]]
        self.change("programs", [*others, stored] if is_program else others)

    def setting(self, name: str, default: Any) -> Any:
        rows = self.database.rows(select(SETTING).filter_by(name=name).order_by(SETTING.c.id.desc()).limit(1))
        return json.loads(rows[0]["value"]) if rows else default

    def change(self, name: str, value: object) -> None:
        text = to_json(value).encode(errors="replace").decode()  # A terminal in another encoding sends stray bytes.
        setting = {"name": name, "value": text, "made": now()}
        with self.database.turn:
            self.database.catch_up()
            with self.database.writing() as connection:
                connection.execute(insert(SETTING).values(setting))
            if receipts := self.database.receipts:
                receipts.settings.pop(name, None)
                receipts.settings[name] = setting

    def has_blind_judgements(self, family: int) -> bool:
        blind = select(JUDGEMENT.c.id).filter_by(shown=to_json(None)).where(JUDGEMENT.c.sample.in_(_layers(family)))
        return bool(self.database.rows(blind.limit(1)))


def _plan(stored: str, shown: Renamings) -> dict[str, Any]:
    plan: dict[str, Any] = json.loads(stored)
    team = list(dict.fromkeys(shown[name] for name in plan["annotators"]))
    return plan | {"annotators": team, "per_case": min(plan["per_case"], max(len(team), 2))}


def _size(sample: int) -> Any:
    return select(func.max(CASE.c.number).label("n")).filter_by(sample=sample)


def _layers(family: int) -> Any:
    return select(SAMPLE.c.id).where(or_(SAMPLE.c.id == family, SAMPLE.c.family == family))


def _fill(connection: Connection, family: int, share_out: ShareOut, shown: Renamings, programs: set[str]) -> None:
    """Give judges to the cases that lack them. A person who has judged a case in any layer keeps it."""
    plan = connection.scalar(select(TEAM.c.plan).filter_by(sample=family))
    if plan is None:
        return
    judged = select(CURRENT.c.number, CURRENT.c.judge).filter_by(final=False)
    judged = judged.where(CURRENT.c.sample.in_(_layers(family)), CURRENT.c.verdict != "skipped")
    judged = judged.where(CURRENT.c.judge.not_in(programs))
    assigned = select(ASSIGNMENT.c.number, ASSIGNMENT.c.judge).filter_by(sample=family)
    held = defaultdict(set)
    for number, judge in connection.execute(judged.union(assigned)):
        held[number].add(shown[judge])
    shared = share_out(_plan(plan, shown), connection.scalar(_size(family)), held)
    stored = {name: enrol(connection, name) for name in set[str]().union(*shared.values())}
    rows = [{"sample": family, "number": at, "judge": stored[name]} for at in shared for name in shared[at]]
    connection.execute(insert(ASSIGNMENT).prefix_with("OR IGNORE"), rows)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
