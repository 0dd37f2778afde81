"""What every sort of starter provides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from brickdsl.declarations import Example
from brickrules._authoring.append_declarations import Sections
from brickrules._authoring.dry_run import unused
from brickrules._ruleset.load import Ruleset, declarations_of

# A command and its arguments, with the ruleset left out.
Command: TypeAlias = Sequence[str]


class Starter:
    """`sections` is written against the ruleset as it is. The rest see it with them added."""

    def __init__(self, ruleset: Ruleset, id: str) -> None:
        self.ruleset, self.decls, self.id = ruleset, declarations_of(ruleset), id
        self.example_id = unused(f"{id}-works", self.decls.examples)

    def sections(self) -> Sections:
        raise NotImplementedError

    def example(self, extended: Ruleset) -> Example:
        raise NotImplementedError

    def commands(self, extended: Ruleset) -> list[Command]:
        raise NotImplementedError
