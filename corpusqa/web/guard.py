"""Keeps other web sites away from the audit's server."""

import ipaddress
from collections.abc import Collection
from urllib.parse import urlsplit

from flask import Request, abort

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # The address is the secret.
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
FOR_A_PAGE_WITHOUT_SCRIPTS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_SENT_BY_SCRIPTS_ONLY = ("application/json", "application/octet-stream")  # No form can send these.
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def check_host(request: Request, names: Collection[str], any_address: bool) -> None:
    """A site can point its own name at this machine (DNS rebinding). It cannot do that with a bare address."""
    try:
        host = urlsplit("//" + request.headers.get("Host", "")).hostname or ""
    except ValueError:
        host = ""
    if host not in _LOOPBACK_NAMES and host not in names and not (any_address and is_address(host)):
        abort(403, "The server does not answer to this name. Use the link that corpusqa printed.")


def check_origin(request: Request) -> None:
    """Another site, such as webmail, may link to the page. It may not do anything else."""
    headers = request.headers
    if request.method == "GET" and headers.get("Sec-Fetch-Mode") == "navigate":
        return
    origin = headers.get("Origin")
    foreign = origin is not None and origin.partition("://")[2].lower() != headers.get("Host", "").lower()
    if foreign or headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(403, "The request came from another site.")
    if request.method == "POST" and request.mimetype not in _SENT_BY_SCRIPTS_ONLY:
        abort(415, "Only the audit's own pages can change it.")
