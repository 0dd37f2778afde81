"""A ruleset after the checker: parsed, with every name resolved and typed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from brickdsl.code import Code
from brickdsl.code_summary import Summary
from brickdsl.declarations import Action, Declarations, Rule, Stat
from brickdsl.syntax.tree import Block, Expression, Head, Variable
from brickdsl.types import Type


@dataclass(eq=False)
class CheckedCode:
    """An expression or a block of statements, which compiles to a function of `parameters`.

    If `keeps` is set, the block returns the values of those variables, for the next code to use.
    """

    parameters: tuple[Variable, ...]
    body: Expression | Block
    keeps: tuple[Variable, ...] | None = None
    summary: Summary = field(default_factory=Summary)

    @property
    def expression(self) -> Expression:
        assert not isinstance(self.body, tuple)
        return self.body

    @property
    def trees(self) -> Block | tuple[Expression]:
        return self.body if isinstance(self.body, tuple) else (self.body,)


@dataclass(eq=False)
class Signature:
    """The roles of a stat, action or contest, and how to fill those that are left out."""

    variables: tuple[Variable, ...]
    defaults: dict[Variable, Expression] = field(default_factory=dict)
    options: dict[Variable, Expression] = field(default_factory=dict)
    shortlists: dict[Variable, Expression] = field(default_factory=dict)
    summary: Summary = field(default_factory=Summary)


@dataclass(eq=False)
class CheckedStat:
    declared: Stat
    signature: Signature
    base: Expression
    type: Type
    # Of the base and the signature.
    summary: Summary


@dataclass(eq=False)
class CheckedAction:
    declared: Action
    signature: Signature
    steps: Block
    # Of the steps and the signature.
    summary: Summary


@dataclass(eq=False)
class Hook:
    """One rule on one stat or action. A `counts as` rule has no target."""

    rule: Rule
    head: Head
    form: str
    target: str
    # It is consulted for the things in the roles at these positions; if there are none, always.
    roles: tuple[int, ...]
    # `self`. A free rule has none.
    me: Variable | None
    # The roles of the target.
    variables: tuple[Variable, ...]
    # What it counts as, or ignores.
    names: tuple[str, ...] = ()
    condition: Expression | None = None
    amount: Expression | None = None
    steps: Block = ()
    result: Variable | None = None
    # The optional roles, `holder` or `bearer` that it reads. If one is none, it does not apply.
    needs: tuple[Expression, ...] = ()
    # Its place in the order in which the target's hooks apply.
    rank: int = 0
    summary: Summary = field(default_factory=Summary)


class ConditionalTrait(NamedTuple):
    """A tag or entry that a thing may or may not be, depending on the conditions of rules."""

    # True if the thing is it unless a rule denies that.
    given: bool
    # The other traits that bring it.
    implied_by: tuple[str, ...]
    # The `counts as` and `never counts as` rules that name it.
    granted_by: tuple[str, ...]
    denied_by: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Traits:
    """The entries, tags and kinds that an entry's things are, and the rules that they may carry."""

    kind: str
    # What they always are.
    sure: frozenset[str]
    conditional: dict[str, ConditionalTrait]
    rules: tuple[str, ...]
    # The `counts as` rules that have no condition, and so are part of `sure`.
    settled: tuple[str, ...]


@dataclass(eq=False)
class Checked:
    decls: Declarations
    # For each entry, and for each kind (a thing made from the kind with no entry).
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
    # The part of `reads` that holds whichever things are in play.
    sure_reads: dict[str, frozenset[str]] = field(default_factory=dict)
    # For each rule with an owner: the state that it adds to that, once its owner is in play.
    rule_reads: dict[str, frozenset[str]] = field(default_factory=dict)
    # All the other code, such as labels and the game's turn. Examples are checked separately.
    other_code: dict[Code, CheckedCode] = field(default_factory=dict)
    # The code of card lines, apart because no game runs it. A line with an error is missing.
    card_code: dict[Code, CheckedCode] = field(default_factory=dict)

    def summaries(self) -> Iterator[tuple[str, Summary]]:
        """Of all the code, each with the id of the action or rule that it is in, or else ""."""
        yield from ((name, action.summary) for name, action in self.actions.items())
        yield from ((name, hook.summary) for name, hooks in self.hooks.items() for hook in hooks)
        for table in (self.stats, self.contests, self.other_code):
            yield from (("", part.summary) for part in table.values())
