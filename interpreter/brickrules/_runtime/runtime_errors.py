"""What can go wrong while checked rules run, and finding the step at which it did."""

from __future__ import annotations

import itertools
import re
import traceback
from collections import Counter
from collections.abc import Collection

from brickdsl import limits
from brickdsl.diagnostics import Diagnostic, Span, listing
from brickdsl.syntax import tree as s
from brickdsl.values import BadDice, TooBig
from brickrules._codegen.program import Program
from brickrules._runtime.things import Thing


class Fault(Exception):
    """Raised with no place: `diagnose` finds that, so compiled rules need not keep track."""

    def __init__(
        self, message: str, mend: str = "", *also: tuple[str, Span], code: str = ""
    ) -> None:
        super().__init__(message, mend, *also)
        self.message, self.mend, self.also, self.code = message, mend, also, code


class TooDeep(Fault):
    def __init__(self) -> None:
        super().__init__(
            f"this is past the limit of {limits.CALL_DEPTH} nested actions", code="past-limit"
        )


def out_of_steps() -> Fault:
    return Fault(
        f"this is past the limit of {limits.STEPS:,} steps with no roll or choice",
        "make sure that every loop ends, and that no list is so long",
        code="past-limit",
    )


# The checker cannot know that a value is none, or which of several kinds a thing is. Python
# finds out at no cost, and raises one of these.
FAILURES = (Fault, TooBig, AttributeError, TypeError, ZeroDivisionError, RecursionError)
_RULES_RUN_IN = (
    "brickrules._runtime.",
    "brickrules._world.",
    "brickrules._trace.",
    "brickdsl.",
    "fractions",
    "functools",
)


def diagnose(error: Exception, program: Program) -> Diagnostic | None:
    """None if the error is not one that rules can cause."""
    visited = [
        place
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (place := program.place(frame.f_code.co_filename, line))
    ]
    node = next((node for _, node in reversed(visited) if node), None)
    span = node.span if node else _declared(visited[-1][0], program) if visited else None
    match error:
        case TooDeep() | RecursionError():
            repeats = [name for name, n in Counter(n for n, _ in visited if n).items() if n > 2]
            mend = f"{listing(repeats)} keep repeating; add a condition that ends it"
            if len(repeats) < 2:
                mend = mend.replace(" keep ", " keeps ") if repeats else "nest less deeply"
            return Diagnostic(TooDeep().message, span, mend, code="past-limit")
        case Fault():
            return Diagnostic(error.message, span, error.mend, also=error.also, code=error.code)
        case BadDice():
            return Diagnostic(error.args[0], span, error.args[1], code="bad-dice")
        case TooBig():
            return Diagnostic(error.args[0], span, error.args[1], code="past-limit")
        case ZeroDivisionError():
            return Diagnostic(
                "this divides by zero", span, "test the divisor first", code="division-by-zero"
            )
        case AttributeError() if node and (error.obj is None or isinstance(error.obj, Thing)):
            return _missing_attribute(error, node, program)
        case AttributeError() | TypeError() if visited and "NoneType" in str(error):
            mend = "first() and last() of an empty list, and unfilled roles, are none; test for it"
            return Diagnostic(
                "this needs a value where it has none", span, mend, code="value-is-none"
            )
        case AttributeError() | TypeError() if visited and _is_in_the_rules(error):
            mend = "where a value may be of several sorts, test what it is first"
            return Diagnostic(
                "this is given a value of the wrong sort", span, mend, code="wrong-type"
            )
    return None


def blame_creation(error: Diagnostic, things: Collection[Thing]) -> Diagnostic:
    """Moves an error about a missing point to the step that made a thing without one."""
    if not re.search(r"is not on the board|needs a point|\.at is none", error.message):
        return error
    placed = {thing.prototype.kind for thing in things if thing.at}
    for thing in things:
        if thing.made_by and not thing.at and thing.prototype.kind in placed:
            message = f"{thing.name} is made here, but is given no place on the board"
            mend = f"say where it appears: create {thing.prototype.id} next to self"
            also = (("the rules need its place here", error.span),) if error.span else ()
            return Diagnostic(message, thing.made_by.span, mend, also=also, code="not-placed")
    return error


def _declared(name: str, program: Program) -> Span | None:
    decls = program.checked.decls
    declared = decls.rules.get(name) or decls.stats.get(name) or decls.actions.get(name)
    return declared.span if declared else None


def _is_in_the_rules(error: Exception) -> bool:
    """False if it was raised in a higher layer, such as the solver: that is a bug of ours."""
    modules = (f.f_globals.get("__name__", "") for f, _ in traceback.walk_tb(error.__traceback__))
    inner = itertools.dropwhile(bool, modules)
    return all(not name or name.startswith(_RULES_RUN_IN) for name in inner)


def _missing_attribute(error: AttributeError, node: s.Node, program: Program) -> Diagnostic:
    reads = [
        part
        for part in node.walk()
        if isinstance(part, s.FieldAccess) and program.slot(part.word.id) == error.name
    ]
    # If the line reads this field twice, blame `first(list).x` before a plain `name.x`.
    reads.sort(key=lambda read: isinstance(read.target, s.Name))
    if isinstance(error.obj, Thing):
        thing = error.obj
        name = next((key for key, slot in program.slots.items() if slot == error.name), error.name)
        mend = f"it is of the kind {thing.prototype.kind.id}; test what it is first, with is"
        return Diagnostic(
            f"{thing.name} has no {name}",
            (reads[0] if reads else node).span,
            mend,
            code="unknown-field",
        )
    if not reads:
        mend = "test it first with is not none"
        return Diagnostic(
            "this needs a thing where it has none", node.span, mend, code="value-is-none"
        )
    owner = reads[0].target.written
    mend = f"test it first: {owner} is not none"
    if owner.endswith(".at"):
        mend += "; outside a scenario's map, the game's stage steps put things on the board"
    return Diagnostic(
        f"{owner} is none, so it has no {reads[0].word.id}",
        reads[0].span,
        mend,
        code="value-is-none",
    )
