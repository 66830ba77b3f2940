"""Finds an audit's place on this computer: its lasting port, and whether another command serves it there already."""

import errno
import ipaddress
import socket
import zlib
from contextlib import ExitStack
from dataclasses import dataclass, field
from hashlib import blake2b

from filelock import BaseFileLock, FileLock, Timeout

from corpusqa.api.audit import Audit
from corpusqa.core.caches import private_folder
from corpusqa.core.errors import CorpusqaError

LOOPBACK = "127.0.0.1"
_FIRST_PORT, _PORTS, _TRIES = 8100, 800, 20
_PORTS_KEPT = 4


@dataclass
class Berth:
    """Where an audit is served. Without `listeners`, another command serves it."""

    port: int
    listeners: list[socket.socket] = field(default_factory=list)
    earlier_ports: list[int] = field(default_factory=list)  # It answers there too.
    lost_port: int | None = None  # Its usual one, if another program has that.


class Address:
    """A lock on each host and port tells this audit's server from any other program, which must never get a link."""

    def __init__(self, audit: Audit, host: str) -> None:
        self.audit, self.host = audit, host.strip("[] ").lower()
        if not self.host:
            raise CorpusqaError("--host names no address.", "Give this computer's name or address, or leave it out.")
        try:
            bound = ipaddress.ip_address(socket.getaddrinfo(self.host, None, _family(self.host))[0][4][0])
        except (OSError, UnicodeError) as error:
            raise _cannot_listen(self.host, error) from None
        self.private = bound.is_loopback
        self.name = socket.gethostname().lower() if bound.is_unspecified else self.host
        self._includes_loopback = str(bound) in ("0.0.0.0", LOOPBACK)

    def origin(self, port: int) -> str:
        """How links for other people begin."""
        return f"http://[{self.name}]:{port}" if ":" in self.name else f"http://{self.name}:{port}"

    def take(self, port: int | None, holding: ExitStack) -> Berth:
        """Join the audit's server, or listen. Without a `port`, or with 0, the audit's own is the first choice."""
        with self._lock("starting"):
            known: list[int] = self.audit.team.store.setting("ports", [])
            for running in [port] if port else known:
                if self._is_served(self.host, running):
                    return Berth(running)
            berth = self._listen(port, known, holding)
            # A port that only stands in for the usual one is not the first choice next time.
            ports = list(dict.fromkeys([berth.lost_port or berth.port, berth.port, *known]))[:_PORTS_KEPT]
            if ports != known:
                self.audit.team.store.change("ports", ports)
            return berth

    def is_served(self, port: int) -> bool:
        with self._lock("starting"):
            return self._is_served(self.host, port)

    def _listen(self, port: int | None, known: list[int], holding: ExitStack) -> Berth:
        usual = _FIRST_PORT + zlib.crc32(bytes(self.audit.folder)) % _PORTS
        choices = [port] if port else [*known, *range(usual, usual + _TRIES), 0]
        listeners = next(filter(None, (self._open(choice, holding) for choice in choices)), None)
        if not listeners:
            raise CorpusqaError(f"The port {port} is in use.", "Stop the program that has it, or leave out --port.")
        berth = Berth(listeners[0].getsockname()[1], listeners)
        if known and not port and berth.port != known[0]:
            berth.lost_port = known[0]
        # A page that was left open can send its judgements only to the port that it came from.
        for earlier in known:
            if earlier != berth.port and (more := self._open(earlier, holding)):
                berth.listeners += more
                berth.earlier_ports.append(earlier)
        return berth

    def _open(self, port: int, holding: ExitStack) -> list[socket.socket]:
        """On the host, and on 127.0.0.1 so that the lead's link stays off the network. Empty if it is in use."""
        with ExitStack() as taken:
            listeners: list[socket.socket] = []
            for host in dict.fromkeys([self.host, LOOPBACK]):
                if listeners and self._is_served(host, port):
                    break
                if not listeners or not self._includes_loopback:
                    if (listener := _bound(host, port)) is None:
                        return []
                    listeners.append(taken.enter_context(listener))
                    port = listener.getsockname()[1]
                taken.enter_context(self._lock(host, port))
            holding.enter_context(taken.pop_all())
            return listeners

    def _is_served(self, host: str, port: int) -> bool:
        try:
            with self._lock(host, port).acquire(blocking=False):
                return False
        except Timeout:
            return True

    def _lock(self, *place: object) -> BaseFileLock:
        """The system frees it when its holder ends, however that happens."""
        name = blake2b(repr((self.audit.folder.resolve(), *place)).encode(), digest_size=8).hexdigest()
        return FileLock((private_folder() or self.audit.folder) / f"server-{name}.lock", thread_local=False)


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _bound(host: str, port: int) -> socket.socket | None:
    try:
        return socket.create_server((host, port), family=_family(host))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise _cannot_listen(f"{host}, port {port}", error) from None
        return None


def _cannot_listen(where: str, error: Exception) -> CorpusqaError:
    hint = "Give this computer's own name or address with --host, and a --port from 1024 to 65535."
    return CorpusqaError(f"Cannot listen on {where}: {error}.", hint)
