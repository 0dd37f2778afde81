"""A ruleset that has passed the checker: parsed, with every name resolved and typed."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from brickdsl.code import Code
from brickdsl.declarations import Action, Declarations, Rule, Stat
from brickdsl.syntax.tree import Block, Expression, Variable
from brickdsl.types import Type


@dataclass(eq=False)
class CheckedCode:
    """An expression or some steps, with the names that it is handed when it runs.

    Steps that keep their `let` names give back the values of `keeps`.
    """

    parameters: tuple[Variable, ...]
    body: Expression | Block
    keeps: tuple[Variable, ...] | None = None


@dataclass(eq=False)
class Signature:
    """The roles of a stat, action or contest, and how to fill those that are left out."""

    variables: tuple[Variable, ...]
    defaults: dict[Variable, Expression] = field(default_factory=dict)
    options: dict[Variable, Expression] = field(default_factory=dict)


@dataclass(eq=False)
class CheckedStat:
    declared: Stat
    signature: Signature
    base: Expression
    type: Type


@dataclass(eq=False)
class CheckedAction:
    declared: Action
    signature: Signature
    steps: Block


@dataclass(eq=False)
class Hook:
    """One rule on one stat or action. A `counts as` rule has no target."""

    rule: Rule
    form: str
    target: str
    # The positions of the roles for which it is consulted. With none, it always is.
    roles: tuple[int, ...]
    me: Variable | None
    variables: tuple[Variable, ...]
    names: tuple[str, ...] = ()
    condition: Expression | None = None
    amount: Expression | None = None
    steps: Block = field(default_factory=list)
    result: Variable | None = None
    # Optional roles, and `holder` or `bearer`, without which it does not apply.
    needs: tuple[Expression, ...] = ()
    rank: int = 0


class ConditionalTrait(NamedTuple):
    """What decides whether a thing is some name, where its entry alone does not."""

    given: bool
    implied_by: tuple[str, ...]
    granted_by: tuple[str, ...]
    denied_by: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Traits:
    """What an entry's things are, and so which rules they may carry."""

    kind: str
    sure: frozenset[str]
    conditional: dict[str, ConditionalTrait]
    rules: tuple[str, ...]
    # The `counts as` rules that have no condition, and so are part of `sure`.
    settled: tuple[str, ...]


@dataclass(eq=False)
class Checked:
    decls: Declarations
    # For each entry, and each kind's blank thing.
    traits: dict[str, Traits] = field(default_factory=dict)
    # For each entry, tag and kind: the kinds whose things may be it.
    kinds_of: dict[str, frozenset[str]] = field(default_factory=dict)
    stats: dict[str, CheckedStat] = field(default_factory=dict)
    actions: dict[str, CheckedAction] = field(default_factory=dict)
    contests: dict[str, Signature] = field(default_factory=dict)
    # By rule id. A rule with only text has none.
    hooks: dict[str, tuple[Hook, ...]] = field(default_factory=dict)
    # By stat or action id, in the order that they apply.
    hooks_on: dict[str, list[Hook]] = field(default_factory=dict)
    # The actions that each menu offers.
    menus: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # For each stat, and each action's prohibitions: all the state that can change the answer.
    reads: dict[str, frozenset[str]] = field(default_factory=dict)
    # The part of that which does not hang on what is in play, and what each carried rule adds.
    sure_reads: dict[str, frozenset[str]] = field(default_factory=dict)
    rule_reads: dict[str, frozenset[str]] = field(default_factory=dict)
    # All other code in the book but that of examples.
    pieces: dict[Code, CheckedCode] = field(default_factory=dict)
