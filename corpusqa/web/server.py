"""An audit's one server. A command starts it, or joins the one that is running and takes over if that one stops."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, Self

import waitress

from corpusqa.api.audit import Audit
from corpusqa.web.address import LOOPBACK, Address, Berth
from corpusqa.web.app import LARGEST_REQUEST, create_app
from corpusqa.web.site import Site

_CONNECTIONS = 400  # A browser opens up to six. Waitress's default of 100 would shut out the seventeenth annotator.
_THREADS = 8  # So that the lead's slower pages leave some for the judges.
_SECONDS_BETWEEN_LOOKS = 0.3


class AuditServer:
    """Listens from the moment it is entered, and answers once it is `run`."""

    def __init__(self, audit: Audit, *, host: str | None, port: int | None, warn: Callable[[str], None]) -> None:
        self._audit, self._asked_port, self._warn = audit, port, warn
        self._address = Address(audit, LOOPBACK if host is None else host)
        self._holding = ExitStack()

    def __enter__(self) -> Self:
        with self._holding:
            self.berth = self._take_berth(self._asked_port)
            self.site = Site(self._audit, self._address.origin(self.berth.port), private=self._address.private)
            self._holding = self._holding.pop_all()
        return self

    def __exit__(self, *failure: Any) -> None:
        self._holding.__exit__(*failure)

    def _take_berth(self, port: int | None) -> Berth:
        berth = self._address.take(port, self._holding)
        if berth.listeners:
            self._holding.enter_context(self._audit.kept_safe(self._warn))
        return berth

    def lead_link(self, by: str) -> str:
        return f"http://{LOOPBACK}:{self.berth.port}/{self._audit.team.new_link(by, lead=True)}/lead/"

    def run(self) -> None:
        """Until Ctrl-C."""
        with suppress(KeyboardInterrupt):
            while not self.berth.listeners:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
                if not self._address.is_served(self.berth.port):
                    self.berth = self._take_berth(self.berth.port)
            self._serve()

    def _serve(self) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A short queue is no news to a user.
        server: Any = waitress.create_server(
            create_app(self.site, {self._address.name}, any_address=not self._address.private),
            sockets=self.berth.listeners,
            connection_limit=_CONNECTIONS,
            threads=_THREADS,
            max_request_body_size=LARGEST_REQUEST + 1,
            inbuf_overflow=LARGEST_REQUEST + 1,
            ident="corpusqa",
        )
        try:
            server.run()
        finally:
            server.close()

    def notes(self) -> list[str]:
        """What the person who started it should know."""
        berth, notes = self.berth, []
        if not berth.listeners:
            notes.append("Another command serves this audit already. If that one stops, this one takes over.")
        if berth.lost_port:
            notes.append(
                f"The audit's usual port, {berth.lost_port}, is in use. Earlier links and open pages lead there. "
                "To let them save, stop the program that has it, and start again."
            )
        if berth.earlier_ports:
            ports = ", ".join(map(str, berth.earlier_ports))
            notes.append(f"It also answers where it was before (port {ports}), for earlier links and open pages.")
        if not self.site.private:
            notes.append("The traffic is not encrypted, so keep to a network that you trust.")
        return notes
