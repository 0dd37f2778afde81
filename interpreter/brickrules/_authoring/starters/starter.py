"""The base class of the starters that `new` writes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from brickdsl.declarations import Example
from brickrules._authoring.append_declarations import Sections
from brickrules._authoring.dry_run import unique_name
from brickrules._ruleset.load import Ruleset, declarations_of

# A command and its arguments, with the ruleset left out.
SuggestedCommand: TypeAlias = Sequence[str]


class Starter:
    """`sections` gives the YAML to add. The other methods get the ruleset with that YAML added."""

    def __init__(self, ruleset: Ruleset, id: str) -> None:
        self.ruleset, self.decls, self.id = ruleset, declarations_of(ruleset), id
        self.example_id = unique_name(f"{id}-works", self.decls.examples)

    def sections(self) -> Sections:
        raise NotImplementedError

    def example(self, extended: Ruleset) -> Example:
        raise NotImplementedError

    def commands(self, extended: Ruleset) -> list[SuggestedCommand]:
        raise NotImplementedError
