"""Turns YAML trees into `Declarations`: applies forks, resolves `like`, and checks every id."""

from brickdsl.resolve.recipe_parser import read_recipe
from brickdsl.resolve.typed_values import read_value

__all__ = ["read_recipe", "read_value"]
