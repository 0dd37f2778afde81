"""The methods of the Language Server Protocol."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from brickdsl.diagnostics import Diagnostic, Span
from brickrules._service import completion, highlighting, navigation
from brickrules._service.document_hosts import Host
from brickrules._service.key_paths import Cursor
from brickrules._service.positions import fix_title, position_in_draft, range_of
from brickrules._service.workspace import Json, Workspace

_SEVERITIES = {"error": 1, "warning": 2, "note": 3}
_TOP = {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 0}}
_WHOLE_TEXT = 1


class LanguageServer:
    def __init__(self, host: Host, notify: Callable[[str, Json], None]) -> None:
        self._host, self._notify = host, notify
        self._workspaces: dict[str, Workspace] = {}
        # The open documents, as the editor spells their URIs, by root and name.
        self._uris: dict[tuple[str, str], str] = {}
        self._changed: set[str] = set()
        self._published: dict[str, set[str]] = {}
        self.is_shut_down = False
        self.methods: dict[str, Callable[[Json], Any]] = {
            "initialize": self._initialize,
            "shutdown": self._shut_down,
            "textDocument/didOpen": lambda p: self._set_text(p, p["textDocument"]["text"]),
            "textDocument/didChange": self._change,
            "textDocument/didClose": lambda p: self._set_text(p, None),
            "textDocument/didSave": self._reload,
            "workspace/didChangeWatchedFiles": self._reload,
            "textDocument/completion": lambda p: completion.complete(self._cursor(p)),
            "textDocument/hover": lambda p: navigation.hover(self._cursor(p)),
            "textDocument/definition": self._definition,
            "textDocument/codeAction": self._code_actions,
            "textDocument/semanticTokens/full": self._tokens,
        }

    def workspace(self, root: str) -> Workspace:
        if root not in self._workspaces:
            self._workspaces[root] = Workspace(partial(self._host.load, root))
        return self._workspaces[root]

    def publish_diagnostics(self) -> None:
        """Checks each ruleset that has changed. Call it when no message is waiting."""
        from brickrules._authoring.check import check

        while self._changed:
            root = self._changed.pop()
            workspace, by_uri = self.workspace(root), dict[str, list[Json]]()
            opened = [uri for (home, _), uri in self._uris.items() if home == root]
            if opened:
                by_uri = {uri: [] for uri in opened}
                ruleset = workspace.analysis.ruleset
                for found in (check(ruleset) if ruleset else workspace.analysis).diagnostics:
                    uri = self._uri(root, found.span) if found.span else opened[0]
                    by_uri.setdefault(uri, []).append(self._diagnostic(root, found))
            for uri in sorted(by_uri.keys() | self._published.get(root, set())):
                params = {"uri": uri, "diagnostics": by_uri.get(uri, [])}
                self._notify("textDocument/publishDiagnostics", params)
            self._published[root] = set(by_uri)

    def _initialize(self, params: Json) -> Json:
        legend = {"tokenTypes": highlighting.TOKEN_TYPES, "tokenModifiers": []}
        capabilities = {
            "textDocumentSync": {"openClose": True, "change": _WHOLE_TEXT, "save": True},
            "completionProvider": {"triggerCharacters": ["."]},
            "hoverProvider": True,
            "definitionProvider": True,
            "codeActionProvider": {"codeActionKinds": ["quickfix"]},
            "semanticTokensProvider": {"legend": legend, "full": True},
        }
        return {"capabilities": capabilities, "serverInfo": {"name": "brickrules"}}

    def _shut_down(self, params: Json) -> None:
        self.is_shut_down = True

    def _change(self, params: Json) -> None:
        for change in params["contentChanges"]:
            self._set_text(params, change["text"])

    def _set_text(self, params: Json, text: str | None) -> None:
        uri, text = params["textDocument"]["uri"], text and re.sub("\r\n?", "\n", text)
        root, name = self._host.locate(uri)
        self.workspace(root).set_text(name, text)
        self._changed.add(root)
        if text is None:
            self._uris.pop((root, name), None)
        else:
            self._uris[root, name] = uri

    def _reload(self, params: Json) -> None:
        """A saved file may be the parent of any open ruleset."""
        for root, workspace in self._workspaces.items():
            workspace.invalidate()
            self._changed.add(root)

    def _cursor(self, params: Json) -> Cursor:
        root, name = self._host.locate(params["textDocument"]["uri"])
        return Cursor(self.workspace(root), name, params["position"])

    def _uri(self, root: str, span: Span) -> str:
        return self._uris.get((root, span.source.name)) or self._host.uri_of(span.source.name)

    def _range(self, root: str, span: Span) -> Json:
        draft = self.workspace(root).drafts.get(span.source.name, "")
        return {end: position_in_draft(draft, at) for end, at in range_of(span).items()}

    def _location(self, root: str, span: Span) -> Json:
        return {"uri": self._uri(root, span), "range": self._range(root, span)}

    def _diagnostic(self, root: str, found: Diagnostic) -> Json:
        return {
            "range": self._range(root, found.span) if found.span else _TOP,
            "severity": _SEVERITIES[found.severity],
            "code": found.code,
            "source": "brickrules",
            "message": f"{found.message}\n{found.mend}".strip(),
            "relatedInformation": [
                {"location": self._location(root, span), "message": what}
                for what, span in found.also
            ],
        }

    def _definition(self, params: Json) -> Json | None:
        span = navigation.definition(self._cursor(params))
        return span and self._location(self._host.locate(params["textDocument"]["uri"])[0], span)

    def _code_actions(self, params: Json) -> list[Json]:
        root, name = self._host.locate(params["textDocument"]["uri"])
        first, last = (params["range"][end]["line"] for end in ("start", "end"))
        return [
            {
                "title": fix_title(found),
                "kind": "quickfix",
                "isPreferred": True,
                "diagnostics": [self._diagnostic(root, found)],
                "edit": {
                    "changes": {
                        self._uri(root, fix.span): [
                            {"range": self._range(root, fix.span), "newText": fix.text}
                        ]
                    }
                },
            }
            for found in self.workspace(root).analysis.diagnostics
            if (fix := found.fix) and found.span and found.span.source.name == name
            if first <= self._range(root, found.span)["start"]["line"] <= last
        ]

    def _tokens(self, params: Json) -> Json:
        root, name = self._host.locate(params["textDocument"]["uri"])
        checked = self.workspace(root).analysis.checked
        return {"data": highlighting.tokens(checked, name) if checked else []}
