"""Three fuzz targets. Each takes any bytes, and may refuse them but never raise.

To fuzz one (`yaml`, `grammar`, `recipes`, or one in `formats.py`), after `pip install atheris`:

    python tests/hardening/fuzz/run.py grammar -max_total_time=480
"""

import contextlib
import copy
import functools
from dataclasses import replace
from pathlib import Path

import brickrules
from brickdsl.check import check_declarations, check_expression, check_steps
from brickdsl.code import Code
from brickdsl.diagnostics import Report, RulesError
from brickdsl.resolve import read_recipe, read_value
from brickdsl.source import bundle_of
from brickdsl.source.decoding import decode
from brickdsl.types import BOOLEAN, DICE, NUMBER, POINT, TEXT, list_of, thing_of
from brickrules._codegen.program import Program
from brickrules._ruleset.load import builtin_rulesets, declarations_of
from brickrules._runtime.decisions import SeededDecisions
from brickrules._runtime.value_text import as_json
from brickrules._trace.event_wording import render_trace
from brickrules._trace.line_layout import plain_text
from brickrules._world.builder import WorldBuilder
from brickrules._world.world import World

GAME = Path(__file__).with_name("game.yaml").read_text(encoding="utf-8")
CREATURE = thing_of(frozenset({"creature"}))


@contextlib.contextmanager
def refusals_allowed():
    try:
        yield
    except RulesError as error:
        assert error.diagnostics
        for diagnostic in error.diagnostics:
            assert str(diagnostic) and diagnostic.to_json()


def loaded(text):
    return brickrules.Ruleset(bundle_of(text, builtin_rulesets(), "fuzzed.yaml"))


@functools.cache
def game():
    return loaded(GAME)


def yaml(data):
    text = decode(data)
    # What it extends would be looked for on the disk.
    if "extends" not in text:
        with refusals_allowed():
            rules = loaded(text)
            brickrules.check(rules).to_json()
            brickrules.run_examples(rules).to_json()


def staged(checked):
    builder = WorldBuilder(World(Program(checked), SeededDecisions(1)))
    for name, recipe in (("figure", "wolf + axe"), ("foe", "dwarf")):
        builder.cast(read_recipe(Code.typed(recipe, "recipe"), checked.decls), name)
    builder.finish()
    return builder


def with_rule(text):
    """The game, with this in place of the wolf's one rule. Its steps follow a blank line."""
    decls = copy.copy(declarations_of(game()))
    line, _, steps = (Code.typed(part, "rule") for part in text.partition("\n\n"))
    rule = replace(decls.rules["wolf.howl"], rule=line, do=steps if steps.text else None)
    decls.rules, report = decls.rules | {rule.id: rule}, Report()
    checked = check_declarations(decls, report)
    report.raise_errors()
    return checked


def grammar(data):
    """The first letter says what follows: a rule, an expression, or else steps."""
    sort, text = data[:1], data[1:].decode(errors="replace")
    with refusals_allowed():
        checked = game()._program.checked
        if sort == b"r":
            checked, text = with_rule(text), "fight(figure, foe)"
        code, names = Code.typed(text, "code"), dict.fromkeys(("figure", "foe"), CREATURE)
        piece = (check_expression if sort == b"e" else check_steps)(checked, code, names)
        for traced in (False, True):
            builder = staged(checked)
            as_json(builder.evaluate(piece, traced=traced))
        events = builder.world.recorder.take()
        plain_text(render_trace(events) + render_trace(events, everything=True))


def recipes(data):
    text = data.decode(errors="surrogateescape")
    with refusals_allowed():
        recipe = read_recipe(Code.typed(text, "recipe"), declarations_of(game()))
        if recipe.count == 1 and all(part.count < 50 for part in recipe.parts):
            brickrules.show(game(), text).to_json()
    for type in (NUMBER, DICE, BOOLEAN, POINT, list_of(TEXT), list_of(NUMBER)):
        with refusals_allowed():
            read_value(Code.typed(text, "value"), type)
