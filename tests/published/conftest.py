"""A published folder on a plain static server, and phones that visit it."""

import functools
import threading
from contextlib import ExitStack
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from brickrules._cli import main
from brickrules._server.loopback import APP

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
# A first visit compiles the engine, which is slow on a busy machine.
PATIENCE_MS = 120_000


class StaticHost:
    """Python's own file server, which sends no special header and compresses nothing."""

    def __init__(self, root):
        self.root, self.requests = root, []
        requests = self.requests

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                requests.append(self.path)

        self._handler, self.port = functools.partial(Handler, directory=root), 0
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), self._handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        """Unlike a browser's offline mode, this cuts off the service worker too."""
        self._server.shutdown()
        self._server.server_close()

    def publish(self, folder, *ruleset):
        """Gives the address, which is under a sub-path."""
        assert main(["publish", *map(str, ruleset), "-o", str(self.root / "club" / folder)]) == 0
        return f"http://127.0.0.1:{self.port}/club/{folder}/"


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    if not Path(APP, "published").is_dir():
        pytest.skip("the workbench is not built: run `npm run build` in interpreter/workbench")
    server = StaticHost(tmp_path_factory.mktemp("host"))
    yield server
    server.stop()


@pytest.fixture(scope="session")
def site(host):
    """The address of a publication of all the built-in games."""
    return host.publish("all")


@pytest.fixture(scope="module")
def new_phone(browser, host):
    """Gives a page in a new browser profile. It fails on a script error or another site's address.

    Options go to Playwright's `new_context`.
    """
    faults = []

    def note_request(request):
        if not request.url.startswith((f"http://127.0.0.1:{host.port}/club/", "blob:", "data:")):
            faults.append(request.url)

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        context = profiles.enter_context(browser.new_context(**PHONE | options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda error: faults.append(error.error))
        return context.new_page()

    with ExitStack() as profiles:
        yield open_page
    assert faults == []


@pytest.fixture
def phone(new_phone):
    page = new_phone()
    yield page
    page.context.close()
