"""The formats of an audit's two databases, and the steps from each to the next. Nothing else knows of older ones.

A new database takes the same steps, from the first. To change one, add a step, and never edit a released one.
"""

import json
import os
import random
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple

from corpusqa.core.errors import AuditUnavailableError
from corpusqa.core.files import replacing
from corpusqa.core.outputs import PAGE, TABLE, TREES, Ledger, digest_of, relative_to
from corpusqa.store.database import check_whole, connect, format_of, read_only, run_script, transaction

_SECONDS_FOR_OTHERS = 5
Step = Callable[[sqlite3.Connection, Path], None]  # Given the database, and the audit's folder.


class Schema(NamedTuple):
    name: str  # That of its first script in sql/.
    steps: tuple[Step, ...]  # The first leads from format 1 to format 2.

    @property
    def format(self) -> int:
        return len(self.steps) + 1


def _keep_views(db: sqlite3.Connection, audit: Path) -> None:
    run_script(db, "judgements.2")


def _make_sources_relative(db: sqlite3.Connection, audit: Path) -> None:
    run_script(db, "catalog.2")
    for id, stored_paths, stored_options in db.execute("SELECT id, paths, options FROM corpus").fetchall():
        paths, options = [_relative(audit, path) for path in json.loads(stored_paths)], json.loads(stored_options)
        if options["scheme"] and os.path.isabs(options["scheme"]):
            options["scheme"] = "./" + _relative(audit, options["scheme"])
        row = (json.dumps(paths), json.dumps(options), str(audit), id)
        db.execute("UPDATE corpus SET paths = ?, options = ?, home = ? WHERE id = ?", row)
    _adopt_results(audit)
    if (audit / "judgements.sqlite").exists():
        db.execute("INSERT INTO expected VALUES ('judgements.sqlite')")


def _relative(audit: Path, path: str) -> str:
    """The project may have been moved or copied already. Then a file that lies beside the audit is the one meant."""
    if path == "-":
        return path
    parts = Path(path).parts
    if not Path(path).is_relative_to(audit.parent):
        for start in range(1, len(parts)):
            beside = audit.parent.joinpath(*parts[start:])
            had_an_audit = Path(*parts[:start], audit.name).is_dir()
            if beside.exists() and (had_an_audit or not os.path.exists(path)):
                return relative_to(audit, beside)
    return relative_to(audit, path)


def _adopt_results(audit: Path) -> None:
    """Format 1 kept no record of the results in the audit's own folders, and replaced them freely."""
    ledger = Ledger(audit)
    if ledger.path.exists():  # Only the catalog is being made again.
        return
    for pattern in ("reports/*.html", "comparisons/*.html", "experiments/*/*.html"):
        ledger.add(PAGE.name, {path: digest_of(path) for path in ledger.audit.glob(pattern)})
    ledger.add(TABLE.name, {path: digest_of(path) for path in ledger.audit.glob("reports/thesaurus-*.csv")})
    for path in ledger.audit.glob("experiments/*/*.mrg"):
        ledger.add(ledger.folder_writer(TREES, path.parent), {path: digest_of(path)})


def _store_kinds_roles_and_sentences(db: sqlite3.Connection, audit: Path) -> None:
    first_case = "SELECT content FROM sample_case WHERE sample = id AND number = 1"
    samples = db.execute(f"SELECT id, coalesce(family, id), question, strata, ({first_case}) FROM sample").fetchall()
    kinds: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for _, family, question, _, case in samples:
        layer = json.loads(question)["layer"]
        kinds[family][layer] = _kind_by_name(layer, json.loads(case))
    for id, family, question, strata, _ in samples:
        with_kinds = json.loads(question) | {"kinds": kinds[family]}
        with_roles = [_with_role(*stratum) for stratum in json.loads(strata)]
        row = (json.dumps(with_kinds), json.dumps(with_roles), id)
        db.execute("UPDATE sample SET question = ?, strata = ? WHERE id = ?", row)
    run_script(db, "judgements.3")


