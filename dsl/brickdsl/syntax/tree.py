"""The syntax tree of the rules language. Nodes are immutable.

The parser builds a tree, and the checker builds a typed copy of it, in which the fields marked
`init=False` are filled in. `Expression` and `Statement` are closed unions: a pass that matches on
one ends in `assert_never`, so mypy names each pass that does not handle a new member.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal, Self, TypeAlias, assert_never, cast, dataclass_transform

from brickdsl.code import Code
from brickdsl.diagnostics import Span
from brickdsl.types import UNKNOWN, Type

# The names of the arguments of a node's constructor.
_arguments = attrgetter("__match_args__")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
class _Frozen:
    """Makes each subclass a frozen dataclass that is compared by identity."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)


class Node(_Frozen):
    """It was parsed from `code.text[start:end]`. `depth` counts the levels in and below it."""

    code: Code = field(init=False)
    start: int = field(init=False)
    end: int = field(init=False)
    depth: int = field(init=False, default=1)

    @property
    def span(self) -> Span:
        return self.code.locate(self.start, self.end)

    @property
    def written(self) -> str:
        return " ".join(self.code.text[self.start : self.end].split())

    def copy(self, **changes: Any) -> Self:
        """Like `dataclasses.replace`, but it also keeps and sets the `init=False` fields."""
        node = object.__new__(type(self))
        object.__setattr__(node, "__dict__", {**self.__dict__, **changes})
        return node

    def children(self) -> list[Node]:
        """The nodes among the constructor's arguments, which are alone or in tuples."""
        found: list[Node] = []
        for name in _arguments(self):
            if isinstance(part := getattr(self, name), Node):
                found.append(part)
            elif isinstance(part, tuple):
                found += [member for member in part if isinstance(member, Node)]
        return found

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each parent before its children."""
        waiting: list[Node] = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children())

    def moved_to(self, code: Code) -> Self:
        """The same unchecked tree, for the same text at another place."""

        def moved(part: Any) -> Any:
            if type(part) is tuple:
                return tuple(map(moved, part))
            return part.moved_to(code) if isinstance(part, Node) else part

        return self.copy(code=code, **{n: moved(getattr(self, n)) for n in _arguments(self)})


@dataclass(frozen=True)
class Variable:
    """A role, a `let` or loop name, `self` or `result`. Its name and origin identify it."""

    name: str
    type: Type = field(compare=False)
    # The word that defines it, or the place of its role. None if it is not defined in a file.
    origin: Word | Span | None = None
    settable: bool = field(default=False, compare=False)
    optional: bool = field(default=False, compare=False)
    # True for a `let` name: if it starts as none or [], later assignments widen its type.
    widens: bool = field(default=False, compare=False)


class Word(Node):
    """A name that is not a value: a stat, an entry, a field, a role being filled."""

    id: str


class Typed(Node):
    """The base class of every member of `Expression`."""

    type: Type = field(init=False, default=UNKNOWN)


class Constant(Typed):
    value: Any


class Template(Typed):
    parts: tuple[str | Expression, ...]


class ListOf(Typed):
    members: tuple[Expression, ...]


NameMeaning: TypeAlias = Literal["variable", "setting", "stat", "game", "of self"]


class Name(Typed):
    id: str
    # "of self" is a bare `holder` or `bearer`, and then `variable` is `self`.
    meaning: NameMeaning = field(init=False, default="variable")
    variable: Variable | None = field(init=False, default=None)


class FieldAccess(Typed):
    target: Expression
    word: Word


class Argument(Node):
    role: Word | None
    value: Expression


class Call(Typed):
    word: Word
    arguments: tuple[Argument, ...]
    meaning: Literal["function", "stat", "action"] = field(init=False, default="function")
    # The value for each role, in the order of the roles. None where one is left out.
    filled: tuple[Expression | None, ...] = field(init=False, default=())


class Unary(Typed):
    operator: str
    operand: Expression


class Binary(Typed):
    left: Expression
    operator: str
    right: Expression


class Conditional(Typed):
    value: Expression
    condition: Expression
    otherwise: Expression


class Is(Typed):
    """`word.id` is `none` for `x is none`."""

    subject: Expression
    negated: bool
    word: Word


class Has(Typed):
    subject: Expression
    word: Word


class Can(Typed):
    call: Call


class Every(Typed):
    word: Word


class Selection(Node):
    """`x in list where c prefer score`."""

    word: Word
    source: Expression
    where: Expression | None
    prefer: Expression | None
    variable: Variable | None = field(init=False, default=None)


class Each(Typed):
    value: Expression
    selection: Selection


class Roll(Typed):
    dice: Expression
    each: bool


class FacePattern(Node):
    """`6`, `5 or more` or `skull`. `relation` is a comparison's sign."""

    relation: str
    value: Expression

    @property
    def symbol(self) -> str | None:
        """The bare word or text, which may be the name of a symbol."""
        match self.value:
            case Name(word) | Template([str() as word]):
                return word
        return None


