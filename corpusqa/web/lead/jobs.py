"""Long work. It is done in other processes, at a low priority, so that it can be cancelled and no judge waits."""

import json
import os
import secrets
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from corpusqa.api.audit import Audit
from corpusqa.core.errors import CorpusqaError
from corpusqa.rules.rule_file import DEFAULT_RULES
from corpusqa.suspects.accepted_file import DEFAULT_FILE
from corpusqa.web.lead.answers import FormAnswer, failure
from corpusqa.web.lead.catalogue import FORMS
from corpusqa.web.lead.form import Values
from corpusqa.web.lead.standing import revision_of
from corpusqa.web.lead.subject import Subject

MOST_AT_ONCE = 4
_KEPT = 50  # Finished jobs, whose answers a page may still ask for.
_MOST_IDLE = 2
_SECONDS_UNWATCHED = 1  # A page that waits for its answer asks more often.
_SECONDS_TO_STOP = 3  # After that, a cancelled process is killed.
_MOST_BYTES_IDLE = 500_000_000  # A process that has grown larger is not used again, so that its memory is freed.
_LOW_PRIORITY = psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else psutil.Process().nice() + 10


class _Process:
    """It runs `worker`, one order at a time."""

    def __init__(self) -> None:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-m", "corpusqa.web.lead.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="ascii",
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            process_group=0,  # Ctrl-C is for the server.
        )
        with suppress(psutil.Error):  # It may have died, and then its news end.
            psutil.Process(self._process.pid).nice(_LOW_PRIORITY)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    @property
    def is_small(self) -> bool:
        with suppress(psutil.Error):
            return bool(psutil.Process(self._process.pid).memory_info().rss < _MOST_BYTES_IDLE)
        return False

    def send(self, order: dict[str, Any]) -> None:
        with suppress(OSError):  # If it has died, its news end too.
            print(json.dumps(order), file=self._process.stdin, flush=True)

    def news(self) -> dict[str, Any]:
        """Empty once it has ended."""
        line = self._process.stdout.readline()
        return json.loads(line) if line.endswith("\n") else {}

    def stop(self) -> None:
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_STOP)
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """For whoever reads its news."""
        self.stop()
        self._process.stdout.close()


class Job:
    def __init__(self, form: str, subject: Subject, process: _Process, key: str) -> None:
        self.id, self.form, self.about = secrets.token_hex(6), FORMS[form], subject.name
        self.process, self.key = process, key
        self.share: float | None = None  # Of its present stage, if that can be told.
        self.answer: FormAnswer | None = None  # None while it runs, and if it was cancelled.
        self.is_cancelled = False
        self.is_seen = False  # Whether a page has been told how it ended.
        self.ended = threading.Event()
        self.page = ""  # The address of the page that shows its answer, if it only looks.
        self._began = self.last_asked_for = time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def state(self) -> str:
        if not self.ended.is_set():
            return "running"
        if not self.answer:
            return "cancelled"
        return "failed" if self.answer.failed else "done"

    def follow(self) -> None:
        while "share" in (news := self.process.news()):
            self.share = news["share"]
        if news:
            self.answer = FormAnswer(**news["answer"])
        elif not self.is_cancelled:
            hint = "It may have run out of memory. All that was saved is safe."
            self.answer = failure(CorpusqaError("The process that did the work was stopped.", hint))


class Jobs:
    """Those of one server. A process that is free waits for the next job, since starting one takes a second."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._idle: list[_Process] = []
        self._lock = threading.Lock()

    def all(self) -> list[Job]:
        """The newest first."""
        with self._lock:
            return list(reversed(self._jobs.values()))

    def unseen(self) -> list[Job]:
        """What is under way, and what has ended after its page was left. A mere look is of no use by then."""
        return [job for job in self.all() if job.state == "running" or not (job.is_seen or job.form.page)]

    def get(self, id: str) -> Job:
        if job := self._jobs.get(id):
            job.last_asked_for = time.monotonic()
            return job
        raise CorpusqaError("The server no longer knows this work: it may have been restarted.", "Ask for it again.")

    def warm_up(self) -> None:
        with self._lock:
            self._idle = self._idle or [_Process()]

    def start(self, form: str, subject: Subject, values: Values) -> Job:
        """Or return the job that has the same lasting answer, or is working it out."""
        audit, key = subject.audit, ""
        if FORMS[form].is_lasting:
            key = repr((form, subject.names, values, _circumstances(audit)))
        with self._lock:
            for job in self._jobs.values():
                if key and job.key == key and not job.is_cancelled and job.state != "failed":
                    return job
            self._make_room()
            ended = [job.id for job in self._jobs.values() if job.ended.is_set()]
            for id in ended[:-_KEPT]:
                del self._jobs[id]
            self._idle = [process for process in self._idle if process.is_alive]
            job = Job(form, subject, self._idle.pop() if self._idle else _Process(), key)
            place = {"audit": str(audit.folder), "scheduler": audit.workers.scheduler}
            job.process.send(place | {"form": form, "names": subject.names, "values": values})
            self._jobs[job.id] = job
        threading.Thread(target=self._see_through, args=[job], daemon=True).start()
        return job

    def _make_room(self) -> None:
        """Merely going from page to page is never refused: the newest look whose page has been left gives way."""
        running = [job for job in self._jobs.values() if job.state == "running" and not job.is_cancelled]
        if len(running) < MOST_AT_ONCE:
            return
        left = [job for job in running if job.form.page and time.monotonic() - job.last_asked_for > _SECONDS_UNWATCHED]
        if not left:
            hint = "Wait for one to end, or cancel it on the first page."
            raise CorpusqaError(f"{MOST_AT_ONCE} pieces of work are under way already.", hint)
        left[-1].is_cancelled = True
        threading.Thread(target=left[-1].process.stop, daemon=True).start()

    def _see_through(self, job: Job) -> None:
        job.follow()
        with self._lock:
            is_fit = not job.is_cancelled and job.process.is_small
            is_kept = is_fit and len(self._idle) < _MOST_IDLE
            if is_kept:
                self._idle.append(job.process)
            job.ended.set()
        if not is_kept:
            job.process.close()

    def cancel(self, job: Job) -> None:
        """Work that was done before the request came stays done, and its answer is given."""
        with self._lock:
            if job.ended.is_set():  # Its process may have other work by now.
                return
            job.is_cancelled = True
        job.process.stop()
        job.ended.wait()

    def close(self) -> None:
        for job in self.all():
            self.cancel(job)
        while self._idle:
            self._idle.pop().close()


def _circumstances(audit: Audit) -> tuple[object, ...]:
    """What a lasting answer rests on: the corpora, the judgements, and the files that a check reads unasked."""
    unasked = [Path(name).stat().st_mtime_ns if Path(name).exists() else None for name in (DEFAULT_RULES, DEFAULT_FILE)]
    return audit.folder, audit.catalog.entries(), list(map(revision_of, audit.samples())), unasked
