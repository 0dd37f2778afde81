"""The source of one compiled function, with the tables that it needs."""

from __future__ import annotations

from dataclasses import dataclass, field
from types import CodeType
from typing import Any, TypeAlias

from brickdsl.syntax import tree as s
from brickrules._codegen.symbols import SymbolTable

# What to compile: the name of one of `function_writer.WRITERS`, then that writer's arguments.
Key: TypeAlias = tuple[Any, ...]


@dataclass
class Unit:
    symbols: SymbolTable
    name: str
    # The id of the rule, stat or action, for messages.
    about: str = ""
    lines: list[tuple[str, s.Node | None]] = field(default_factory=list)
    constants: dict[str, Any] = field(default_factory=dict)
    calls: dict[str, Key] = field(default_factory=dict)
    variables: dict[s.Variable, str] = field(default_factory=dict)
    helpers: list[tuple[str, s.Node | None]] = field(default_factory=list)
    indent: int = 0
    code: CodeType | None = None

    def line(self, source: str, node: s.Node | None = None) -> None:
        self.lines.append(("    " * self.indent + source, node))

    def constant(self, value: Any) -> str:
        if value is None or type(value) in (int, bool):
            return repr(value)
        name = f"{self.name}_{len(self.constants)}"
        self.constants[name] = value
        return name

    def variable(self, variable: s.Variable | None) -> str:
        assert variable is not None
        return self.variables.setdefault(variable, f"v{len(self.variables)}")

    def callee(self, *key: Any) -> str:
        name = f"f{self.symbols.number(key)}"
        self.calls[name] = key
        return name
