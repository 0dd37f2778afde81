"""The `--set`, `--given` and `--army` options behind a result, which every output states."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from brickrules._ruleset.load import Ruleset, declarations_of
from brickrules._ruleset.requests import read_settings
from brickrules._runtime.value_text import as_json, words
from brickrules._trace.line_layout import Line


class Overrides(NamedTuple):
    """`settings` has parsed values, by id."""

    settings: Mapping[str, Any] = {}
    given: Sequence[str] = ()
    armies: Mapping[str, str] = {}

    def without(self, setting: str) -> Overrides:
        return self._replace(settings={k: v for k, v in self.settings.items() if k != setting})

    def rows(self) -> list[tuple[str, str]]:
        """Such as `("setting", "ogre-horns = 1")` and `("given", "foe.pips = 1")`."""
        settings = [("setting", f"{id} = {words(value)}") for id, value in self.settings.items()]
        armies = [("army", f"{side} = {recipes}") for side, recipes in self.armies.items()]
        return [*armies, *settings, *(("given", step) for step in self.given)]

    def lines(self) -> list[Line]:
        return [Line("miss", f"{label}: {text}") for label, text in self.rows()]

    def to_json(self) -> dict[str, Any]:
        settings = {id: as_json(value) for id, value in self.settings.items()}
        armies = {"armies": dict(self.armies)} if self.armies else {}
        return {"settings": settings, "given": list(self.given), **armies}


def read_overrides(
    ruleset: Ruleset, settings: Mapping[str, object], given: Sequence[str] = ()
) -> Overrides:
    return Overrides(read_settings(declarations_of(ruleset), settings), tuple(given))
