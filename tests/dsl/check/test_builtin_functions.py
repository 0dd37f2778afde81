import brickrules
from brickdsl.builtin_functions import FUNCTIONS, RESERVED_FUNCTION_NAMES, BuiltinFunction
from brickdsl.types import NUMBER
from brickrules._runtime.board import Board

RELEASED = """count sum any all min max first last take floor ceil abs range dice average plural
point on-board grid-distance walk-distance ruler-distance around ray things-at things-between
reachable route-length"""
EXAMPLE = "kinds: {{hero: {{}}}}\nexamples: {{one: {{then: size(0 - 2) == {}}}}}\n"


def test_only_the_functions_of_the_first_release_are_reserved():
    assert set(RELEASED.split()) == RESERVED_FUNCTION_NAMES


def test_each_method_of_the_board_that_is_declared_exists():
    for function in FUNCTIONS.values():
        owner, _, name = function.python.partition(".")
        assert owner != "Board" or callable(getattr(Board, name))


def test_a_new_function_needs_one_line_and_gives_way_to_an_authors_stat(monkeypatch, tmp_path):
    size = BuiltinFunction("size(n)", (NUMBER,), NUMBER, "builtins.abs")
    monkeypatch.setitem(FUNCTIONS, "size", size)
    own = "stats: {size: {given: {n: number}, base: n * 10}}"
    for name, text in (("new", EXAMPLE.format(2)), ("old", EXAMPLE.format(-20) + own)):
        (path := tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        assert brickrules.load(path).warnings == ()
        assert brickrules.run_examples(path).passed == ("one",)
