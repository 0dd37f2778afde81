"""Three fuzz targets. Each takes any bytes, and may refuse them but never raise.

To fuzz one (`yaml`, `grammar` or `recipes`), after `pip install atheris`:

    python tests/hardening/fuzz/run.py grammar -max_total_time=480
"""

import contextlib
import copy
import functools
from dataclasses import replace
from pathlib import Path

import brickrules
from brickdsl.book import read_recipe, read_value
from brickdsl.checker import check_book, check_expression, check_steps
from brickdsl.code import Code
from brickdsl.diagnostics import Report, RulesError
from brickdsl.files import bundle_of
from brickdsl.files.decoding import decode
from brickdsl.types import BOOLEAN, DICE, NUMBER, POINT, TEXT, list_of, thing_of
from brickrules._reports.lines import plain_text
from brickrules._reports.outline import outline
from brickrules._reports.ruleset import book_of, shelf
from brickrules._runtime.compiler.program import Program
from brickrules._runtime.door import SeededDoor
from brickrules._runtime.scene import Scene
from brickrules._runtime.wording import as_json
from brickrules._runtime.world import World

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
    return brickrules.Ruleset(bundle_of(text, shelf(), "fuzzed.yaml"))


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
    scene = Scene(World(Program(checked), SeededDoor(1)))
    for name, recipe in (("figure", "wolf + axe"), ("foe", "dwarf")):
        scene.cast(read_recipe(Code.typed(recipe, "recipe"), checked.book), name)
    scene.finish()
    return scene


def with_rule(text):
    """The game, with this in place of the wolf's one rule. Its steps follow a blank line."""
    book = copy.copy(book_of(game()))
    line, _, steps = (Code.typed(part, "rule") for part in text.partition("\n\n"))
    rule = replace(book.rules["wolf.howl"], rule=line, do=steps if steps.text else None)
    book.rules, report = book.rules | {rule.id: rule}, Report()
    checked = check_book(book, report)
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
            scene = staged(checked)
            as_json(scene.evaluate(piece, traced=traced))
        events = scene.world.trace()
        plain_text(outline(events) + outline(events, everything=True))


def recipes(data):
    text = data.decode(errors="surrogateescape")
    with refusals_allowed():
        recipe = read_recipe(Code.typed(text, "recipe"), book_of(game()))
        if recipe.count == 1 and all(part.count < 50 for part in recipe.parts):
            brickrules.show(game(), text).to_json()
    for type in (NUMBER, DICE, BOOLEAN, POINT, list_of(TEXT), list_of(NUMBER)):
        with refusals_allowed():
            read_value(Code.typed(text, "value"), type)
