"""`brickrules lsp`, as pygls's client sees it."""

import asyncio
import io
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from brickrules._server.stdio import path_in, serve_editor

DRAFT = """\
creatures:
  warg:
    like: wolff
  imp:
    like: wolf
    
    rules:
      sly: {text: 😈, rule: combat-rating += 1 when foe.pips > 0}
"""  # noqa: W293
SLY = DRAFT.split("\n")[7]


def column_of(word):
    """In UTF-16 units, of which the emoji has two."""
    return SLY.index(word) + 1


async def edit_a_fork(folder):
    (folder / "ruleset.yaml").write_text("extends: bnb\n")
    (file := folder / "our monsters.yaml").write_text("")
    uri, published = file.as_uri(), asyncio.Queue()
    client, document = LanguageClient("test", "1"), lsp.TextDocumentIdentifier(uri)
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
        lambda params: published.put_nowait(params)
    )

    async def errors():
        found = await asyncio.wait_for(published.get(), 60)
        assert found.uri == uri
        return [one for one in found.diagnostics if one.severity == lsp.DiagnosticSeverity.Error]

    async def labels(line, character):
        params = lsp.CompletionParams(document, lsp.Position(line, character))
        return {item.label for item in await client.text_document_completion_async(params)}

    await client.start_io(sys.executable, "-m", "brickrules", "lsp")
    try:
        await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
        item = lsp.TextDocumentItem(uri, "yaml", 1, DRAFT)
        client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        (error,) = await errors()
        assert error.range == lsp.Range(lsp.Position(2, 10), lsp.Position(2, 15))

        asked = lsp.CodeActionParams(document, error.range, lsp.CodeActionContext([error]))
        (action,) = await client.text_document_code_action_async(asked)
        assert list(action.edit.changes[uri]) == [lsp.TextEdit(error.range, "wolf")]

        assert {"move", "rules", "abilities"} <= await labels(5, 4)
        assert "yeti" in (entries := await labels(4, 12)) and "axe" not in entries
        assert {"foe", "figure", "hits"} <= await labels(7, column_of("foe") + 1)
        assert "pips" in (fields := await labels(7, column_of("pips"))) and "foe" not in fields

        at_stat = lsp.Position(7, column_of("combat") + 2)
        hover = await client.text_document_hover_async(lsp.HoverParams(document, at_stat))
        assert hover.contents.value.startswith("combat-rating(figure")
        asked = lsp.DefinitionParams(document, lsp.Position(4, 12))
        place = await client.text_document_definition_async(asked)
        assert place.uri.startswith("file://") and place.uri.endswith("/animals.yaml")

        asked = lsp.SemanticTokensParams(document)
        tokens = await client.text_document_semantic_tokens_full_async(asked)
        assert list(tokens.data[:3]) == [7, column_of("combat"), len("combat-rating")]

        mended = lsp.TextDocumentContentChangeWholeDocument(DRAFT.replace("wolff", "wolf"))
        version = lsp.VersionedTextDocumentIdentifier(version=2, uri=uri)
        client.text_document_did_change(lsp.DidChangeTextDocumentParams(version, [mended]))
        assert await errors() == []
        assert file.read_text() == ""
        await client.shutdown_async(None)
    finally:
        client.exit(None)
        await client.stop()
    assert client._server.returncode == 0


def test_an_editor_gets_errors_fixes_completion_hover_and_definitions(tmp_path):
    # In a thread, since Playwright may have an event loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, edit_a_fork(tmp_path)).result()


def responses(*messages):
    bodies = [json.dumps(message).encode() for message in messages]
    sent = b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)
    serve_editor(io.BytesIO(sent), output := io.BytesIO())
    received = map(json.loads, re.split(rb"Content-Length: \d+\r\n\r\n", output.getvalue())[1:])
    return [message for message in received if "id" in message]


def test_requests_are_answered_only_between_initialize_and_shutdown():
    methods = ["shutdown", "initialize", "shutdown", "initialize"]
    found = responses(*({"id": id, "method": method} for id, method in enumerate(methods)))
    assert [one.get("error", {}).get("code") for one in found] == [-32002, None, None, -32600]


@pytest.mark.parametrize(
    ("start", "line"), [("# a\r", 1), ("# a\r\n", 1), ("# a\u2028# b\n", 1), ("\x85\n\n", 2)]
)
def test_a_fix_is_on_the_line_that_the_editor_counts(start, line):
    text = start + "stats: {pip: 1, more: pipp + 1}\n"
    document = {"textDocument": {"uri": "untitled:Untitled-1", "text": text}}
    place = {"start": {"line": line, "character": 22}, "end": {"line": line, "character": 26}}
    _, found = responses(
        {"id": 1, "method": "initialize"},
        {"method": "textDocument/didOpen", "params": document},
        {"id": 2, "method": "textDocument/codeAction", "params": document | {"range": place}},
    )
    edits = found["result"][0]["edit"]["changes"]
    assert edits == {"untitled:Untitled-1": [{"range": place, "newText": "pip"}]}


@pytest.mark.parametrize(
    ("uri", "is_windows", "path"),
    [
        ("file:///c%3A/Our%20rules/a.yaml", True, "c:/Our rules/a.yaml"),
        ("file:/C:/a.yaml", True, "C:/a.yaml"),
        ("file://club/rules/a.yaml", True, "//club/rules/a.yaml"),
        ("file://localhost/c%3A/%C3%A9%23.yaml", False, "/c:/é#.yaml"),
    ],
)
def test_the_path_in_a_uri(uri, is_windows, path):
    assert path_in(uri, is_windows) == path
