"""Writes statements as Python."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import assert_never

from brickdsl.syntax import tree as s
from brickrules._codegen.expression_writer import ExpressionWriter, arithmetic, steps_in
from brickrules._codegen.steps_site import site_for
from brickrules._codegen.unit import Unit

# Python nests each `elif` inside the one before, and gives up on a long chain.
_LONGEST_CHAIN = 12


def charge_steps(steps: object) -> str:
    """The source that counts work towards the limit on steps."""
    return f"if (fuel := fuel - {steps}) < 0: raise out_of_steps()"


def _clearing(memos: Iterable[int]) -> str:
    return "".join(f"memos[{number}] = " for number in memos) + "{}"


class StatementWriter:
    """`gives` is what the function returns when a `return` has no value, or it reaches its end."""

    # The test for whether an assignment changes anything.
    differs = "!="

    def __init__(self, unit: Unit, traced: bool, gives: str) -> None:
        self.unit, self.traced, self.gives = unit, traced, gives
        self.expressions = ExpressionWriter(unit, traced)

    def body(self, block: s.Block) -> None:
        self.whole_block(block)
        self.unit.line(f"return {self.gives}")

    def whole_block(self, block: s.Block) -> None:
        """All the steps of an action or rule, which the exact solver may take over."""
        unit, parts = self.unit, [part for node in block for part in node.walk()]
        has_choices = any(isinstance(part, s.Selection) for part in parts)
        if self.traced or not (has_choices or any(map(s.has_effects, block))):
            self.inline(block)
            return
        read_later = re.findall(r"\w+", self.gives)
        kept = tuple([variable for variable, name in unit.variables.items() if name in read_later])
        unit.line(f"if solve_steps and (solved := {site_for(block, kept, unit.about).call(unit)}):")
        unit.line("    if solved[0]: return solved[0][0]")
        unit.line(f"    _, {''.join(f'{unit.variable(variable)}, ' for variable in kept)} = solved")
        self._block("else", block[0], block)

    def inline(self, block: s.Block) -> None:
        for node in block:
            self._statement(node)

    def _block(self, header: str, node: s.Node, block: s.Block, *first: str) -> None:
        self.unit.line(f"{header}:", node)
        self.unit.indent += 1
        for line in first:
            self.unit.line(line, node)
        self.inline(block)
        self.unit.line("pass")
        self.unit.indent -= 1

    def _statement(self, node: s.Statement) -> None:
        unit, of, effects = self.unit, self.expressions.of, self.expressions.effects
        match node:
            case s.Let():
                unit.line(f"{unit.variable(node.variable)} = {of(node.value)}", node)
            case s.Assign():
                self._assign(node)
            case s.Do():
                unit.line(of(node.value), node)
            case s.If() if len(node.branches) > _LONGEST_CHAIN:
                undecided = f"undecided{unit.indent}"
                unit.line(f"{undecided} = True")
                for branch in node.branches:
                    test = f" and {of(branch.condition)}" if branch.condition else ""
                    self._block(
                        f"if {undecided}{test}", branch, branch.body, f"{undecided} = False"
                    )
            case s.If():
                for branch in node.branches:
                    keyword = "if" if branch.keyword == "if" else "elif"
                    header = f"{keyword} {of(branch.condition)}" if branch.condition else "else"
                    self._block(header, branch, branch.body)
            case s.For():
                name = unit.variable(node.selection.variable)
                paid = [charge_steps(steps)] if (steps := steps_in(node.body)) > 1 else []
                unit.line(f"members = {self.expressions.members(node.selection)}", node)
                self._block(f"for {name} in members", node, node.body, *paid, *self._watch(node))
            case s.While():
                self._block(
                    f"while {of(node.condition)}",
                    node,
                    node.body,
                    charge_steps(steps_in([node])),
                    *self._watch(node),
                )
            case s.Choose():
                self._choose(node)
            case s.Put():
                unit.line(f"{effects}.put({of(node.thing)}, {of(node.holder)})", node)
            case s.Become():
                unit.line(
                    f"{effects}.become({of(node.thing)}, {unit.constant(node.word.id)})", node
                )
            case s.Destroy():
                unit.line(f"{effects}.destroy({of(node.thing)})", node)
            case s.Say():
                if self.traced:
                    said = f"recorder.try_saying(lambda: {of(node.text)})"
                    unit.line(f"recorder.is_full or {said}", node)
            case s.Leave():
                self._leave(node)
            case s.BadLine():
                raise AssertionError("code with a syntax error is never compiled")
            case _:
                assert_never(node)

    def _leave(self, node: s.Leave) -> None:
        match node.keyword:
            case "stop":
                self.unit.line("break")
            case "cancel":
                self.unit.line("return None")
            case "return":
                value = self.expressions.of(node.value) if node.value else self.gives
                self.unit.line(f"return {value}", node)
            case _:
                assert_never(node.keyword)

    def _watch(self, loop: s.For | s.While) -> list[str]:
        """Lines that tell the exact solver of each pass of a loop, and of the names it sets."""
        if self.traced or not s.has_effects(loop):
            return []
        nodes = [node for statement in loop.body for node in statement.walk()]
        inner = {node.variable for node in nodes if isinstance(node, s.Let | s.Selection)}
        targets = [node.target for node in nodes if isinstance(node, s.Assign)]
        changed = [t.variable for t in targets if isinstance(t, s.Name) and t.variable not in inner]
        watch = f"watch{len(self.unit.lines)}"
        self.unit.line(f"{watch} = watch_loop and watch_loop({isinstance(loop, s.For)})")
        return [f"if {watch}: {watch}({', '.join(map(self.unit.variable, changed))})"]

    def _choose(self, node: s.Choose) -> None:
        write, selection = self.expressions, node.selection
        name = self.unit.variable(selection.variable)
        untraced = write.untraced()
        options = untraced.unsorted(selection)
        if s.has_effects(selection.source):
            options = write.unsorted(selection)
        score = f"lambda {name}: {write.score(selection.prefer)}" if selection.prefer else "None"
        # Most choices have one option, and nobody is asked.
        is_plain = getattr(node.chooser, "meaning", "") == "variable"
        is_plain &= not (self.traced or node.may_decline or node.count)
        if is_plain:
            self.unit.line(f"options = {options}", node)
            options = "options"
        values = [write.of(node.chooser), options, score, write.question(node.question)]
        asked = f"{write.effects}.choose({', '.join(values)}, {node.may_decline})"
        if node.count:
            values += [str(node.may_decline), write.of(node.count)]
            asked = f"{write.effects}.choose_several({', '.join(values)})"
        self.unit.line(
            f"{name} = {'options[0] if len(options) == 1 else ' * is_plain}{asked}", node
        )

    def _assign(self, node: s.Assign) -> None:
        unit, target, of = self.unit, node.target, self.expressions.of
        if not isinstance(target, s.FieldAccess):
            name = of(target)
            value = self._new_value(node, name, of(node.value))
            if self.traced and isinstance(target, s.Name):
                value = f"recorder.reassign({unit.constant(target.variable)}, {name}, {value})"
            unit.line(f"{name} = {value}", node)
            return
        state, slot = target.word.id, unit.symbols.slot(target.word.id)
        # The value comes first, since an action in it may change what is being set.
        unit.line(f"new = {of(node.value)}", node)
        unit.line(f"thing = {of(target.target)}", node)
        value = self._new_value(node, f"thing.{slot}", "new")
        for kind in sorted(target.target.type.kinds):
            declared = unit.symbols.checked.decls.kinds[kind].state.get(state)
            if declared and declared.schema.keys() - {"type"}:
                value = f"constrained({value}, thing.prototype.kind.state[{unit.constant(state)}])"
                break
        if value != "new":
            unit.line(f"new = {value}", node)
        if not value.startswith("constrained") and target.type.base == "number":
            declared_as = f"thing.prototype.kind.state[{unit.constant(state)}]"
            unit.line(f"if new.__class__ is not Integer: constrained(new, {declared_as})", node)
        unit.line(f"if new {self.differs} thing.{slot}:", node)
        unit.indent += 1
        if self.traced:
            change = f"recorder.change(thing, {unit.constant(state)}, thing.{slot}, new)"
            unit.line(f"recorder.is_full or {change}", node)
        if state in ("at", "name"):
            unit.line(f"state.{'move' if state == 'at' else 'rename'}(thing, new)", node)
        else:
            unit.line(f"thing.{slot} = new")
            surely = unit.symbols.surely_stale_memos(state)
            if surely:
                unit.line(_clearing(surely))
            if maybe := [n for n in unit.symbols.stale_memos(state) if n not in surely]:
                unit.line(f"if {unit.constant(state)} in read_in_play: {_clearing(maybe)}")
        unit.line("if thing.gone: state.add_tombstone(thing)")
        unit.indent -= 1

    def _new_value(self, node: s.Assign, old: str, value: str) -> str:
        type = node.target.type
        if node.operator != "=":
            value = arithmetic(old, node.operator[0], value, type)
        if type.member.base in ("number", "dice", "list"):
            return f"weighed({value})"
        can_grow = type.base in ("number", "dice") and not isinstance(node.value, s.Constant)
        return f"sized({value})" if can_grow else value
