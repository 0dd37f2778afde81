"""One condition, a cold start, and whole games."""

import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import simpleeval
from measuring import Result, agree, race

import brickrules
from brickdsl.code import Code
from brickdsl.lru import clear_memory_caches
from brickdsl.types import BOOLEAN, NUMBER
from brickrules._players.computer import Batch, BatchRunner
from brickrules._ruleset.load import declarations_of, new_world
from brickrules._ruleset.requests import read_one
from brickrules._runtime.decisions import DecisionSource
from brickrules._session.game_setup import find_setup
from brickrules._world.builder import WorldBuilder

FIGHT = "Olaf = viking + axe + horned-helmet", "Grok = orc + sword + shield", "--dice", "4,3"
FORK = """
extends: bnb
# {comment}
weapons:
  cleaver:
    like: sword
    rules:
      sharp: hits += {bonus}
      long: reach += 1
change:
  sword: {{text: A plain sword.}}
"""


def condition(times=2_000):
    rules = brickrules.load("bnb")
    builder = WorldBuilder(new_world(rules, DecisionSource()))
    figure = builder.cast(read_one("dwarf", declarations_of(rules)), "figure")
    builder.name("die", 1, NUMBER)
    builder.name("shooting", False, BOOLEAN)
    written = "die >= 3 and not shooting and figure is fighter and figure.pips < 2"
    compiled = builder.world.linker.compiled(builder.question(Code.typed(written, "condition")))

    evaluator = simpleeval.SimpleEval()
    theirs = "die >= 3 and not shooting and 'fighter' in figure.tags and figure.pips < 2"
    parsed, model = evaluator.parse(theirs), SimpleNamespace(tags={"dwarf", "fighter"}, pips=0)
    cases = [*itertools.product(range(1, 7), (False, False, True))] * times
    names = [{"figure": model, "die": die, "shooting": shooting} for die, shooting in cases]

    def evaluate(names):
        evaluator.names = names
        return evaluator.eval(theirs, previously_parsed=parsed)

    taken, answers = race(
        lambda: [compiled(figure, die, shooting) for die, shooting in cases],
        lambda: [evaluate(one) for one in names],
    )
    agree(*answers)
    yield Result("a condition / simpleeval", *[t / len(cases) for t in taken], 0.125, 0.05)


def _children_time():
    """Windows does not count the time of child processes."""
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def cold_explain():
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    cache = tempfile.TemporaryDirectory()
    environment["BRICKRULES_CACHE"] = cache.name

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, capture_output=True, check=True, env=environment).stdout

    times, (trace, _) = race(
        lambda: python("-m", "brickrules", "explain", "bnb", "fight", *FIGHT),
        lambda: python("-c", "import lark, yaml, jsonschema, rich.console"),
        repeats=9,
        clock=_children_time,
    )
    cache.cleanup()
    agree(b"Olaf fights Grok" in trace, True)
    yield Result("a second cold explain / the imports", *times, 1.8, 1.2)


def recheck():
    """Each edit changes a rule and moves the text after it. Imports are in neither time."""
    edits = itertools.count(1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fork.yaml")

        def again():
            number = next(edits)
            path.write_text(FORK.format(comment="-" * number, bonus=number), encoding="utf-8")
            return sorted(declarations_of(brickrules.load(path)).rules)

        def first():
            clear_memory_caches()
            return again()

        (fresh, edited), answers = race(first, again, repeats=9)
    agree(*answers)
    yield Result("a fork after an edit / its first load", edited, fresh, 0.2, 0.05)


def whole_games(games=20):
    """Beside the time that a game may take if 1,000 are to fit in a minute on two cores."""
    for name in ("bnb", "b3", "p3b4"):
        arena = BatchRunner(Batch(find_setup(name, None, {}), seed=1))
        (taken,), _ = race(lambda arena=arena: [arena.play(n) for n in range(games)], repeats=3)
        work = f"a {name} game, {games / taken:.1f} a second a core"
        yield Result(work, taken / games, 2 * 60 / 1_000, 1, 0.167)


def decisions(games=3):
    """Each decision is read as plain data and answered. Beside the 10 ms that one may take."""
    for name in ("bnb", "b3", "p3b4"):
        rules = brickrules.load(name)

        def play(rules=rules):
            asked = 0
            for seed in range(games):
                game = brickrules.start(rules, seed=seed)
                while game.pending:
                    game.answer(game.pending.preferred)
                    asked += 1
            return asked

        (taken,), (asked,) = race(play, repeats=3)
        yield Result(f"a decision in a {name} session", taken / asked, 0.01, 1)
