"""A published folder on a plain static server, in Chromium at phone size, by the clock."""

import functools
import itertools
import shutil
import statistics
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measuring import Result

from brickrules._publish.site import publish
from brickrules._server.loopback import APP

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
GAMES = ("bricks-and-basilisks", "basic-block-battles", "p3b4")
# Pyodide alone, in a worker, as its own manual starts it.
BARE = {
    "index.html": """<script>
      new Worker("boot.js", {type: "module"}).onmessage = () => document.body.id = "ready";
    </script><body>""",
    "boot.js": """import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
HELPERS = """
window.find = (selector) => document.querySelector(selector);
window.until = async (isDone) => {
  while (!isDone()) await new Promise((done) => setTimeout(done, 4));
};
window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.ready = until(() => find("#ready, #app:not([inert]) .shell")).then(() => performance.now());
// How many requests to the first worker have no answer yet.
window.unanswered = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  window.mainWorker ??= this;
  if (this === mainWorker && data.message?.id) {
    unanswered++;
    const listen = ({ data: { text } }) => {
      if (!text?.startsWith(`{"jsonrpc": "2.0", "id": ${data.message.id},`)) return;
      this.removeEventListener("message", listen);
      unanswered--;
    };
    this.addEventListener("message", listen);
  }
  post.call(this, data);
};"""
# Gives the milliseconds from a tap on an option until the next position has been painted.
TIME_A_TAP = """async () => {
  const option = () => find(".options .option:not(.area, .more)");
  await until(() => option() || find(".ending, .options"));
  await until(() => !unanswered);
  await new Promise((done) => setTimeout(done, 300));
  if (!option()) return null;
  const [panel, start] = [find(".game-panel h2"), performance.now()];
  option().click();
  await until(() => !panel.isConnected);
  await painted();
  return performance.now() - start;
}"""
TIME_AN_EDIT = """async ([box, value]) => {
  await until(() => !unanswered && !find('.result[data-state="working"]'));
  await new Promise((done) => setTimeout(done, 300));
  const start = performance.now();
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await until(() => !!find(".field .problems") === (value === "many"));
  await painted();
  return performance.now() - start;
}"""


def on_a_phone():
    chromium = shutil.which("chromium")
    if not (chromium and APP.is_dir()):
        print("published: skipped, since it needs chromium and the built app")
        return
    from playwright.sync_api import sync_playwright

    sent = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def send_header(self, name, value):
            if name == "Content-Length":
                sent.append(int(value))
            super().send_header(name, value)

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        publish(None, Path(folder, "site"))
        _write_bare_pyodide(Path(folder, "bare"))
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}"

        def visit(path):
            """Starts the browser afresh, with the profile of the visits before."""
            browser = driver.chromium.launch_persistent_context(
                Path(folder, "profile"), executable_path=chromium, **PHONE
            )
            browser.set_default_timeout(120_000)
            browser.add_init_script(HELPERS)
            browser.pages[0].goto(f"{root}/{path}")
            return browser.pages[0], browser.pages[0].evaluate("ready") / 1000

        def time_to_ready(path):
            page, seconds = visit(path)
            page.context.close()
            return seconds

        game = f"site/?game={GAMES[0]}"
        page, first = visit(game)
        # The engine prepares itself while the visitor looks about.
        page.wait_for_timeout(first * 700)
        page.context.close()
        yield Result("published: a first visit's download", sum(sent), 10e6, 1, unit="B")
        times = [[time_to_ready(path) for path in (game, "bare/")] for _ in range(3)]
        again, boot = map(min, zip(*times, strict=True))
        yield Result("published: a first visit / Pyodide's boot", first, boot)
        yield Result("published: a return visit / Pyodide's boot", again, boot, 1.5)

        for name in GAMES:
            page, _ = visit(f"site/?game={name}#/play")
            taps = _taps(page)
            yield Result(f"published: a tap in {name}", statistics.median(taps), 0.2, 1)
            yield Result(f"    the slowest of {len(taps)}", max(taps), 0.2, 1)
            page.context.close()

        page, _ = visit(f"{game}#/bestiary/creatures/orc")
        box = page.get_by_label("Combat rating", exact=True).element_handle()
        values = itertools.islice(itertools.cycle(["many", "1", "many", "2"]), 12)
        edits = [page.evaluate(TIME_AN_EDIT, [box, value]) / 1000 for value in values]
        yield Result("published: an edit to its check", statistics.median(edits), 0.5, 1)
        page.context.close()
        server.shutdown()


def _taps(page, most=20):
    """With people on every side, so that no wait for the computer is counted."""
    page.get_by_text("Fix the dice").click()
    page.get_by_label("A seed").fill("1")
    for seat in page.get_by_role("button", name="A person").all():
        seat.click()
    page.get_by_role("button", name="Start the game").click()
    times = (page.evaluate(TIME_A_TAP) for _ in range(most))
    return [time / 1000 for time in itertools.takewhile(bool, times)]


def _write_bare_pyodide(folder):
    shutil.copytree(APP / "published", folder)
    lock = (
        Path(__file__).parents[2] / "interpreter/workbench/node_modules/pyodide/pyodide-lock.json"
    )
    shutil.copy(lock, folder)
    for name, text in BARE.items():
        (folder / name).write_text(text, encoding="utf-8")
