"""The limits on code and on runs. Those on files are tested with the loader, in tests/dsl."""

import gc
import re
import textwrap
from collections.abc import Sized
from pathlib import Path

import pytest

import brickrules
from brickdsl import limits

GAME = """
kinds:
  box:
    section: boxes
    holds: box
    state:
      n: 0
      word: {type: text, default: a}
      pool: {type: dice, default: d6}
      heap: {type: list of number, default: []}
boxes:
  crate: {}
  lamp: {rules: {glow: {rule: light += 1, as: anyone}}}
stats:
  light: {given: {a: box}, base: a.n}
actions:
  go:
    given: {a: box}
    do: |
"""
either_way = pytest.mark.parametrize("traced", [False, True], ids=["untraced", "traced"])


@pytest.fixture
def run(rules):
    """Gives the crate's `n` after the steps. `more` is YAML for the rest of the ruleset."""

    def run(steps, more="", traced=False):
        ruleset = rules(f"{GAME}{textwrap.indent(steps, ' ' * 6)}\n---\n{more}")
        if traced:
            return brickrules.explain(ruleset, "go", "crate", seed=1).to_json()["things"][0]
        done = brickrules.explain(ruleset, "light", "crate", given="go(a)", seed=1)
        return done.to_json()["things"][0]

    return lambda *arguments, **options: run(*arguments, **options)["state"]["n"]


@pytest.fixture
def refusal(run):
    def refusal(*arguments, **options):
        with pytest.raises(brickrules.RulesError) as caught:
            run(*arguments, **options)
        assert len(getattr(caught.value, "lines", ())) < 500
        first = caught.value.diagnostics[0]
        assert first.span.source.name == "game.yaml"
        return first

    return refusal


def lines(pattern, count):
    return "".join(pattern.format(n=n, next=n + 1, pad="  " * n) + "\n" for n in range(count))


def stats(count, base):
    each = "  s{next}: {{given: {{k: number}}, base: '" + base + "'}}"
    return "stats:\n  s0: {given: {k: number}, base: k}\n" + lines(each, count)


