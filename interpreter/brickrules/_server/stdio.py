"""Serves an editor over standard input and output, on the files that it opens."""

from __future__ import annotations

import json
import os
import queue
import re
import threading
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import unquote

from brickdsl import limits
from brickdsl.source import Bundle, bundle_of_files, load_bundle
from brickdsl.source.folders import real_path
from brickrules._ruleset.load import builtin_rulesets
from brickrules._service.rpc import INVALID_REQUEST, PARSE_ERROR, Service, error_response, respond
from brickrules._service.workspace import Json

_END, _UNREADABLE = object(), object()
_NOT_INITIALIZED = -32002


class DiskHost:
    """A file belongs to the nearest folder above it with a ruleset.yaml, or else stands alone."""

    def __init__(self) -> None:
        self._builtins = builtin_rulesets()

    def locate(self, uri: str) -> tuple[str, str]:
        if not uri.lower().startswith("file:"):
            return uri, uri
        path = real_path(Path(path_in(uri)))
        for folder in path.parents:
            if name := self._builtins.name_at(folder):
                return name, path.relative_to(self._builtins.root).as_posix()
        homes = (folder for folder in path.parents if (folder / "ruleset.yaml").is_file())
        return next(homes, path).as_posix(), path.as_posix()

    def uri_of(self, name: str) -> str:
        return (self._builtins.root / name).as_uri()

    def load(self, root: str, drafts: dict[str, str]) -> Bundle:
        if root in drafts and not Path(root).is_file():
            return bundle_of_files(drafts, self._builtins, Path(root).parent)
        paths = {self._builtins.root / name: text for name, text in drafts.items()}
        return load_bundle(root, self._builtins, paths)


def path_in(uri: str, is_windows: bool = os.name == "nt") -> str:
    """Editors write a drive as `/c%3A/` or `/C:/`, and a network share as the URI's host."""
    found = re.fullmatch(r"(?is)file:(?://([^/]*))?(.*)", uri)
    assert found
    host, path = found[1] or "", unquote(found[2], errors="surrogateescape")
    if not is_windows:
        return path
    if host not in ("", "localhost"):
        return f"//{unquote(host)}{path}"
    return path[1:] if re.match("/[A-Za-z]:", path) else path


def serve_editor(input: BinaryIO, output: BinaryIO) -> int:
    """Runs until the editor says `exit` or closes the stream. Gives the exit status."""

    def send(message: Json) -> None:
        body = json.dumps(message).encode()
        output.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        output.flush()

    service, inbox = Service(DiskHost(), send), queue.Queue[Any]()
    threading.Thread(target=_read_messages, args=(input, inbox), daemon=True).start()
    is_initialized = False
    while (message := inbox.get()) is not _END:
        method = message.get("method") if isinstance(message, dict) else None
        is_initialized = is_initialized or method == "initialize"
        if message is _UNREADABLE:
            send(error_response(None, PARSE_ERROR, "this message is not JSON"))
        elif not method or (is_initialized and not service.language.is_shut_down):
            service.handle(message)
        elif "id" in message and is_initialized:
            send(error_response(message["id"], INVALID_REQUEST, "the server has shut down"))
        elif "id" in message:
            send(error_response(message["id"], _NOT_INITIALIZED, "send initialize first"))
        # While keys are still arriving, checking would only fall behind.
        if inbox.empty() and not service.language.is_shut_down:
            respond({"method": "check"}, lambda *_: service.language.publish_diagnostics())
    return 0 if service.language.is_shut_down else 1


def _read_messages(input: BinaryIO, inbox: queue.Queue[Any]) -> None:
    length = 0
    while line := input.readline(1000):
        name, _, value = line.partition(b":")
        if name.lower() == b"content-length" and value.strip().isdigit():
            length = min(int(value), 4 * limits.TOTAL_BYTES)
        elif not line.strip() and length:
            try:
                message = json.loads(input.read(length))
            except (ValueError, RecursionError):
                message = _UNREADABLE
            if isinstance(message, dict) and message.get("method") == "exit":
                break
            inbox.put(message)
            length = 0
    inbox.put(_END)
