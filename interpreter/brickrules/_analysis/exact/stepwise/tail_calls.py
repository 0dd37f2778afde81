"""Rewrites an action that ends by doing itself again as a loop, which can be solved exactly."""

from __future__ import annotations

from typing import TypeVar

from brickdsl.checked import Checked
from brickdsl.syntax import tree as s
from brickdsl.types import BOOLEAN, NUMBER
from brickrules._analysis.exact.stepwise.code_facts import fact_finder
from brickrules._codegen.steps_site import StepsSite

N = TypeVar("N", bound=s.Node)
# The steps after an `if` are copied into each of its arms.
_MOST_ARMS = 64


class _NotALoop(Exception):
    pass


def as_a_loop(site: StepsSite, checked: Checked) -> s.Block | None:
    """For `again()` as a last step, `return again()` and `return n + again()`, with the same roles.

    None for any other block, and for an action that has rules on it.
    """
    action = checked.actions.get(site.about)
    if action is None or action.steps is not site.block or checked.hooks_on.get(site.about):
        return None
    try:
        return _LoopWriter(site, checked).loop()
    except _NotALoop:
        return None


class _LoopWriter:
    def __init__(self, site: StepsSite, checked: Checked) -> None:
        self._site, self._checked, self._arms = site, checked, 0
        self._action = checked.actions[site.about]
        sums = [p for node in site.block for p in node.walk() if isinstance(p, s.Binary)]
        adds = any(self._is_again(one.left) or self._is_again(one.right) for one in sums)
        is_summed = adds and self._action.declared.result == NUMBER
        # What the earlier passes have added to the result.
        self._sum = s.Variable("sum", NUMBER, s.Word("sum")) if is_summed else None

    def loop(self) -> s.Block:
        block = self._site.block
        if not any(self._is_again(part) for node in block for part in node.walk()):
            raise _NotALoop
        always = self._made(s.Constant(True)).copy(type=BOOLEAN)
        loop = self._made(s.While(always, self._pass(block)))
        if self._sum is None:
            return (loop,)
        zero = self._made(s.Constant(0)).copy(type=NUMBER)
        return self._made(s.Let(s.Word("sum"), zero)).copy(variable=self._sum), loop

    def _made(self, node: N) -> N:
        first = self._site.block[0]
        return node.copy(code=first.code, start=first.start, end=first.end)

    def _sum_so_far(self) -> s.Name:
        return self._made(s.Name("sum")).copy(variable=self._sum, type=NUMBER)

    def _is_again(self, node: s.Node | None) -> bool:
        if not isinstance(node, s.Call) or (node.meaning, node.word.id) != (
            "action",
            self._site.about,
        ):
            return False
        given = [
            v.variable if isinstance(v, s.Name) and v.meaning == "variable" else None
            for v in node.filled
        ]
        return given == [*self._action.signature.variables]

    def _pass(self, block: s.Block) -> s.Block:
        """The same steps, which reach their end only to go round again, and otherwise return."""
        for at, node in enumerate(block):
            parts, rest = list(node.walk()), block[at + 1 :]
            returns = any(isinstance(part, s.Leave) and part.keyword != "stop" for part in parts)
            if returns or any(map(self._is_again, parts)):
                return *block[:at], *self._ending(node, rest)
        return *block, *self._returning(None)

    def _ending(self, node: s.Statement, rest: s.Block) -> s.Block:
        match node:
            case s.If(branches) if self._arms < _MOST_ARMS:
                self._arms += len(branches)
                if branches[-1].condition:
                    branches += (self._made(s.Branch("else", None, ())),)
                arms = [branch.copy(body=self._pass(branch.body + rest)) for branch in branches]
                return (node.copy(branches=tuple(arms)),)
            case s.Do(call) if self._is_again(call) and not self._action.declared.result:
                if not rest or isinstance(rest[0], s.Leave):
                    return ()
            case s.Leave("return", value):
                return self._returning(value)
        raise _NotALoop

    def _returning(self, value: s.Expression | None) -> s.Block:
        if self._is_again(value):
            return ()
        if self._sum is None:
            return (self._made(s.Leave("return", value)),)
        if isinstance(value, s.Binary) and value.operator == "+":
            left, right = value.left, value.right
            if self._is_again(right):
                return (self._made(s.Assign(self._sum_so_far(), "+=", left)),)
            # This one is worked out after the call, so it must not depend on what that does.
            facts = fact_finder(self._checked).of(right)
            if self._is_again(left) and not (facts.reach or facts.reads):
                return (self._made(s.Assign(self._sum_so_far(), "+=", right)),)
        total: s.Expression = self._sum_so_far()
        if value:
            total = self._made(s.Binary(total, "+", value)).copy(type=NUMBER)
        return (self._made(s.Leave("return", total)),)
