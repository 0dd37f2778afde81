"""The tree that the parser builds. The checker fills in the fields that have defaults."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from brickdsl.code import Code
from brickdsl.diagnostics import Span
from brickdsl.types import UNKNOWN, Type


class Node:
    code: Code
    start: int
    end: int
    depth = 1

    @property
    def span(self) -> Span:
        return self.code.locate(self.start, self.end)

    @property
    def written(self) -> str:
        return " ".join(self.code.text[self.start : self.end].split())

    def children(self) -> Iterator[Node]:
        for value in self.__dict__.values():
            if isinstance(value, Node):
                yield value
            elif isinstance(value, list):
                yield from (member for member in value if isinstance(member, Node))

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(list(node.children()))


@dataclass(eq=False)
class Variable:
    """A role, a `let` name, `self` or `result`: what a name stands for."""

    name: str
    type: Type
    settable: bool = False
    optional: bool = False
    # A `let` name that starts as none, or as an empty list, takes its type from what comes next.
    widens: bool = False


@dataclass(eq=False)
class Word(Node):
    """A name that is not a value: a stat, an entry, a field, a role being filled."""

    id: str


class Expression(Node):
    type: Type = UNKNOWN


@dataclass(eq=False)
class Constant(Expression):
    value: Any


@dataclass(eq=False)
class Template(Expression):
    parts: list[str | Expression]


@dataclass(eq=False)
class ListOf(Expression):
    members: list[Expression]


@dataclass(eq=False)
class Name(Expression):
    id: str
    # `holder` and `bearer` are read from the variable `self`.
    meaning: Literal["variable", "setting", "stat", "game", "of self"] = "variable"
    variable: Variable | None = None


@dataclass(eq=False)
class FieldAccess(Expression):
    target: Expression
    word: Word


@dataclass(eq=False)
class Argument(Node):
    role: Word | None
    value: Expression


@dataclass(eq=False)
class Call(Expression):
    word: Word
    arguments: list[Argument]
    meaning: Literal["function", "stat", "action"] = "function"
    # One for each role, in the roles' order; None where it is left out.
    filled: tuple[Expression | None, ...] = ()


@dataclass(eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(eq=False)
class Binary(Expression):
    left: Expression
    operator: str
    right: Expression


@dataclass(eq=False)
class Conditional(Expression):
    value: Expression
    condition: Expression
    otherwise: Expression


@dataclass(eq=False)
class Is(Expression):
    """`word.id` is `none` for `x is none`."""

    subject: Expression
    negated: bool
    word: Word


@dataclass(eq=False)
class Has(Expression):
    subject: Expression
    word: Word


@dataclass(eq=False)
class Can(Expression):
    call: Call


@dataclass(eq=False)
class Every(Expression):
    word: Word


@dataclass(eq=False)
class Selection(Node):
    """`x in list where c prefer score`."""

    word: Word
    source: Expression
    where: Expression | None
    prefer: Expression | None
    variable: Variable | None = None


@dataclass(eq=False)
class Each(Expression):
    value: Expression
    selection: Selection


@dataclass(eq=False)
class Roll(Expression):
    dice: Expression
    each: bool


@dataclass(eq=False)
class Whether(Expression):
    chooser: Expression
    question: Template
    prefer: Expression | None


@dataclass(eq=False)
class MenuChoice(Expression):
    chooser: Expression
    call: Call


@dataclass(eq=False)
class Create(Expression):
    word: Word
    holder: Expression | None


class Step(Node):
    pass


Block: TypeAlias = list[Step]


@dataclass(eq=False)
class Let(Step):
    word: Word
    value: Expression
    variable: Variable | None = None


@dataclass(eq=False)
class Assign(Step):
    target: Expression
    operator: str
    value: Expression


@dataclass(eq=False)
class Do(Step):
    value: Expression


@dataclass(eq=False)
class Choose(Step):
    chooser: Expression
    selection: Selection
    may_decline: bool
    question: Template | None


@dataclass(eq=False)
class Put(Step):
    thing: Expression
    holder: Expression


@dataclass(eq=False)
class Destroy(Step):
    thing: Expression


@dataclass(eq=False)
class Say(Step):
    text: Template


@dataclass(eq=False)
class Leave(Step):
    """`return`, `cancel` or `stop`."""

    keyword: str
    value: Expression | None


@dataclass(eq=False)
class Branch(Step):
    """One arm of an `If`. `keyword` is `if`, `else if` or `else`."""

    keyword: str
    condition: Expression | None
    body: Block


@dataclass(eq=False)
class If(Step):
    branches: list[Branch]


@dataclass(eq=False)
class For(Step):
    selection: Selection
    body: Block


@dataclass(eq=False)
class While(Step):
    condition: Expression
    body: Block


@dataclass(eq=False)
class Head(Node):
    """A rule's own line, in any of the five forms.

    `form` is a modifier's operator, `counts as`, `never counts as`, `forbid`, `ignore`, `before`,
    `instead of` or `after`. `targets` are the stats or actions that it hooks, and `names` what it
    counts as or ignores.
    """

    form: str
    targets: list[Word]
    names: list[Word]
    amount: Expression | None
    condition: Expression | None


MODIFIERS = ("=", "+=", "-=", "*=", "at least", "at most")
TRIGGERS = ("before", "instead of", "after")
COUNTS_AS = ("counts as", "never counts as")


def operands(node: Expression, operator: str) -> list[Expression]:
    """The parts of `a or b or c`."""
    if isinstance(node, Binary) and node.operator == operator:
        return operands(node.left, operator) + operands(node.right, operator)
    return [node]


def clauses(condition: Expression | None) -> list[Expression]:
    return operands(condition, "and") if condition else []


def has_effects(node: Node) -> bool:
    """Whether a checked expression rolls, asks or changes anything."""
    return any(
        isinstance(part, Roll | Whether | MenuChoice | Create)
        or (isinstance(part, Call) and part.meaning == "action")
        for part in node.walk()
    )
