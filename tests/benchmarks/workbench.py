"""From a key pressed in the workbench to what it shows, in Chromium, by the clock."""

import itertools
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import Result, agree, race

from brickrules._server.loopback import APP
from brickrules._service.document_hosts import MemoryHost
from brickrules._service.rpc import Service

FORK = "extends: bnb\ncreatures:\n  drake: {like: yeti, combat-rating: 3}\n"
# Types the value, and gives the milliseconds until the page shows what is wanted.
TIME_AN_EDIT = """async ([box, value]) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const figure = () => all('.result[data-state="current"] .figure')[0]?.textContent;
  const card = () => all('.result[data-state="current"] .cards')[0]?.shadowRoot.textContent;
  const [oldFigure, oldCard, start] = [window.figure, window.card, performance.now()];
  const isShown = Number.isNaN(Number(value))
    ? () => all(".field .problems").length
    : () => figure() && figure() !== oldFigure && card() && card() !== oldCard;
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  while (!isShown()) await new Promise((done) => setTimeout(done, 4));
  if (!Number.isNaN(Number(value))) [window.figure, window.card] = [figure(), card()];
  return performance.now() - start;
}"""


def service_work():
    """The same edits as CPU time in the service alone, which other programs do not disturb."""
    sent, numbers = [], itertools.cycle("012")
    service = Service(MemoryHost(Path("fork")), sent.append)

    def ask(method, **params):
        service.handle({"id": 1, "method": f"brickrules/{method}", "params": params})
        return sent.pop()["result"]

    def edit(value):
        ask(
            "set_files",
            **ask("edit_entry", id="drake", how="set", key="combat-rating", value=value),
        )
        return ask("check")["ok"], ask("entry", id="drake")["id"]

    def card_and_odds():
        answer = edit(next(numbers))
        ask("cards", subjects=["drake"])
        ask("duel", first="drake", second="fighter + sword + shield")
        return answer

    ask("set_files", files={"ruleset.yaml": FORK})
    (error, odds), answers = race(lambda: edit("many"), card_and_odds)
    agree([ok for ok, _ in answers], [False, True])
    return [
        Result("workbench service: an error", error, 0.2, 1),
        Result("workbench service: a card and odds", odds, 1, 1),
    ]


def edits(repeats=9):
    chromium = shutil.which("chromium")
    if not (chromium and APP.is_dir()):
        print("workbench: skipped, since it needs chromium and the built app")
        return []
    from playwright.sync_api import sync_playwright

    command = [
        sys.executable,
        "-m",
        "brickrules",
        "workbench",
        "fork.yaml",
        "--no-browser",
        "--port=0",
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        Path(folder, "fork.yaml").write_text(FORK, encoding="utf-8")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = driver.chromium.launch(executable_path=chromium).new_page()
                page.set_viewport_size({"width": 1400, "height": 900})
                address = re.search(r"http\S+", server.stdout.readline())[0]
                page.goto(f"{address}#/bestiary/creatures/drake")
                page.get_by_text("Ranks").wait_for(timeout=120_000)
                box = page.get_by_label("Combat rating", exact=True).element_handle()
                values = [value for n in range(repeats) for value in ("many", str(n % 3))]
                times = [page.evaluate(TIME_AN_EDIT, [box, value]) / 1000 for value in values]
            finally:
                server.terminate()
    return [
        Result("workbench: an edit to its error", statistics.median(times[::2]), 0.2, 1),
        Result("workbench: an edit to its card and odds", statistics.median(times[1::2]), 1, 1),
    ]
