"""Loads compiled functions into one world's namespace, each when it is first called."""

from __future__ import annotations

import builtins
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

from brickdsl.builtin_functions import FUNCTIONS
from brickdsl.checked import CheckedCode
from brickdsl.code import Code
from brickrules._codegen.expression_writer import builtin_name
from brickrules._codegen.program import Program
from brickrules._codegen.unit import Key
from brickrules._runtime import board, hook_dispatch, library, rolling
from brickrules._runtime.runtime_errors import TooDeep, out_of_steps
from brickrules._runtime.state_constraints import constrained
from brickrules._runtime.things import contents, made_at

# Called at the top of each pass of a loop, with the values of the variables that the loop sets.
LoopWatch = Callable[..., None]

# The functions that compiled rules can call in any world.
_HELPERS = {
    helper.__name__: helper
    for helpers in (
        (getattr, iter, len, tuple),
        (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne),
        (constrained, library.combine, library.extreme, library.join_text, library.sized),
        (library.without, library.among, contents, made_at),
        (rolling.dice_word, rolling.face_tests, rolling.has_symbol),
        (hook_dispatch.fire, hook_dispatch.in_order, hook_dispatch.modify),
        (hook_dispatch.replacement, hook_dispatch.rounded, TooDeep, out_of_steps),
    )
    for helper in helpers
}
# The language's built-in functions. Those that are methods of `Board` are called on the board.
_MODULES = {"builtins": builtins, "math": math, "library": library, "board": board}
_HELPERS |= {
    builtin_name(function): getattr(_MODULES[module], name)
    for function in FUNCTIONS.values()
    for module, name in [function.python.split(".")]
    if module != "Board"
}


class Linker:
    def __init__(self, program: Program) -> None:
        self.program, self.checked = program, program.checked
        # The globals of compiled code. It has none of Python's built-ins.
        self.namespace: dict[str, Any] = {
            "__builtins__": {},
            **_HELPERS,
            "Integer": int,
            "PASS": hook_dispatch.PASS,
            "watch_loop": None,
            "solve_steps": None,
        }
        self._functions: dict[Key, Callable[..., Any]] = {}

    def function(self, *key: Any) -> Callable[..., Any]:
        """The compiled function for a key of `Program.unit`."""
        found = self._functions.get(key)
        if found is None:
            unit, names = self.program.unit(key), self.namespace
            names.update(unit.constants)
            for name, callee in unit.calls.items():
                if name not in names:
                    names[name] = lambda *values, callee=callee: self.function(*callee)(*values)
            assert unit.code
            exec(unit.code, names)
            found = self._functions[key] = names[unit.name]
        return found

    def compiled(self, code: Code | CheckedCode, traced: bool = False) -> Callable[..., Any]:
        """An expression or some steps, as a function of their parameters."""
        checked = self.checked.other_code[code] if isinstance(code, Code) else code
        return self.function("other_code", checked, traced)

    def call(self, name: str, roles: Sequence[Any], traced: bool = False) -> Any:
        """Works out a stat or does an action. Roles that are left off the end are unfilled."""
        decls = self.checked.decls
        declared = decls.stats.get(name) or decls.actions[name]
        filled = (*roles, *[None] * (len(declared.roles) - len(roles)))
        if name in decls.stats:
            return self.function("stat", name, traced)(*filled)
        return self.function("action", name, traced)(0, *filled)

    def watch_loops(self, on_entry: Callable[[bool], LoopWatch] | None) -> None:
        """`on_entry` is called as a loop starts, and told whether it is a `for`."""
        self.namespace["watch_loop"] = on_entry

    def compiled_actions(self) -> list[str]:
        """The actions that have been done untraced in this world."""
        return [key[1] for key in self._functions if key[0] == "action" and not key[2]]

    def intercept(self, action: str, instead: Callable[..., Any] | None) -> None:
        """Makes steps call `instead` in place of the action. None puts the action back."""
        key = ("action", action, False)
        self.namespace[self.program.unit(key).name] = instead or self.function(*key)
