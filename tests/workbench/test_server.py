"""The loopback server lets in only its own page, and keeps to the open ruleset's files."""

import http.client
import json
import threading

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from brickrules._server import loopback


@pytest.fixture
def server(tmp_path, monkeypatch):
    for name, text in {
        "app/index.html": "<p>app",
        "rules/ruleset.yaml": "extends: bnb\r\n",
        "beside.yaml": "name: beside\n",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    monkeypatch.setattr(loopback, "APP", tmp_path / "app")
    started = loopback.WorkbenchServer(tmp_path / "rules", port=0)
    threading.Thread(target=started.serve_forever, daemon=True).start()
    yield started
    started.shutdown()


def socket_to(server, path="files", token=None, origin=None):
    home, _, own = server.url.partition("/?token=")
    address = f"{home.replace('http', 'ws')}/{path}?token={own if token is None else token}"
    return connect(address, origin=origin or home, proxy=None)


def ask(socket, method, **params):
    socket.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
    return json.loads(socket.recv(30))


def get(server, path, host="127.0.0.1"):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers={"Host": f"{host}:{server.port}"})
    return connection.getresponse()


@pytest.mark.parametrize("path", ["files", "service"])
@pytest.mark.parametrize("wrong", [{"token": ""}, {"token": "guess"}, {"origin": "http://a.test"}])
def test_a_socket_needs_the_token_and_our_own_origin(server, path, wrong):
    with pytest.raises(InvalidStatus, match="403"), socket_to(server, path, **wrong):
        pass


def test_only_the_app_is_served_and_only_under_our_own_host(server):
    assert "script-src 'self';" in get(server, "/").getheader("Content-Security-Policy")
    assert get(server, "/", host="a.test").status == 403
    assert get(server, "/../beside.yaml").status == 404


@pytest.mark.parametrize("name", ["../beside.yaml", "up/beside.yaml", "notes.txt", ".git/a.yaml"])
def test_nothing_but_the_rulesets_own_files_is_read_or_written(server, tmp_path, name):
    (tmp_path / "rules/up").symlink_to(tmp_path)
    with socket_to(server) as socket:
        answer = ask(socket, "files/write", name=name, text="x", version=None)
    assert answer["error"]["data"]["problems"][0]["code"] == "outside-ruleset"
    assert (tmp_path / "beside.yaml").read_text() == "name: beside\n"


def test_a_save_keeps_line_endings_and_never_overwrites_another_programs(server, tmp_path):
    file = tmp_path / "rules/ruleset.yaml"
    with socket_to(server) as socket:
        read = ask(socket, "files/changes", versions={})["result"]["ruleset.yaml"]
        write = {"name": "ruleset.yaml", "text": read["text"] + "name: a\n"}
        saved = ask(socket, "files/write", **write, version=read["version"])["result"]
        assert file.read_bytes() == b"extends: bnb\r\nname: a\r\n"
        file.write_text("name: theirs\n")
        refused = ask(socket, "files/write", **write, version=saved["version"])["result"]
    assert refused["theirs"]["text"] == file.read_text() == "name: theirs\n"


def test_without_the_built_app_the_command_says_what_it_needs(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(loopback, "APP", tmp_path)
    status, _, err = cli("workbench", "--no-browser")
    assert status == 1 and "Node.js" in err