class DiceWord(Typed):
    """`4d6 keep highest 3`, `d6 reroll 1`, or with the verb `times`, `3 red-die`."""

    dice: Expression
    verb: str
    number: Expression | None
    faces: tuple[FacePattern, ...]


class Rolled(Typed):
    """`rolled skull`, or if it `counts`, `rolled count skull`."""

    faces: tuple[FacePattern, ...]
    counts: bool


class Whether(Typed):
    chooser: Expression
    question: Template
    prefer: Expression | None


class MenuChoice(Typed):
    chooser: Expression
    call: Call


class Create(Typed):
    """`create 2 word in holder next to neighbor`. With a count, its value is a list."""

    count: Expression | None
    word: Word
    holder: Expression | None
    neighbor: Expression | None


Expression: TypeAlias = (
    Constant | Template | ListOf | Name | FieldAccess | Call | Unary | Binary | Conditional
    | Is | Has | Can | Every | Each | Roll | DiceWord | Rolled | Whether | MenuChoice | Create
)  # fmt: skip


class Let(Node):
    word: Word
    value: Expression
    variable: Variable | None = field(init=False, default=None)


class Assign(Node):
    target: Expression
    operator: str
    value: Expression


class Do(Node):
    value: Expression


class Choose(Node):
    chooser: Expression
    selection: Selection
    may_decline: bool
    question: Template | None
    # How many to choose. The selection's name then stands for the list of them, as `chosen`.
    count: Expression | None
    chosen: Variable | None = field(init=False, default=None)


class Put(Node):
    thing: Expression
    holder: Expression


class Destroy(Node):
    thing: Expression


class Become(Node):
    thing: Expression
    word: Word


class Say(Node):
    text: Template


class Leave(Node):
    keyword: Literal["return", "cancel", "stop"]
    value: Expression | None


class Branch(Node):
    """One arm of an `If`. `keyword` is `if`, `else if` or `else`."""

    keyword: str
    condition: Expression | None
    body: Block


class If(Node):
    branches: tuple[Branch, ...]


class For(Node):
    selection: Selection
    body: Block


class While(Node):
    condition: Expression
    body: Block


class BadLine(Node):
    """Stands for a line with a syntax error, so that the lines around it can still be checked.

    `defines` are the names that it seems to define, and `body` the lines indented under it.
    """

    defines: tuple[Word, ...]
    body: Block


# The manual calls a statement a "step".
Statement: TypeAlias = (
    Let | Assign | Do | Choose | Put | Destroy | Become | Say | Leave | If | For | While | BadLine
)
Block: TypeAlias = tuple[Statement, ...]


class Head(Node):
    """The `rule:` line of a rule.

    `form` is a modifier's operator, `counts as`, `never counts as`, `forbid`, `ignore`, `before`,
    `instead of` or `after`. `targets` are the stats or actions that it hooks, and `names` what it
    counts as or ignores.
    """

    form: str
    targets: tuple[Word, ...]
    names: tuple[Word, ...]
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
    """The parts of `a and b and c`."""
    return operands(condition, "and") if condition else []


def has_effects(node: Node) -> bool:
    """Whether a checked tree has an expression that rolls, asks, creates or does an action."""
    return any(
        isinstance(part, Typed) and _is_effect(cast(Expression, part)) for part in node.walk()
    )


def _is_effect(node: Expression) -> bool:
    match node:
        case Roll() | Whether() | MenuChoice() | Create():
            return True
        case Call():
            return node.meaning == "action"
        case Constant() | Template() | ListOf() | Name() | FieldAccess() | Unary() | Binary():
            return False
        case DiceWord() | Rolled():
            return False
        case Conditional() | Is() | Has() | Can() | Every() | Each():
            return False
        case _:
            assert_never(node)
