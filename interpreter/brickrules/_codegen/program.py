"""A ruleset's compiled functions, which all of its worlds share."""

from __future__ import annotations

import re
from weakref import WeakKeyDictionary, WeakValueDictionary

from brickdsl.checked import Checked, CheckedCode
from brickdsl.syntax import tree as s
from brickrules._codegen.function_writer import WRITERS
from brickrules._codegen.step_pieces import Piece, write_piece
from brickrules._codegen.symbols import SymbolTable
from brickrules._codegen.unit import Key, Unit

_WRITERS = WRITERS | {"piece": write_piece}


class Program(SymbolTable):
    def __init__(self, checked: Checked) -> None:
        super().__init__(checked)
        self._units: dict[Key, Unit] = {}
        # Typed steps and examples are checked anew for each request, and dropped after it.
        self._script_units: WeakKeyDictionary[object, dict[Key, Unit]] = WeakKeyDictionary()
        self._files: WeakValueDictionary[str, Unit] = WeakValueDictionary()

    def unit(self, key: Key) -> Unit:
        units, found_by = self._units, key
        if is_script := isinstance(key[1], CheckedCode | Piece):
            units, found_by = self._script_units.setdefault(key[1], {}), key[2:]
        if found_by not in units:
            unit = Unit(self, f"f{next(self._counter) if is_script else self.number(key)}")
            _WRITERS[key[0]](unit, *key[1:])
            unit.lines += unit.helpers
            file = f"<rules {id(self)} {unit.name}>"
            unit.code = compile("\n".join(source for source, _ in unit.lines), file, "exec")
            units[found_by] = self._files[file] = unit
        return units[found_by]

    def place(self, file: str, line: int) -> tuple[str, s.Node | None] | None:
        """The id of the declaration, and the node, that a line of compiled code came from."""
        unit = self._files.get(file)
        return (unit.about, unit.lines[line - 1][1]) if unit else None

    def variables_before(self, file: str, line: int) -> dict[str, str]:
        """The author's name for each variable that compiled code has named before that line."""
        unit = self._files.get(file)
        if not unit:
            return {}
        named = set(re.findall(r"\w+", " ".join(source for source, _ in unit.lines[: line - 1])))
        return {name: variable.name for variable, name in unit.variables.items() if name in named}