def test_the_page_gives_the_numbers_that_the_code_holds():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d,]+)( MB)?[^|]*<!-- (\w+) -->", page)
    stated = {name: int(n.replace(",", "")) * (10**6 if mega else 1) for n, mega, name in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


# The steps, the limit that they pass, and the text that the refusal points at.
RUNAWAYS = {
    "a loop": ("while true: a.n = 1", "1,000,000 steps", "while true"),
    "a die that always explodes": ("while roll d6 >= 1: a.n += 1", "100,000 rolls", "while"),
    "work between rolls": (
        "while roll d6 > 0: let x = range(400000)",
        "3,000,000 steps in one action",
        "while",
    ),
    "a huge list": ("let x = range(1000000000000000000000)", "1,000,000 steps", "let x"),
    "a huge line": (
        f"let x = things-between(point(1, 1), point({10**30}, 1))",
        "1,000,000 steps",
        "let",
    ),
    "dice": ("a.n = roll dice(1001, 6)", "1,000 dice", "a.n"),
    "dice added up": ("a.n = roll (1000d6 + d6)", "1,000 dice", "a.n"),
    "sides": ("a.n = roll dice(1, 1001)", "1,000 sides", "a.n"),
    "dice that double": ("while true: a.pool += a.pool", "100 operations", "a.pool"),
    "a product": ("a.n = 3\nwhile true: a.n *= a.n", "256 bits", "a.n *="),
    "a sum of fractions": ("for k in range(999): a.n += 1 / k", "256 bits", "a.n +="),
    "a bonus on dice": ("for k in range(999): a.pool += 1 / k", "256 bits", "a.pool"),
    "a number in a list": (
        "a.heap = [1]\nwhile true: a.heap = [first(a.heap) + first(a.heap)]",
        "256 bits",
        "a.heap",
    ),
    "a point": ("let p = point(1, 1)\nwhile true: p = point(p.x + p.x, 1)", "256 bits", "p ="),
    "text": ('while true: a.word = "{a.word}{a.word}"', "10,000 characters", "a.word"),
    "a tower": ("let x = a\nwhile true: x = create crate in x", "100 things inside", "x ="),
    "an expression": (f"a.n = {'(' * 150}1{')' * 150}", "100 levels", "("),
    "a long sum": (f"a.n = 1{' + 1' * 2000}", "100 levels", "1 + 1"),
    "blocks": (lines("{pad}if true:", 16) + " " * 32 + "a.n = 1", "15 nested blocks", "if"),
    "blocks on one line": ("if true: " * 2000 + "a.n = 1", "15 nested blocks", "if"),
    "lists": ("let x0 = [1]\n" + lines("let x{next} = [x{n}, x{n}]", 60), "8 lists", "[x7"),
    "lists in a loop": ("let x = []\nwhile true: x = [x, x]", "8 lists", "[x, x]"),
}


@either_way
@pytest.mark.parametrize("case", RUNAWAYS)
def test_a_refusal_names_the_limit_and_the_place(refusal, monkeypatch, case, traced):
    monkeypatch.setattr(limits, "TRACE_EVENTS", 1_000)
    steps, limit, pointed_at = RUNAWAYS[case]
    found = refusal(steps, traced=traced)
    assert limit in found.message
    assert found.span.source.text.startswith(pointed_at, found.span.start)


@either_way
def test_nested_actions_name_the_rules_that_repeat(refusal, traced):
    more = "actions: {echo: {given: {a: box}, do: go(a)}}\n"
    more += "rules: {again: {rule: after go, do: echo(a)}}"
    found = refusal("a.n += 1", more, traced=traced)
    assert "64 nested actions" in found.message
    assert found.mend.startswith("go, again and echo keep repeating")


def test_counts_that_multiply(refusal):
    more = "boxes: {b1: {with: 1000 crate}, b2: {with: 1000 b1}, b3: {with: 1000 b2}}"
    assert "20,000 things" in refusal("create b3", more).message


def test_stats_inside_stats(refusal):
    assert "64 nested stats" in refusal("a.n = s70(1)", stats(70, "s{n}(k)")).message


MANY = "for i in range(300): create {} in a\n"
BIG = "let big = range(3000)\n"
# Each of these ends, and in few steps if the work inside a step were free.
HIDDEN_WORK = {
    "a long body": "for i in range(200):\n" + "  a.n += i * 2 - 1\n" * 400,
    "a long expression": f"let x = [[{'i, ' * 900}1] for i in range(2000)]",
    "in": BIG + "for i in range(200): let x = 0 in big",
    "==": BIG + "for i in range(200): let x = big == big",
    "sum": BIG + "for i in range(200): let x = sum(big)",
    "max": BIG + "for i in range(200): let x = max(big)",
    "take": BIG + "for i in range(200): let x = take(big, 2999)",
    "-": BIG + "for i in range(200): let x = [1] - big",
    "lists of lists": BIG + "let x = [big for i in range(200)]",
    "text": f'a.word = "{"x" * 9000}"\nlet x = ["{{a.word}}{{i}}" for i in range(200)]',
    "sorting": BIG + "let x = [i for i in big prefer i]",
    "options": BIG + "a chooses i in big",
    "big rolls": "for i in range(50): a.n = roll 1000d6",
    "averages": "for i in range(200): let x = average(10d20 / 7)",
    "making things": "for i in range(2000): destroy (create crate)",
    "has": MANY.format("crate") + "for i in range(900): let x = a has lamp",
    "every": "for i in range(900):\n  create crate\n  let x = count(every lamp)",
    "auras": MANY.format("lamp") + "for i in range(200): a.n = light(a)",
    "moving things": MANY.format("crate") + "for i in range(90): put a in (create side)",
    "routes": "for i in range(300): let x = route-length(point(1, 1), point(64, 64), [point(1 + "
    "i - 60 * floor(i / 60), 2 + floor(i / 60))])",
}


@pytest.mark.parametrize("case", HIDDEN_WORK)
def test_no_work_goes_uncounted(refusal, monkeypatch, case):
    monkeypatch.setattr(limits, "STEPS", 20_000)
    monkeypatch.setattr(limits, "ACTION_STEPS", 40_000)
    assert " steps " in refusal(HIDDEN_WORK[case], "game: {}\nkinds: {side: {}}").message


@either_way
def test_stats_that_fan_out(run, refusal, monkeypatch, traced):
    monkeypatch.setattr(limits, "STEPS", 20_000)
    monkeypatch.setattr(limits, "TRACE_EVENTS", 500)
    assert run("a.n = s60(1)", stats(60, "s{n}(k) + s{n}(k)"), traced=traced) == 2**60
    no_two_alike = stats(60, "s{n}(k + k) + s{n}(k + k + 1)")
    assert "20,000 steps" in refusal("a.n = s60(1)", no_two_alike, traced=traced).message


def test_a_full_trace_says_so_and_the_run_goes_on(rules, monkeypatch):
    monkeypatch.setattr(limits, "TRACE_EVENTS", 50)
    ruleset = rules(f"{GAME}      for i in range(100): a.n = light(a) + 1")
    done = brickrules.explain(ruleset, "go", "crate")
    assert "limit of 50 entries" in str(done)
    assert done.to_json()["things"][0]["state"]["n"] == 100


ROLES = ", ".join(f"r{n}: box" for n in range(300))
# What is large but within the limits, and the number that it comes to.
LARGE = {
    "else if": (
        "if a.n > 0: a.n = 1\n" + lines("else if {n} == 1100: a.n = {n}", 1200) + "else: a.n = 2",
        "",
        1100,
    ),
    "a list": (f"a.n = sum([{'1, ' * 999}1])", "", 1000),
    "a sum": (f"a.n = 1{' + 1' * 97}", "", 98),
    "lists made from lists": (f"a.n = sum({'[i + 1 for i in ' * 30}[1]{']' * 30})", "", 31),
    "loops": (lines("{pad}for i{n} in [1]:", 15) + " " * 30 + "a.n = 7", "", 7),
    "roles": (
        "a chooses from all-of(a)",
        f"actions: {{many: {{offered: all-of, do: r299.n = 5, given: {{{ROLES}}}}}}}",
        5,
    ),
}


@pytest.mark.parametrize("case", LARGE)
def test_large_code_runs(run, case):
    steps, more, expected = LARGE[case]
    assert run(steps, more, traced=True) == expected


def test_checking_code_stops_when_nobody_would_read_on(rules):
    with pytest.raises(brickrules.RulesError) as caught:
        rules(GAME + lines("      a.n = lost{n}", 1100))
    assert len(caught.value.diagnostics) == 1_001
    assert caught.value.diagnostics[0].message == "checking stopped after 1,000 errors"


def test_lists_nested_inside_the_deepest_loops_compile(rules):
    lists = "1"
    for depth in range(8):
        lists = f"sum({lists} for y{depth} in [1])"
    loops = "".join(f"for x{depth} in [1]: " for depth in range(14))
    ruleset = rules(f"actions: {{deep: {{result: number, do: '{loops}return {lists}'}}}}")
    assert brickrules.explain(ruleset, "deep").value == 1


def test_typed_steps_leave_nothing_in_the_ruleset(rules, request):
    # Collecting all that earlier tests have left in memory would take seconds.
    gc.freeze()
    request.addfinalizer(gc.unfreeze)
    ruleset = rules("stats: {one: {base: 1}}")
    sizes = []
    for _ in range(2):
        for number in range(20):
            brickrules.explain(ruleset, "one", given=f"let n = {number}")
        gc.collect()
        sizes.append(
            [len(held) for held in vars(ruleset._program).values() if isinstance(held, Sized)]
        )
    assert sizes[0] == sizes[1]
