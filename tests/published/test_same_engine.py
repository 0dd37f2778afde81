"""The engine in the browser answers each request exactly as the native one does."""

import json
import re
from pathlib import Path

import pytest

from brickrules._service.document_hosts import MemoryHost
from brickrules._service.rpc import Service

TESTS = Path(__file__).parents[1]
# Takes over the app's first worker. Requests with these ids are kept from the app.
BORROW_THE_WORKER = """
const waiting = new Map();
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.engine ??= this;
    this.addEventListener("message", (event) => {
      const id = event.data.type === "rpc" && JSON.parse(event.data.text).id;
      if (!waiting.has(id)) return;
      event.stopImmediatePropagation();
      waiting.get(id)(event.data.text);
    });
  }
};
window.ask = (text) => new Promise((resolve) => {
  const message = JSON.parse(text);
  waiting.set(message.id, resolve);
  engine.postMessage({ type: "rpc", message });
});"""
DUEL = {"figure": "viking + axe", "foe": "orc + sword + shield"}
BOX = """
kinds: {box: {section: boxes, state: {n: 3}}}
boxes: {crate: {text: Who goes there?}}
"""


@pytest.fixture(scope="module")
def page(new_phone, site):
    """A return visit, so that the engine under test has started from its snapshot."""
    page = new_phone()
    page.add_init_script(BORROW_THE_WORKER)
    page.goto(site)
    while not page.evaluate("caches.match('engine/snapshot').then(Boolean)"):
        page.wait_for_timeout(200)
    page.reload()
    page.get_by_role("button", name="Play Bricks and Basilisks", exact=True).wait_for()
    return page


@pytest.fixture
def ask(page):
    """Asks both engines, and gives their answer if it is the same."""
    sent = []
    native = Service(MemoryHost(Path("/house-rules/rules"), {}), sent.append)
    page.evaluate("engine.postMessage({type: 'open', ruleset: ''})")

    def ask_both(method, **params):
        text = json.dumps({"id": "test", "method": f"brickrules/{method}", "params": params})
        native.handle(json.loads(text))
        answer = json.loads(page.evaluate("text => ask(text)", text))
        assert answer == json.loads(json.dumps(sent[-1]))
        return answer["result"] if "result" in answer else answer["error"]

    return ask_both


def write(ask, text):
    ask("set_files", files={"ruleset.yaml": text})
    return ask("check")


@pytest.mark.parametrize("name", ["yaml", "grammar", "declarations"])
def test_diagnostics(ask, name):
    cases = (TESTS / f"dsl/messages/{name}.txt").read_text("utf-8")
    codes = set()
    for text in re.findall(r"^=== .*\n((?:(?!--- ).*\n)*)", cases, re.MULTILINE):
        text = text.replace("<tab>", "\t").replace("<nbsp>", "\xa0").replace("<bell>", "\a")
        text = text.replace("extends: quest\n", "kinds: {creature: {section: creatures}}\n")
        codes |= {problem["code"] for problem in write(ask, text)["problems"]}
    assert len(codes) > 3


def test_each_feature_of_the_language(ask):
    for path in (TESTS / "interpreter/runtime/programs").glob("*.yaml"):
        assert write(ask, path.read_text("utf-8"))["ok"]
        examples = ask("examples", inherited=False)
        assert examples
        ask("example_trace", id=examples[-1]["id"])


def test_traces_fractions_and_pages(ask):
    assert write(ask, "extends: bnb")["ok"]
    for seed in (1, 2, 2**40):
        assert ask("trace", name="fight", roles=DUEL, seed=seed, everything=True)["trace"]
    odds = ask("odds", name="duel", roles=DUEL)
    assert odds["exact"]
    assert re.search(r"\d{3,}/\d{3,}", json.dumps(odds))
    assert "viking" in ask("cards", subjects=[DUEL["figure"]]).lower()


def test_a_spreadsheet_from_the_browser_reads_back(ask, page):
    write(ask, "extends: bnb")
    params = {"section": "creatures", "suffix": ".xlsx"}
    request = json.dumps({"id": "test", "method": "brickrules/export_sheet", "params": params})
    data = json.loads(page.evaluate("text => ask(text)", request))["result"]
    plan = ask("import_sheet", section="creatures", name="creatures.xlsx", data=data)
    assert plan["rows"] > 20
    assert plan["changes"] == []


@pytest.mark.parametrize(
    ("game", "most_steps"),
    [("bricks-and-basilisks", 999), ("basic-block-battles", 999), ("p3b4", 60)],
)
def test_a_seeded_game(ask, game, most_steps):
    """Every position must agree. The longest game is cut short."""
    write(ask, f"extends: {game}")
    scenario = ask("scenarios")[0]["id"]
    state = ask(
        "open_game", **ask("new_game", scenario=scenario, people=[], realDice=False, seed=7)
    )
    while state["asked"] and most_steps:
        state, most_steps = ask("computer_step", strength="fair"), most_steps - 1
    assert state["ending"] or (game, most_steps) == ("p3b4", 0)


@pytest.mark.parametrize(
    ("steps", "limit"),
    [
        ("while true: a.n = 1", "1,000,000 steps"),
        ("while true: a.n *= a.n", "256 bits"),
        ("go(a)", "64 nested actions"),
        (f"a.n = {'(' * 45}1{' + a.n)' * 45}", "136"),
        (f"a.n = {'(' * 5000}1{')' * 5000}", "100"),
    ],
    ids=["loop", "number", "calls", "deep", "too deep"],
)
def test_a_runaway_rule_meets_the_same_limit(ask, steps, limit):
    write(ask, f"{BOX}actions: {{go: {{given: {{a: box}}, do: '{steps}'}}}}")
    assert limit in json.dumps(ask("trace", name="go", roles={"a": "crate"}, seed=1))