def _kind_by_name(layer: str, case: dict[str, Any]) -> str:
    """A column may be named as an arc layer or as the query's is. Its cases tell it from those."""
    is_query = layer == "query" and not case["kind"]
    if case.get("labels") or is_query or layer in ("pos", "tag", "lemma", "morph", "function", "head"):
        return layer
    return "feature" if layer.startswith("morph.") else "column"


_ROLES_BY_NAME = {
    "all": "all",
    "in the net, with one of those forms": "near",
    "other words with one of those forms": "near",
    "the rest of the net": "far",
    "the other words": "far",
    "with none": "no arcs",
    "with some": "some arcs",
    "with both objects": "both objects",
}


def _with_role(name: str, size: int, form: str | None = None) -> dict[str, Any]:
    """A stratum of one form is named after that form, which may be any text."""
    stratum = {"name": name, "size": size, "role": _ROLES_BY_NAME.get(name, "plain"), "form": form, "label": None}
    if form is None and name.startswith("risk "):
        stratum["role"] = "graded"
    if form is None and name.startswith("has "):
        stratum |= {"role": "label", "label": name.removeprefix("has ")}
    return stratum


def _add_edits_and_times(db: sqlite3.Connection, audit: Path) -> None:
    for script in ("judgements.4", "edits", "links"):
        run_script(db, script)


JUDGEMENTS = Schema("judgements", steps=(_keep_views, _store_kinds_roles_and_sentences, _add_edits_and_times))
CATALOG = Schema("catalog", steps=(_make_sources_relative,))


def build(db: sqlite3.Connection, schema: Schema, audit: Path, found: int = 0) -> None:
    """Take a database from the format `found`, or from nothing, to the present one. Call it in a transaction."""
    if not found:
        run_script(db, schema.name)
    for step in schema.steps[max(found, 1) - 1 :]:
        step(db, audit)
    db.execute(f"PRAGMA user_version = {schema.format}")


def open_current(path: Path, schema: Schema, audit: Path) -> sqlite3.Connection:
    """A connection to the present format. An older file is migrated, or if it cannot be written, a copy in memory."""
    writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    # Format 1 has a write-ahead log, which cannot be begun in a read-only folder. Without one, nobody is writing.
    frozen = not writable and _is_in_log_mode(path) and not Path(f"{path}-wal").exists()
    with ExitStack() as cleanup:
        db = cleanup.enter_context(closing(read_only(path) if frozen else connect(path)))
        found = format_of(db, path, schema.format)
        if found == schema.format:
            cleanup.pop_all()
            return db
        if not writable:
            copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            db.backup(copy)
            build(copy, schema, audit, found)
            copy.execute("PRAGMA query_only = ON")
            return copy
        check_whole(db)
    _leave_log_mode(path)
    _migrate(path, schema, audit)
    return connect(path)


def _is_in_log_mode(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(19)[18:] == b"\2"  # sqlite.org/fileformat.html, "File format version numbers".


def _leave_log_mode(path: Path) -> None:
    """Nobody else may have the file open, and SQLite does not wait for that as it does for a transaction."""
    deadline = time.monotonic() + _SECONDS_FOR_OTHERS
    while time.monotonic() < deadline:
        try:
            with closing(connect(path)) as db:
                db.execute("PRAGMA journal_mode = DELETE")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        time.sleep(random.uniform(0.01, 0.1))
    raise AuditUnavailableError(
        f"{path} has to be brought up to date, but another program has it open.",
        "Stop any review or notebook that an earlier corpusqa runs on this audit, and try again.",
    )


def _migrate(path: Path, schema: Schema, audit: Path) -> None:
    with closing(connect(path)) as db, transaction(db):
        found = format_of(db, path, schema.format)
        if found == schema.format:  # Another command was quicker.
            return
        backup = audit / "backups" / f"{schema.name}-format-{found}-{time.strftime('%Y%m%d-%H%M%S')}.sqlite"
        with replacing(backup) as draft, closing(connect(path)) as reader, closing(connect(draft, create=True)) as copy:
            reader.backup(copy)
        build(db, schema, audit, found)
