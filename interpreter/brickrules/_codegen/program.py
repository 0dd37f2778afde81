"""A ruleset's compiled functions, which all of its worlds share."""

from __future__ import annotations

from brickdsl.checked import Checked
from brickdsl.syntax import tree as s
from brickrules._codegen.function_writer import WRITERS
from brickrules._codegen.symbols import SymbolTable
from brickrules._codegen.unit import Key, Unit


class Program(SymbolTable):
    def __init__(self, checked: Checked) -> None:
        super().__init__(checked)
        self._units: dict[Key, Unit] = {}
        self._files: dict[str, Unit] = {}

    def unit(self, key: Key) -> Unit:
        if key not in self._units:
            unit = Unit(self, f"f{self.number(key)}")
            WRITERS[key[0]](unit, *key[1:])
            unit.lines += unit.helpers
            file = f"<rules {id(self)} {unit.name}>"
            unit.code = compile("\n".join(source for source, _ in unit.lines), file, "exec")
            self._units[key] = self._files[file] = unit
        return self._units[key]

    def place(self, file: str, line: int) -> tuple[str, s.Node | None] | None:
        """The id of the declaration, and the node, that a line of compiled code came from."""
        unit = self._files.get(file)
        return (unit.about, unit.lines[line - 1][1]) if unit else None
