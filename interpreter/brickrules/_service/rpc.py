"""Dispatches JSON-RPC messages to their handlers, and turns failures into error responses."""

from __future__ import annotations

import importlib
import time
import traceback
from collections.abc import Callable
from typing import Any

from brickdsl.diagnostics import RulesError
from brickrules._service.document_hosts import Host
from brickrules._service.json_shapes import InvalidParams, check_params
from brickrules._service.language_server import LanguageServer
from brickrules._service.positions import problem_json
from brickrules._service.request_table import EDITOR_REQUESTS, WORKBENCH_REQUESTS
from brickrules._service.workspace import Json, ServiceCall

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND = -32700, -32600, -32601
INVALID_PARAMS, INTERNAL_ERROR = -32602, -32603
# The rules refused the request. The error's data has the `problems`, and any `trace` up to them.
REQUEST_FAILED = -32803

_HANDLERS = {
    f"brickrules/{name}": (module, shape)
    for module, shapes in WORKBENCH_REQUESTS.items()
    for name, shape in shapes.items()
}
_SECONDS_BETWEEN_PROGRESS = 0.1


class UnknownMethod(Exception):
    pass


def error_response(id: Any, code: int, message: str, data: Json | None = None) -> Json:
    error = {"code": code, "message": message} | ({"data": data} if data else {})
    return {"jsonrpc": "2.0", "id": id, "error": error}


def respond(message: Any, answer: Callable[[str, Json], Any]) -> Json | None:
    """The response to a request, or None for a notification. Never raises."""
    if not isinstance(message, dict) or not isinstance(message.get("method", ""), str):
        return error_response(None, INVALID_REQUEST, "this is not a JSON-RPC request")
    if "method" not in message:
        return None
    id, method = message.get("id"), message["method"]
    try:
        response = {
            "jsonrpc": "2.0",
            "id": id,
            "result": answer(method, message.get("params") or {}),
        }
    except UnknownMethod:
        response = error_response(id, METHOD_NOT_FOUND, f"there is no method {method}")
    except InvalidParams as error:
        response = error_response(id, INVALID_PARAMS, f"in {method}, {error}")
    except RulesError as error:
        data = {
            "problems": [problem_json(found) for found in error.diagnostics],
            "trace": [line.to_json() for line in getattr(error, "lines", ())],
        }
        response = error_response(id, REQUEST_FAILED, error.diagnostics[0].message, data)
    except Exception as error:
        # The editor must outlive a fault of ours, since it holds someone's work.
        said = f"Brickrules could not answer {method}: {error!r}"
        response = error_response(id, INTERNAL_ERROR, said, {"traceback": traceback.format_exc()})
    return response if "id" in message else None


class Service:
    """`send` takes each response and notification. `handle` has sent them all when it returns."""

    def __init__(self, host: Host, send: Callable[[Json], None]) -> None:
        self._send = send
        self._reported = 0.0
        self.language = LanguageServer(host, self._notify)

    def handle(self, message: Any) -> None:
        if response := respond(message, lambda *asked: self._answer(message.get("id"), *asked)):
            self._send(response)

    def _answer(self, id: Any, method: str, params: Json) -> Any:
        if method in self.language.methods:
            check_params(params, EDITOR_REQUESTS.get(method, {}))
            return self.language.methods[method](params)
        if method not in _HANDLERS:
            raise UnknownMethod
        name, shape = _HANDLERS[method]
        check_params(params, shape)
        # A module is imported when it is first wanted, so that the first check is not kept waiting.
        module = importlib.import_module(f"brickrules._service.{name}")
        handler = getattr(module, method.removeprefix("brickrules/"))
        workspace = self.language.workspace("")
        return handler(
            ServiceCall(workspace, params, lambda *amounts: self._progress(id, *amounts))
        )

    def _progress(self, id: Any, done: int, total: int) -> None:
        if time.monotonic() - self._reported >= _SECONDS_BETWEEN_PROGRESS:
            self._reported = time.monotonic()
            self._notify("$/progress", {"token": id, "value": {"done": done, "total": total}})

    def _notify(self, method: str, params: Json) -> None:
        self._send({"jsonrpc": "2.0", "method": method, "params": params})
