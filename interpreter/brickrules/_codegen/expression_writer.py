"""Writes an expression as Python."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import assert_never

from brickdsl.builtin_functions import FUNCTIONS, BuiltinFunction
from brickdsl.syntax import tree as s
from brickdsl.types import Type
from brickrules._codegen.unit import Unit

# Python's parser gives up on brackets nested much deeper than this many levels produce.
_DEPTH_IN_ONE_FUNCTION = 16
# Python also limits nested blocks, and from 3.12 each comprehension counts as one.
_MOST_BLOCKS = 18
# About how many parts of an expression can be worked out in the time of one step.
_PARTS_IN_A_STEP = 24

_COMPARISONS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "==": "eq", "!=": "ne"}
# The functions that stop at the first member that decides them: the line to run for each member,
# and the answer if none decides.
_SEARCHES = {
    "any": ("if {}: return True", "False"),
    "all": ("if not {}: return False", "True"),
    "some": ("{}; return True", "False"),
    "no": ("{}; return False", "True"),
    "first": ("return {}", "None"),
}


class ExpressionWriter:
    """With `traced`, the stats and actions that it calls record what they do."""

    def __init__(self, unit: Unit, traced: bool) -> None:
        self.unit, self.traced = unit, traced
        self.symbols = unit.symbols
        # The generated code's name for the object that rolls, asks and moves things.
        self.effects = "tracing_effects" if traced else "effects"
        self._level = 0
        self._is_in_helper = False

    def untraced(self) -> ExpressionWriter:
        writer = ExpressionWriter(self.unit, False)
        writer._level, writer._is_in_helper = self._level, self._is_in_helper
        return writer

    def of(self, node: s.Expression | None) -> str:
        if node is None:
            return "None"
        blocks = 0 if self._is_in_helper else self.unit.indent
        deepest = min(_DEPTH_IN_ONE_FUNCTION, max(1, _MOST_BLOCKS - blocks))
        if self._level >= deepest and node.depth > 2:
            return self._in_a_helper(node)
        self._level += 1
        try:
            return self._write(node)
        finally:
            self._level -= 1

    def _in_a_helper(self, node: s.Expression) -> str:
        parts = list(node.walk())
        bound = {part.variable for part in parts if isinstance(part, s.Selection)}
        free = [p.variable for p in parts if isinstance(p, s.Name) and p.variable not in bound]
        names = [self.unit.variable(variable) for variable in dict.fromkeys(free) if variable]
        writer = ExpressionWriter(self.unit, self.traced)
        writer._is_in_helper = True
        source = writer.of(node)
        call = f"{self.unit.name}_part{len(self.unit.helpers)}"
        call += f"({', '.join(['depth'] * s.has_effects(node) + names)})"
        self.unit.helpers.append((f"def {call}: return {source}", node))
        return call

    def _write(self, node: s.Expression) -> str:
        of, unit, effects = self.of, self.unit, self.effects
        match node:
            case s.Name():
                return self._name(node)
            case s.Constant():
                return unit.constant(node.value)
            case s.FieldAccess(s.Name(meaning="variable") as target, s.Word("contents")):
                return f"({of(target)}.inside or contents({of(target)}))"
            case s.FieldAccess(target, s.Word("contents")):
                return f"contents({of(target)})"
            case s.FieldAccess():
                return f"({of(node.target)}).{self.symbols.slot(node.word.id)}"
            case s.Call():
                return self._any_call(node)
            case s.Can():
                return self._call("can", node.call)
            case s.Binary():
                return self._binary(node)
            case s.Unary():
                return f"({node.operator} {of(node.operand)})"
            case s.Conditional():
                return f"({of(node.value)} if {of(node.condition)} else {of(node.otherwise)})"
            case s.Is(word=s.Word("none")):
                return f"({of(node.subject)} {'is not' if node.negated else 'is'} None)"
            case s.Is() if node.subject.type.is_face:
                symbol = unit.constant(node.word.id)
                return f"({'not ' * node.negated}has_symbol({of(node.subject)}, {symbol}))"
            case s.Is():
                return f"({'not ' * node.negated}{self._is(node.subject, node.word.id)})"
            case s.Has() if self._is_fixed(node.word.id):
                return f"has_surely({of(node.subject)}, {self.symbols.number(node.word.id)})"
            case s.Has():
                return f"rules.has({of(node.subject)}, {unit.constant(node.word.id)})"
            case s.Every():
                every = "those_that_may_be" if self._is_fixed(node.word.id) else "every"
                return f"state.{every}({unit.constant(node.word.id)})"
            case s.Each():
                return _weighed(f"tuple([{self.each(node)}])", node)
            case s.ListOf():
                return _weighed(f"({''.join(f'{of(member)}, ' for member in node.members)})", node)
            case s.Template() if all(isinstance(part, str) for part in node.parts):
                return unit.constant("".join(map(str, node.parts)))
            case s.Template():
                parts = (unit.constant(p) if isinstance(p, str) else of(p) for p in node.parts)
                return f"scanned(join_text({', '.join(parts)}))"
            case s.DiceWord():
                number, tests = of(node.number) if node.number else 1, self._faces(node.faces)
                return f"dice_word({unit.constant(node.verb)}, {of(node.dice)}, {number}, {tests})"
            case s.Rolled():
                return f"(roll_log.count({self._faces(node.faces)}){'' if node.counts else ' > 0'})"
            case s.Roll() if node.dice.type.base == "list":
                return f"{effects}.draw({of(node.dice)})"
            case s.Roll():
                return f"{effects}.{'roll_each' if node.each else 'roll'}({of(node.dice)})"
            case s.Whether():
                score = f"lambda: {self.untraced().of(node.prefer)}" if node.prefer else "None"
                question = self.question(node.question)
                return f"{effects}.whether({of(node.chooser)}, {score}, {question})"
            case s.MenuChoice():
                given = "".join(f"{of(argument.value)}, " for argument in node.call.arguments)
                menu = unit.constant(node.call.word.id)
                return f"{effects}.menu({of(node.chooser)}, {menu}, ({given}), depth)"
            case s.Create():
                return self._create(node)
            case _:
                assert_never(node)

    def _faces(self, faces: tuple[s.FacePattern, ...]) -> str:
        pairs = [f"({face.relation!r}, {self.of(face.value)})" for face in faces]
        return f"face_tests({', '.join(pairs)})"

    def question(self, template: s.Template | None) -> str:
        return f"lambda: {self.untraced().of(template)}" if template else "None"

    def _name(self, name: s.Name) -> str:
        match name.meaning:
            case "variable":
                return self.unit.variable(name.variable)
            case "of self":
                return f"{self.unit.variable(name.variable)}.{self.symbols.slot(name.id)}"
            case "setting":
                return f"setting{self.symbols.number(name.id)}"
            case "game":
                return "game"
            case "stat":
                unfilled = ["None"] * len(self.symbols.checked.decls.stats[name.id].roles)
                return f"{self.unit.callee('stat', name.id, self.traced)}({', '.join(unfilled)})"
            case _:
                assert_never(name.meaning)

    def _any_call(self, call: s.Call) -> str:
        match call.meaning:
            case "function":
                return self._builtin(call, FUNCTIONS[call.word.id])
            case "stat":
                return self._call("stat", call)
            case "action":
                return self._call("action", call, "depth")
            case _:
                assert_never(call.meaning)

    def _call(self, write: str, call: s.Call, *first: str) -> str:
        callee = self.unit.callee(write, call.word.id, self.traced)
        return f"{callee}({', '.join([*first, *map(self.of, call.filled)])})"

    def _is_fixed(self, name: str) -> bool:
        """Whether a thing's entry alone decides if it is `name`."""
        return name not in self.symbols.conditional_traits and name not in self.symbols.flags

    def _is(self, subject: s.Expression, name: str) -> str:
        thing, decls = self.of(subject), self.symbols.checked.decls
        if not isinstance(subject, s.Name) or subject.meaning == "stat":
            return f"rules.is_a({thing}, {self.unit.constant(name)})"
        tests = []
        if name in self.symbols.checked.kinds_of or any(
            name in kind.fields for kind in decls.kinds.values()
        ):
            tests.append(self.is_trait(thing, name))
        if name in self.symbols.flags:
            flag = f"getattr({thing}, {self.symbols.slot(name)!r}, False) is True"
            if not tests:
                return f"({flag})"
            tests.append(flag)
        return f"({thing} is not None and ({' or '.join(tests)}))"

    def is_trait(self, thing: str, name: str) -> str:
        number = self.symbols.number(name)
        surely = f"{number} in {thing}.isa"
        if name not in self.symbols.conditional_traits:
            return surely
        decided = f"rules.decide({thing}, {self.unit.constant(name)})"
        return f"({surely} or {number} in {thing}.may and {decided})"

    def _binary(self, node: s.Binary) -> str:
        operator = node.operator
        if operator in _COMPARISONS and (decided := self._decided_by_a_roll(node)):
            return decided
        if operator in ("in", "not in", "==", "!="):
            return f"({self.of(node.left)} {operator} {self._counted(node.right)})"
        return arithmetic(self.of(node.left), operator, self.of(node.right), node.left.type)

    def _counted(self, node: s.Expression, count: str = "scanned") -> str:
        """Counts a list's length towards the limit on steps, unless building it already did."""
        if node.type.base != "list" or isinstance(node, s.Each | s.ListOf):
            return self.of(node)
        return f"{'weighed' if node.type.member.base == 'list' else count}({self.of(node)})"

    def _decided_by_a_roll(self, node: s.Binary) -> str | None:
        """`roll d6 + 1 >= 4` is one decision, pass or fail, so exact odds have fewer branches."""
        roll = node.left
        bonus: s.Binary | None = None
        if isinstance(roll, s.Binary) and roll.operator in ("+", "-"):
            bonus = roll
            roll = bonus.left
        others = [node.right, bonus.right] if bonus else [node.right]
        if not isinstance(roll, s.Roll) or roll.each or roll.dice.type.base == "list":
            return None
        if any(other.type.base != "number" or s.has_effects(other) for other in others):
            return None
        dice = self.of(roll.dice)
        if bonus:
            dice += f" {bonus.operator} {self.of(bonus.right)}"
        return (
            f"{self.effects}.passes({dice}, {_COMPARISONS[node.operator]}, {self.of(node.right)})"
        )

    def members(self, selection: s.Selection) -> str:
        """The source of a selection's members, filtered by `where` and sorted by `prefer`."""
        name = self.unit.variable(selection.variable)
        members = self.unsorted(selection)
        if selection.prefer:
            return f"ranked({members}, lambda {name}: {self.score(selection.prefer)})"
        return members

    def score(self, prefer: s.Expression) -> str:
        return _charged(self.untraced().of(prefer), prefer)

    def unsorted(self, selection: s.Selection) -> str:
        name = self.unit.variable(selection.variable)
        return f"[{name} {self._loop(selection)}]" if selection.where else self._source(selection)

    def each(self, node: s.Each) -> str:
        selection, value = node.selection, _charged(self.of(node.value), node.value)
        if not selection.prefer:
            return f"{value} {self._loop(selection)}"
        name = self.unit.variable(selection.variable)
        return f"{value} for {name} in {self.members(selection)}"

    def _source(self, selection: s.Selection) -> str:
        return f"counted({self.of(selection.source)})"

    def _loop(self, selection: s.Selection) -> str:
        test = (
            f" if {_charged(self.of(selection.where), selection.where)}" if selection.where else ""
        )
        return f"for {self.unit.variable(selection.variable)} in {self._source(selection)}{test}"

    def _create(self, node: s.Create) -> str:
        places = [self.of(place) for place in (node.neighbor, node.holder) if place]
        method = "create_next_to" if node.neighbor else "create"
        one = f"{self.effects}.{method}({', '.join([self.unit.constant(node.word.id), *places])})"
        kinds = self.symbols.checked.decls.kinds
        if not (node.neighbor or any(kinds[kind].bearer for kind in node.type.innermost.kinds)):
            one = f"made_at({one}, {self.unit.constant(node)})"
        if node.count:
            return f"{self.effects}.create_several({self.of(node.count)}, lambda: {one})"
        return one

    def _builtin(self, call: s.Call, function: BuiltinFunction) -> str:
        match call.word.id, call.filled:
            case "first", (s.Each(body, s.Selection(_, s.ListOf((value,)), None, None) as let),):
                # This is what `let` in an expression is parsed as.
                name = self.unit.variable(let.variable)
                return f"(lambda {name}: {self.of(body)})({self.of(value)})"
            case "first", (s.Each(body, s.Selection(prefer=score) as members),) if (
                score and getattr(body, "variable", None) is members.variable
            ):
                # Only the ties for first place need to be broken.
                name = self.unit.variable(members.variable)
                return f"best_of({self.unsorted(members)}, lambda {name}: {self.score(score)})"
            case search, (s.Each() as each,) if search in _SEARCHES and self.is_plain(each):
                return self._search(each, *_SEARCHES[search])
            case "some" | "no", (s.FieldAccess() | s.Name() | s.Call() as things,) if (
                things.type.member.base == "thing"
            ):
                return f"(len({self.of(things)}) {'==' if call.word.id == 'no' else '>'} 0)"
        name, arguments = builtin_name(function), [argument.value for argument in call.arguments]
        values = [self._argument(value, function) for value in arguments]
        if function.repeats:
            stars = ["*" * (value.type.base == "list") for value in arguments]
            joined = "".join(f"{star}{value}, " for star, value in zip(stars, values, strict=True))
            if all(stars):
                # They could all be empty.
                return f"extreme({name}, ({joined}))"
            values = [f"({joined})"]
        return function.source.format(function=name, values=", ".join(values))

    def is_plain(self, each: s.Each) -> bool:
        """Whether it is only a loop over its source, with no sorting and no side effects."""
        return not (each.selection.prefer or s.has_effects(each))

    def _search(self, each: s.Each, line: str, otherwise: str) -> str:
        """Writes the loop as a function of its own, which is twice as quick as a generator."""
        unit, selection = self.unit, each.selection
        lines = [f"for {unit.variable(selection.variable)} in {self._source(selection)}:"]
        if where := selection.where:
            lines.append(f"    if not {_charged(self.of(where), where)}: continue")
        value = _charged(self.of(each.value), each.value)
        lines += ["    " + line.format(value), f"return {otherwise}"]
        bound = {unit.variable(n.variable) for n in each.walk() if isinstance(n, s.Selection)}
        free = {*re.findall(r"\w+", " ".join(lines))} & {*unit.variables.values()} - bound
        call = f"{unit.name}_part{len(unit.helpers)}({', '.join(sorted(free))})"
        # These lines have no node, so that an error is placed at the line that calls them.
        unit.helpers += [(f"def {call}:", None), *[(f"    {one}", None) for one in lines]]
        return call

    def _argument(self, value: s.Expression, function: BuiltinFunction) -> str:
        if isinstance(value, s.Each) and function.members != "tuple":
            is_lazy = function.members == "generator" and not s.has_effects(value)
            return f"({self.each(value)})" if is_lazy else f"[{self.each(value)}]"
        if function.iterates:
            return self._counted(value, "counted")
        return self._counted(value) if function.repeats else self.of(value)


