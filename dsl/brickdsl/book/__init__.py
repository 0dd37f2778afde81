"""From trees of YAML to a `Book`: forks applied, `like` resolved and every id accounted for."""

from brickdsl.book.reading import read_book
from brickdsl.book.recipes import read_recipe
from brickdsl.book.values import read_value

__all__ = ["read_book", "read_recipe", "read_value"]
