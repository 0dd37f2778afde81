"""Serves the workbench to a browser on this computer, and to nobody else.

The app's own files are served over HTTP. Everything else is JSON-RPC over a WebSocket: `/files`
for the open ruleset's folder, and `/service` for a service that lives as long as its socket.
"""

from __future__ import annotations

import json
import logging
import secrets
import socket
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve

from brickdsl import limits
from brickdsl.diagnostics import refusal
from brickrules._server.folder_storage import FolderStorage
from brickrules._server.service_process import relay
from brickrules._service.rpc import PARSE_ERROR, error_response, respond

# The browser keeps unsaved text by address, so the same port each time lets it find that again.
USUAL_PORT = 8642
APP = Path(__file__).resolve().parent.parent / "workbench_app"

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_TYPES |= {".svg": "image/svg+xml", ".png": "image/png", ".woff2": "font/woff2"}
# The editor and the cards set styles from script. No script runs but the app's own.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
    " font-src 'self'; connect-src ws://{host}; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_log = logging.Logger(__name__, logging.CRITICAL)


def app_files() -> dict[str, Path]:
    """The built app, by each file's path in a URL."""
    if not (APP / "index.html").is_file():
        mend = "install Node.js 20.19 or later, then install Brickrules again"
        message = "this copy of Brickrules was installed without its workbench, which needs Node.js"
        raise refusal(message, mend=mend, code="workbench-not-built")
    return {f"/{p.relative_to(APP).as_posix()}": p for p in APP.rglob("*") if p.is_file()}


class WorkbenchServer:
    """Listens at once. `port` may be 0 for any that is free, or None for the usual one."""

    def __init__(
        self, ruleset: Path | None, game: str | None = None, port: int | None = None
    ) -> None:
        self._app = app_files()
        self._start, self._ruleset, self._game = Path.cwd(), ruleset, game
        self._made: set[str] = set()
        self._token = secrets.token_urlsafe(24)
        listener = _listen(port)
        self.port: int = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/?token={self._token}"
        self._server = serve(
            self._handle_socket,
            sock=listener,
            process_request=self._handle_http,
            max_size=2 * limits.ZIP_BYTES,
            compression=None,
            ping_interval=None,
            close_timeout=1,
            server_header=None,
            logger=_log,
        )
        self.serve_forever, self.shutdown = self._server.serve_forever, self._server.shutdown

    def _handle_http(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answers everything but a WebSocket from our own page, with the token."""
        url, hosts = urlsplit(request.path), request.headers.get_all("Host")
        if hosts not in ([f"127.0.0.1:{self.port}"], [f"localhost:{self.port}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that was printed.\n")
        if url.path in ("/files", "/service"):
            token = parse_qs(url.query).get("token", [""])[0]
            is_ours = request.headers.get_all("Origin") == [f"http://{hosts[0]}"]
            if is_ours and secrets.compare_digest(token.encode(), self._token.encode()):
                return None
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that was printed.\n")
        if path := self._app.get("/index.html" if url.path == "/" else url.path):
            return _file_response(path, hosts[0])
        return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")

    def _handle_socket(self, connection: ServerConnection) -> None:
        assert connection.request
        url = urlsplit(connection.request.path)
        storage = FolderStorage(self._start, self._ruleset, self._game, self._made)
        with suppress(ConnectionClosed):
            if url.path == "/service":
                query = parse_qs(url.query)
                home = storage.service_home(query.get("ruleset", [""])[0])
                relay(home, connection, connection.send, query.get("use") == ["jobs"])
                return
            for text in connection:
                try:
                    response = respond(json.loads(text), storage.answer)
                except (ValueError, RecursionError):
                    response = error_response(None, PARSE_ERROR, "this message is not JSON")
                if response:
                    connection.send(json.dumps(response))


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        message = f"cannot listen on port {port}: {(error.strerror or 'it failed').lower()}"
        raise refusal(message, mend="leave out --port", code="port-in-use") from None


def _file_response(path: Path, host: str) -> Response:
    body = path.read_bytes()
    headers = {
        "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY.format(host=host),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)
