"""The process that does the lead's long work. Orders and news are lines of JSON.

Its input ends when the work is cancelled, or the server has gone. It then stops as a command does on Ctrl-C.
"""

import _thread
import json
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any, TextIO

from corpusqa.api.audit import Audit
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.trouble import explain
from corpusqa.web.lead.answers import FormAnswer, failure
from corpusqa.web.lead.catalogue import FORMS
from corpusqa.web.lead.subject import Subject

_SECONDS_BETWEEN_NEWS = 0.1
_SOON_NEEDED = (
    "query.hits",
    "store.audit.judgements",
    "present.pages.page",
    "present.pages.score_view",
    "exchange.corrections",
)


class _Messenger:
    def __init__(self, output: TextIO) -> None:
        self._output, self._due = output, 0.0

    def tell(self, **news: Any) -> None:
        print(json.dumps(news), file=self._output, flush=True)

    def progress(self, done: int, total: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN_NEWS
            self.tell(share=min(float(done) / max(total, 1), 1))


def _perform(order: dict[str, Any], messenger: _Messenger) -> FormAnswer:
    try:
        audit = Audit(order["audit"], order["scheduler"])
        audit.progress = messenger.progress
        return FORMS[order["form"]].call(Subject(audit, order["names"]), order["values"])
    except CorpusqaError as error:
        return failure(error)
    except Exception as error:
        if message := explain(error):
            cause, _, hint = message.partition("\n")
            return failure(CorpusqaError(cause[:1].upper() + cause[1:], hint))
        traceback.print_exc()
        cause = f"A fault in corpusqa stopped the work ({type(error).__name__})."
        return failure(CorpusqaError(cause, "All that was saved is safe. The terminal has the details, for a report."))


def _listen(orders: SimpleQueue[str]) -> None:
    with open(sys.stdin.fileno(), encoding="ascii", closefd=False) as lines:
        for line in lines:
            orders.put(line)
    _thread.interrupt_main()
    orders.put("")  # Wakes a main thread that waits.


def main() -> None:
    messenger = _Messenger(os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii"))
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints is not news.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    orders: SimpleQueue[str] = SimpleQueue()
    with suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=_listen, args=[orders], daemon=True).start()
        for module in _SOON_NEEDED:
            if orders.empty():
                import_module(f"corpusqa.{module}")
        while line := orders.get():
            messenger.tell(answer=_perform(json.loads(line), messenger)._asdict())


if __name__ == "__main__":
    main()
