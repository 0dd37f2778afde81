"""The steps that a block of statements is split into."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from brickdsl.syntax import tree as s
from brickdsl.types import UNKNOWN
from brickrules._analysis.exact.stepwise.code_facts import (
    CodeFacts,
)
from brickrules._analysis.exact.stepwise.list_uses import EVERYTHING
from brickrules._codegen.step_pieces import Piece
from brickrules._codegen.steps_site import StepsSite

# How a path goes on from a step. The last two end it: it never finishes, or it is too rare and
# unbounded to follow.
GO_ON, STOP, RETURN, NEVER_ENDS, UNFOLLOWED = range(5)

# Besides the author's variables: the value that is returned, and the things that callers refer to.
RETURNED, HELD = s.Variable("returned ", UNKNOWN), s.Variable("held ", UNKNOWN)

Variables = frozenset[s.Variable]
Getter = Callable[[tuple[Any, ...]], tuple[Any, ...]]


@dataclass(eq=False)
class Step:
    node: s.Node
    facts: CodeFacts
    reads: Variables
    # The variables that it may set, and those that it always does.
    sets: Variables = frozenset()
    defines: Variables = frozenset()
    uses_symmetry: bool = False
    # The rest is filled in by `Liveness`.
    inputs: Variables = frozenset()
    # From a path's variables and a last `None`: the same with only the inputs left.
    only_inputs: Getter = field(init=False)
    # For each way to go on: from the variables before, those after and `None`, the new variables.
    merge: Sequence[Getter] = field(init=False)
    outputs: Variables = frozenset()


@dataclass(eq=False, kw_only=True)
class Atom(Step):
    """Code that is compiled and run again for each path through it."""

    piece: Piece
    # Where each of the piece's inputs and outputs is among a path's variables.
    takes: Getter = field(init=False)
    gives: list[tuple[int, Callable[[Any], Any] | None]] = field(init=False)
    # Whether every thing that it refers to, while it draws or calls, is in a variable.
    is_transparent: bool = True
    # Whether the only ties that it can break are those of one choice or ranking.
    has_one_tie: bool = False
    # What the rules ask of the faces, if it is one `roll each`.
    faces_use: Any = EVERYTHING


@dataclass(eq=False, kw_only=True)
class Branching(Step):
    """`test` sets `verdict`."""

    test: Atom
    verdict: s.Variable
    then: list[Step]
    otherwise: list[Step]


@dataclass(eq=False, kw_only=True)
class ForLoop(Step):
    """`source` sets `members`, and `body` runs with each of them as `member`."""

    source: Atom
    members: s.Variable
    member: s.Variable
    body: list[Step]
    is_member_read: bool = True


@dataclass(eq=False, kw_only=True)
class WhileLoop(Step):
    """`body` begins with the loop's condition, which stops it."""

    body: list[Step]


@dataclass(eq=False)
class Plan:
    site: StepsSite
    steps: list[Step]
    places: dict[s.Variable, int]
    facts: CodeFacts
    uses_symmetry: bool


def blocks_of(step: Step) -> list[list[Step]]:
    match step:
        case Branching():
            return [[step.test], step.then, step.otherwise]
        case ForLoop():
            return [[step.source], step.body]
        case WhileLoop():
            return [step.body]
    return []


def by_name(variables: Iterable[s.Variable]) -> tuple[s.Variable, ...]:
    return tuple(sorted(variables, key=lambda variable: variable.name))
