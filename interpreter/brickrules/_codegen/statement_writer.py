"""Writes steps as Python."""

from __future__ import annotations

from collections.abc import Iterable

from brickdsl.syntax import tree as s
from brickrules._codegen.expression_writer import ExpressionWriter, arithmetic, steps_in
from brickrules._codegen.unit import Unit

# Python nests each `elif` inside the one before, and gives up on a long chain.
_LONGEST_CHAIN = 12


def burn(steps: object) -> str:
    return f"if (fuel := fuel - {steps}) < 0: raise out_of_steps()"


def _forgetting(memos: Iterable[int]) -> str:
    return "".join(f"memos[{number}] = " for number in memos) + "{}"


class StatementWriter:
    """`gives` is what the function returns when a `return` has no value, or its steps run out."""

    def __init__(self, unit: Unit, traced: bool, gives: str) -> None:
        self.unit, self.traced, self.gives = unit, traced, gives
        self.expressions = ExpressionWriter(unit, traced)

    def body(self, block: s.Block) -> None:
        self.inline(block)
        self.unit.line(f"return {self.gives}")

    def inline(self, block: s.Block) -> None:
        for step in block:
            self._step(step)

    def _block(self, header: str, node: s.Node, block: s.Block, *first: str) -> None:
        self.unit.line(f"{header}:", node)
        self.unit.indent += 1
        for line in first:
            self.unit.line(line, node)
        for step in block:
            self._step(step)
        self.unit.line("pass")
        self.unit.indent -= 1

    def _step(self, step: s.Step) -> None:
        unit, of, effects = self.unit, self.expressions.of, self.expressions.effects
        match step:
            case s.Let():
                unit.line(f"{unit.variable(step.variable)} = {of(step.value)}", step)
            case s.Assign():
                self._assign(step)
            case s.Do():
                unit.line(of(step.value), step)
            case s.If() if len(step.branches) > _LONGEST_CHAIN:
                undecided = f"undecided{unit.indent}"
                unit.line(f"{undecided} = True")
                for branch in step.branches:
                    test = f" and {of(branch.condition)}" if branch.condition else ""
                    self._block(
                        f"if {undecided}{test}", branch, branch.body, f"{undecided} = False"
                    )
            case s.If():
                for branch in step.branches:
                    keyword = "if" if branch.keyword == "if" else "elif"
                    header = f"{keyword} {of(branch.condition)}" if branch.condition else "else"
                    self._block(header, branch, branch.body)
            case s.For():
                name = unit.variable(step.selection.variable)
                paid = [burn(steps)] if (steps := steps_in(step.body)) > 1 else []
                unit.line(f"members = {self.expressions.members(step.selection)}", step)
                self._block(f"for {name} in members", step, step.body, *paid, *self._watch(step))
            case s.While():
                self._block(
                    f"while {of(step.condition)}",
                    step,
                    step.body,
                    burn(steps_in([step])),
                    *self._watch(step),
                )
            case s.Choose():
                self._choose(step)
            case s.Put():
                unit.line(f"{effects}.put({of(step.thing)}, {of(step.holder)})", step)
            case s.Destroy():
                unit.line(f"{effects}.destroy({of(step.thing)})", step)
            case s.Say() if self.traced:
                unit.line(f"recorder.is_full or recorder.try_saying(lambda: {of(step.text)})", step)
            case s.Leave("stop"):
                unit.line("break")
            case s.Leave("cancel"):
                unit.line("return None")
            case s.Leave():
                unit.line(f"return {of(step.value) if step.value else self.gives}", step)

    def _watch(self, loop: s.For | s.While) -> list[str]:
        """Tells exact odds of each turn of a loop that may roll, and the names that it changes."""
        if self.traced or not s.has_effects(loop):
            return []
        nodes = [node for step in loop.body for node in step.walk()]
        inner = {node.variable for node in nodes if isinstance(node, s.Let | s.Selection)}
        targets = [node.target for node in nodes if isinstance(node, s.Assign)]
        changed = [t.variable for t in targets if isinstance(t, s.Name) and t.variable not in inner]
        watch = f"watch{len(self.unit.lines)}"
        self.unit.line(f"{watch} = watch_loop and watch_loop({isinstance(loop, s.For)})")
        return [f"if {watch}: {watch}({', '.join(map(self.unit.variable, changed))})"]

    def _choose(self, step: s.Choose) -> None:
        write, selection = self.expressions, step.selection
        name = self.unit.variable(selection.variable)
        quiet = write.quietly()
        options = quiet.unsorted(selection)
        if s.has_effects(selection.source):
            options = write.unsorted(selection)
        score = f"lambda {name}: {write.score(selection.prefer)}" if selection.prefer else "None"
        # Most choices have one option, and nobody is asked.
        is_plain = getattr(step.chooser, "meaning", "") == "variable"
        is_plain &= not (self.traced or step.may_decline)
        if is_plain:
            self.unit.line(f"options = {options}", step)
            options = "options"
        values = [write.of(step.chooser), options, score, write.question(step.question)]
        asked = f"{write.effects}.choose({', '.join(values)}, {step.may_decline})"
        self.unit.line(
            f"{name} = {'options[0] if len(options) == 1 else ' * is_plain}{asked}", step
        )

    def _assign(self, step: s.Assign) -> None:
        unit, target, of = self.unit, step.target, self.expressions.of
        if not isinstance(target, s.FieldAccess):
            name = of(target)
            value = self._new_value(step, name, of(step.value))
            if self.traced and isinstance(target, s.Name):
                value = f"recorder.reassign({unit.constant(target.variable)}, {name}, {value})"
            unit.line(f"{name} = {value}", step)
            return
        state, slot = target.word.id, unit.program.slot(target.word.id)
        # The value comes first, since an action in it may change what is being set.
        unit.line(f"new = {of(step.value)}", step)
        unit.line(f"thing = {of(target.target)}", step)
        value = self._new_value(step, f"thing.{slot}", "new")
        for kind in sorted(target.target.type.kinds):
            declared = unit.program.checked.decls.kinds[kind].state.get(state)
            if declared and {"minimum", "maximum"} & declared.schema.keys():
                value = f"bounded({value}, thing.prototype.kind.state[{unit.constant(state)}])"
                break
        if value != "new":
            unit.line(f"new = {value}", step)
        unit.line(f"if new != thing.{slot}:", step)
        unit.indent += 1
        if self.traced:
            change = f"recorder.change(thing, {unit.constant(state)}, thing.{slot}, new)"
            unit.line(f"recorder.is_full or {change}", step)
        if state in ("at", "name"):
            unit.line(f"state.{'move' if state == 'at' else 'rename'}(thing, new)", step)
        else:
            unit.line(f"thing.{slot} = new")
            surely = unit.program.surely_stale_memos(state)
            if surely:
                unit.line(_forgetting(surely))
            if maybe := [n for n in unit.program.stale_memos(state) if n not in surely]:
                unit.line(f"if {unit.constant(state)} in read_in_play: {_forgetting(maybe)}")
        unit.line("if thing.gone: state.add_tombstone(thing)")
        unit.indent -= 1

    def _new_value(self, step: s.Assign, old: str, value: str) -> str:
        type = step.target.type
        if step.operator != "=":
            value = arithmetic(old, step.operator[0], value, type)
        if type.member.base in ("number", "dice", "list"):
            return f"weighed({value})"
        can_grow = type.base in ("number", "dice") and not isinstance(step.value, s.Constant)
        return f"sized({value})" if can_grow else value
