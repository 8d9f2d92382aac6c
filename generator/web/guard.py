"""Keeps the page for the person at this machine, whatever other sites are open."""

from flask import Response, abort, request

_HOSTS = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address holds the whole cast, so no more than its start is passed on.
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    if name not in _HOSTS or not (port.isdecimal() or not port):
        abort(403, "this page answers only at 127.0.0.1 or localhost")
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    is_foreign |= request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    # Another site may link to a page, and do nothing else.
    is_link = request.headers.get("Sec-Fetch-Dest", "document") == "document"
    if is_foreign and not (is_link and request.endpoint in ("home", "game")):
        abort(403, "this request came from another site")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