def builtin_name(function: BuiltinFunction) -> str:
    """What generated code calls the function's implementation. `board` is its world's `Board`."""
    owner, _, name = function.python.partition(".")
    return f"board.{name}" if owner == "Board" else f"{owner}_{name}"


def steps_in(nodes: Iterable[s.Node]) -> int:
    """How many steps one run of some code counts as, apart from its calls and its lists."""
    return 1 + sum(1 for node in nodes for _ in node.walk()) // _PARTS_IN_A_STEP


def _charged(source: str, node: s.Expression) -> str:
    """Adds a charge to an expression that runs for each member of a list, if it is long."""
    steps = steps_in([node])
    return f"(burn({steps}) or {source})" if steps > 2 else source


def _weighed(source: str, node: s.Expression) -> str:
    return f"weighed({source})" if node.type.member.base == "list" else source


def arithmetic(left: str, operator: str, right: str, type: Type) -> str:
    """The source of a binary operation. Those not handled here mean the same in Python."""
    if operator in ("*", "/"):
        return f"combine({operator!r}, {left}, {right})"
    count = "weighed" if type.member.base == "list" else "counted"
    if type.base == "list" and operator == "+":
        return f"{count}({left} + {right})"
    if type.base == "list" and operator == "-":
        return f"without({count}({left}), {count}({right}), burn)"
    return f"({left} {operator} {right})"
