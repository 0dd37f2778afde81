"""Turns a recipe into a tree that the app can edit, and a tree back into text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from brickdsl.code import Code
from brickdsl.declarations import Declarations, Recipe
from brickdsl.resolve import read_recipe
from brickrules._authoring.declarations_to_yaml import recipe_text
from brickrules._runtime.value_text import flat
from brickrules._service.entry_form import held_text
from brickrules._service.workspace import Json


def recipe_tree(recipe: Recipe, decls: Declarations) -> Json:
    """`values` is what stands in the brackets after the entry."""
    head = held_text(replace(recipe, name="", count=1, parts=()), decls)
    return {
        "entry": recipe.entry,
        "name": recipe.name,
        "count": recipe.count,
        "values": head.removeprefix(recipe.entry)[1:-1],
        "parts": [recipe_tree(part, decls) for part in recipe.parts],
    }


def tree_text(tree: Json, is_part: bool = False) -> str:
    head = f"{tree['entry']}({tree['values']})" if tree["values"].strip() else tree["entry"]
    text = " + ".join([head, *(tree_text(part, is_part=True) for part in tree["parts"])])
    name, count = name_prefix(tree["name"]), f"{tree['count']} " * (tree["count"] != 1)
    return f"{count}({name}{text})" if is_part and (name or tree["parts"]) else name + count + text


def name_prefix(name: str) -> str:
    """`Olaf = `, with quotes if the name needs them."""
    name = flat(name)
    if set(name) & set("=+(),") or name[:1] in ("'", '"', "“"):
        name = '"{}"'.format(name.replace('"', "”"))
    return name and f"{name} = "


def read_tree(tree: Json, decls: Declarations, known: Iterable[Recipe] = ()) -> Recipe:
    """Raises `RulesError`. A `known` recipe that means the same keeps its author's spelling."""
    recipe = read_recipe(Code.typed(tree_text(tree), "recipe"), decls)
    meaning = recipe_text(recipe)
    return next((old for old in known if recipe_text(old) == meaning), recipe)
